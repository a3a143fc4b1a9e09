// The three interpreters that bench/script compares in one browser. Each loader takes a function that receives
// printed text, and gives a function that prepares a program and gives another that runs it.

const RUNNER = '/engine-web/target/script-runner';
const PEERS = '/bench/node_modules';
const NO_BUDGET = 1e18;

const loaders = {
  async pitelier(write) {
    const { load } = await import(`${RUNNER}/loader.js`);
    const { exports } = await load(await (await fetch(`${RUNNER}/runner.wasm`)).arrayBuffer());
    return (modules) => {
      for (const text of modules) exports.offer(Int8Array.from(atob(text), (c) => c.charCodeAt(0)));
      return () => write(exports.run(NO_BUDGET).replace('\0', ''));
    };
  },

  async pyodide(write) {
    const { loadPyodide } = await import(`${PEERS}/pyodide/pyodide.mjs`);
    const pyodide = await loadPyodide({ stdout: (line) => write(`${line}\n`) });
    return (source) => {
      pyodide.globals.set('source', source);
      pyodide.runPython("code = compile(source, 'main', 'exec')");
      return () => pyodide.runPython('exec(code, {})');
    };
  },

  async micropython(write) {
    const { loadMicroPython } = await import(`${PEERS}/@micropython/micropython-webassembly-pyscript/micropython.mjs`);
    const python = await loadMicroPython({ stdout: (line) => write(`${line}\n`) });
    return (source) => {
      python.globals.set('source', source);
      python.runPython("import gc; gc.collect(); code = compile(source, 'main', 'exec')");
      return () => python.runPython('exec(code, {})');
    };
  },
};

/** Starts an interpreter. The result prepares a program, giving a function that runs it and gives what it printed. */
export async function start(name) {
  let output = '';
  const prepare = await loaders[name]((text) => (output += text));
  return (program) => {
    const run = prepare(program);
    return () => {
      output = '';
      run();
      return output;
    };
  };
}
