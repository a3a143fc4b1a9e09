// Rewrites the WebAssembly file that the first argument names with Binaryen, which takes about 60 KB off its download.
// That takes a while, so the result is kept in the folder that the second argument names.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const [file, cache] = process.argv.slice(2);

// Only what TeaVM itself uses: with more, the result would not load in every browser that runs its input.
const FEATURES = [
  'gc',
  'reference-types',
  'exception-handling',
  'bulk-memory',
  'nontrapping-float-to-int',
  'sign-ext',
  'mutable-globals',
];

// Not --closed-world: it drops the functions that only the page calls.
// Giving the most used functions and globals the shortest numbers saves 8 KB more.
const options = [
  ...FEATURES.map((feature) => `--enable-${feature}`),
  '-Os',
  // Left alone, -Os merges the interpreter into one huge function and rewrites its branches, which slows scripts by a
  // sixth. Stopping both adds 13 KB.
  '--inline-max-combined-binary-size=1500',
  '--skip-pass=remove-unused-brs',
  '--reorder-functions',
  '--reorder-globals',
];

const optimiser = join(dirname(createRequire(import.meta.url).resolve('binaryen')), 'bin', 'wasm-opt');
const key = createHash('sha256').update(readFileSync(file)).update(readFileSync(optimiser)).update(options.join());
const shrunk = join(cache, `${key.digest('hex')}.wasm`);
if (!existsSync(shrunk)) {
  rmSync(cache, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  execFileSync(process.execPath, [optimiser, ...options, file, '-o', `${shrunk}.part`], { stdio: 'inherit' });
  renameSync(`${shrunk}.part`, shrunk);
}
copyFileSync(shrunk, file);
