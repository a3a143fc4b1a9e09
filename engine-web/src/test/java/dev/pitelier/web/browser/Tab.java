package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.web.EngineFiles;
import dev.pitelier.web.HostPage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;

/** A browser tab with a game in it, served from a sub-folder of a plain static host. */
final class Tab implements AutoCloseable {
    private static final Path FOLDER = Path.of("target/test-site");
    private static final StaticSite SITE = StaticSite.serve(FOLDER);
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    /** Starts a game or a viewport through the library, as the IDE does. */
    private static final String OPEN = """
            async ([entry, pack, options]) => {
              window.bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
              window.canvas = document.querySelector('canvas');
              window.game?.stop();
              const library = await import('./player.js');
              window.game = await library[entry]({
                canvas,
                pack: bytes(pack),
                paused: true,
                ...options,
                replay: options.replay && bytes(options.replay),
                onConsole: (line) => console.log(line),
                onError: (error) => console.error(`${error.file}:${error.line}: ${error.message}`),
                onFrame: (timings) => (window.timings = timings),
              });
            }""";

    static {
        for (String name : EngineFiles.names()) {
            write(name, EngineFiles.read(name));
        }
    }

    final Page page;
    final List<String> lines = new ArrayList<>();
    final List<String> errors = new ArrayList<>();

    private final BrowserContext context;

    Tab() {
        this(new Browser.NewContextOptions().setViewportSize(640, 360));
    }

    Tab(Browser.NewContextOptions options) {
        context = Chromium.newContext(options);
        page = context.newPage();
        page.onConsoleMessage(this::hear);
        page.onPageError(errors::add);
    }

    /** Publishes a game as an export would, and gives its page's address. */
    static String publish(Pack pack) {
        String name = "game" + NUMBERS.incrementAndGet();
        write(name + ".pack", PackFormat.write(pack));
        return publish(name, HostPage.linked("Test", "", name + ".pack", name));
    }

    static String publish(String name, String html) {
        write(name + ".html", html.getBytes(StandardCharsets.UTF_8));
        return SITE.url("some/folder/" + name + ".html");
    }

    /** Opens a game's own page, and waits for its first frame. */
    Tab play(Sample sample, String query) {
        page.navigate(publish(sample.pack()) + query);
        page.waitForSelector("body:not([data-state=loading])");
        assertThat(page.getAttribute("body", "data-state"))
                .as("the page's state after %s", errors)
                .isEqualTo("running");
        return this;
    }

    /** Starts a game, paused, as {@code window.game} on a canvas of the project's size. */
    Tab start(Pack pack, Map<String, Object> options) {
        return open("startGame", pack, options);
    }

    Tab edit(Pack pack) {
        return open("startViewport", pack, Map.of());
    }

    void patch(Pack newer, Pack older) {
        page.evaluate("(patch) => game.patch(bytes(patch))", encode(PackFormat.write(newer.since(older))));
    }

    /** Runs statements that draw, and reads the canvas before the browser clears it. */
    BufferedImage picture(String statements) throws IOException {
        String url = (String) page.evaluate("async () => {" + statements + "; return canvas.toDataURL(); }");
        return ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))));
    }

    /** Waits until the game has printed a line, and forgets all up to it. */
    void awaitLine(String line) {
        page.waitForCondition(() -> lines.contains(line) || !errors.isEmpty());
        assertThat(errors).isEmpty();
        lines.subList(0, lines.indexOf(line) + 1).clear();
    }

    static String encode(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    @Override
    public void close() {
        context.close();
    }

    private Tab open(String entry, Pack pack, Map<String, Object> options) {
        if (page.url().equals("about:blank")) {
            page.navigate(publish(
                    "library",
                    "<!doctype html><link rel=icon href=data:,><body style='margin: 0'><canvas style='width: %dpx; height: %dpx'>"
                            .formatted(
                                    pack.settings().windowWidth(),
                                    pack.settings().windowHeight())));
        }
        page.evaluate(OPEN, List.of(entry, encode(PackFormat.write(pack)), options));
        return this;
    }

    private void hear(ConsoleMessage message) {
        if (message.type().equals("log")) {
            lines.add(message.text());
        } else if (message.type().equals("error")) {
            errors.add(message.text());
        }
    }

    private static void write(String name, byte[] bytes) {
        try {
            Files.write(Files.createDirectories(FOLDER.resolve("some/folder")).resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
