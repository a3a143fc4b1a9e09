package dev.pitelier.web.python;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.linker.FolderModules;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.PythonPrograms;
import dev.pitelier.testkit.PythonPrograms.Outcome;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Errors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One build of {@link ScriptRunner}, on a page of its own. */
final class BrowserVm implements AutoCloseable {
    private static final Path BUILDS = Path.of("target/script-runner");

    /** How a page loads each build. */
    enum Target {
        WEBASSEMBLY(
                "(await (await import('./loader.js')).load(await (await fetch('runner.wasm')).arrayBuffer())).exports"),
        JAVASCRIPT("await import('./runner.js')");

        private final String load;

        Target(String load) {
            this.load = load;
        }
    }

    private final FolderModules importable =
            new FolderModules(PythonPrograms.IMPORTABLE, failed -> Errors.runtime(failed.report()));
    private final Set<String> offered = new HashSet<>();
    private final StaticSite site = StaticSite.serve(BUILDS);
    private final BrowserContext context = Chromium.newContext();
    private final Page page = context.newPage();

    BrowserVm(Target target) throws IOException {
        Files.writeString(BUILDS.resolve("index.html"), "<!doctype html><title>Scripts</title>");
        page.navigate(site.url("index.html"));
        page.evaluate("async () => { window.runner = " + target.load + "; }");
    }

    Outcome run(Path program, long budget) {
        List<CompiledModule> modules = new ArrayList<>();
        modules.add(((Compilation.Compiled) FolderModules.compile("__main__", program)).module());
        for (int i = 0; i < modules.size(); i++) {
            for (String name : Library.importedBy(modules.get(i))) {
                CompiledModule module = offered.add(name) ? importable.find(name) : null;
                if (module != null) {
                    modules.add(module);
                }
            }
        }
        List<String> encoded = modules.stream()
                .map(module -> Base64.getEncoder().encodeToString(BytecodeFormat.write(module)))
                .toList();
        String answer = (String) page.evaluate("""
                ([modules, budget]) => {
                  for (const text of modules) runner.offer(Int8Array.from(atob(text), (c) => c.charCodeAt(0)));
                  return [...runner.run(budget)].map((c) => (c.isWellFormed() ? c : '?')).join('');
                }""", List.of(encoded, (double) budget));
        int split = answer.indexOf('\0');
        return new Outcome(answer.substring(split + 1), answer.substring(0, split));
    }

    @Override
    public void close() {
        context.close();
        site.close();
    }
}
