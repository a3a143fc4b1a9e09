package dev.pitelier.cli.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One person's browser. Closing it fails the test if the console showed an error or a request left the server. */
public final class Visit implements AutoCloseable {
    /** Set this property to a folder to keep a picture of every inspected screen, in both themes. */
    private static final String PICTURES = System.getProperty("pitelier.screenshots", "");

    private static final int PATIENCE_MILLIS = Integer.getInteger("pitelier.patience", 90_000);

    private static final String AXE = """
            async (enabled) => (await axe.run(document, {resultTypes: ['violations'], rules: {'color-contrast': {enabled}}})).violations
                .filter(found => ['serious', 'critical'].includes(found.impact))
                .flatMap(found => found.nodes.map(node => `${found.id} at ${node.target}: ${node.failureSummary}`))""";

    private static final String MISSING_ICONS = """
            () => [...document.querySelectorAll('.icon')]
                .filter(icon => !getComputedStyle(icon).getPropertyValue('--icon')).map(icon => icon.dataset.icon)""";

    private final BrowserContext context = Chromium.newContext();
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final Page page;

    public Visit(String origin) {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text() + " at " + message.location());
            }
        });
        context.onWebError(error -> faults.add(error.error()));
        context.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(origin)) {
                faults.add("A request left the server: " + request.url());
            }
        });
        page = context.newPage();
    }

    public Page page() {
        return page;
    }

    /** Accepts the console's errors that hold this text, for a test that causes them on purpose. */
    public void expectErrors(String part) {
        faults.removeIf(fault -> fault.contains(part));
    }

    /** Checks what is on the screen with axe-core. The long run adds contrast, which is slow, in both themes. */
    public void inspect(String name) {
        if (!(Boolean) page.evaluate("'axe' in window")) {
            page.evaluate(
                    read(Path.of(System.getProperty("pitelier.root"), "node_modules/axe-core/axe.min.js")) + ";0");
        }
        boolean both = Boolean.getBoolean("pitelier.long") || !PICTURES.isEmpty();
        for (String theme : both ? List.of("dark", "light") : List.of("light")) {
            page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme);
            page.waitForFunction(
                    "document.getAnimations().every(each => each.playState !== 'running' || each.effect.getTiming().iterations > 1)");
            if (!PICTURES.isEmpty()) {
                page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(PICTURES, name + "-" + theme + ".png")));
            }
            assertEquals(List.of(), page.evaluate(AXE, both), name + ", " + theme);
        }
        assertEquals(List.of(), page.evaluate(MISSING_ICONS), "Add these to icons.txt");
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        if (!PICTURES.isEmpty()) {
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(PICTURES, "last.png")));
        }
        context.close();
        assertEquals(List.of(), faults);
    }
}
