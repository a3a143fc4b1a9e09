package dev.pitelier.bench.script;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.pitelier.compiler.linker.Library;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.CompiledModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;

/** One of the interpreters of {@code bench/peers/script/interpreters.mjs}, on a page of its own. */
final class BrowserPython implements Python {
    private final Page page;
    private final CDPSession devTools;
    private final Function<Path, Object> prepare;

    private BrowserPython(BrowserContext browser, StaticSite repository, String name, Function<Path, Object> prepare) {
        this.prepare = prepare;
        page = browser.newPage();
        devTools = browser.newCDPSession(page);
        devTools.send("Performance.enable");
        page.navigate(repository.url("bench/peers/script/index.html"));
        page.evaluate(
                "async (name) => { window.prepare = await (await import('./interpreters.mjs')).start(name); }", name);
    }

    static Python pitelier(BrowserContext browser, StaticSite repository) {
        return new BrowserPython(browser, repository, "pitelier", BrowserPython::bytecode);
    }

    static Python peer(BrowserContext browser, StaticSite repository, String name) {
        return new BrowserPython(browser, repository, name, BrowserPython::source);
    }

    @Override
    public Run run(Path program) {
        page.evaluate("(program) => { window.run = prepare(program); }", prepare.apply(program));
        double start = millisUsed();
        String output = String.valueOf(page.evaluate("run()"));
        return new Run(millisUsed() - start, output);
    }

    /** The processor time of the page's thread. */
    private double millisUsed() {
        for (JsonElement metric : devTools.send("Performance.getMetrics").getAsJsonArray("metrics")) {
            JsonObject fields = metric.getAsJsonObject();
            if (fields.get("name").getAsString().equals("ThreadTime")) {
                return fields.get("value").getAsDouble() * 1000;
            }
        }
        throw new IllegalStateException("this browser does not report its thread's time");
    }

    private static Object bytecode(Path program) {
        List<CompiledModule> modules = new ArrayList<>(List.of(JvmPython.compile(program)));
        modules.addAll(Library.link(modules).values());
        return modules.stream()
                .map(module -> Base64.getEncoder().encodeToString(BytecodeFormat.write(module)))
                .toList();
    }

    private static Object source(Path program) {
        try {
            return Files.readString(program);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
