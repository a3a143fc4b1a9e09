package dev.pitelier.bench.games;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.pitelier.bench.measure.Commands;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** From opening an address to the first frame of a small game, with an empty cache on a slowed line. */
final class ColdLink {
    private static final int ROUNDS = 7;
    private static final int BYTES_A_SECOND = 10_000_000 / 8;
    private static final int ROUND_TRIP_MILLIS = 40;
    private static final String NOTE_FIRST_FRAME = """
            window.firstFrame = new Promise((resolve) =>
              new MutationObserver(() => document.body.dataset.state === 'running' && resolve(performance.now()))
                .observe(document, { subtree: true, attributeFilter: ['data-state'] }));""";

    private ColdLink() {}

    static Ratio compare(Path folder) throws IOException {
        Commands.run(folder, "new small --template minimal-2d");
        Commands.run(folder, "export web --path small --out ours");
        Files.copy(folder.resolve("small/assets/hero.png"), folder.resolve("hero.png"));
        try (Stream<Path> ours = Files.list(folder.resolve("ours"))) {
            List<Path> files = Stream.concat(ours, Stream.of(folder.resolve("phaser.min.js")))
                    .filter(Files::isRegularFile)
                    .toList();
            for (Path file : files) {
                try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(file + ".gz")))) {
                    Files.copy(file, out);
                }
            }
        }
        try (StaticSite site = StaticSite.serve(folder)) {
            return Ratio.of(ROUNDS, () -> open(site.url("ours/")), () -> open(site.url("small-game.html")));
        }
    }

    private static double open(String address) {
        try (BrowserContext context = Chromium.newContext()) {
            Page page = context.newPage();
            var line = new JsonObject();
            line.addProperty("offline", false);
            line.addProperty("latency", ROUND_TRIP_MILLIS);
            line.addProperty("downloadThroughput", BYTES_A_SECOND);
            line.addProperty("uploadThroughput", BYTES_A_SECOND);
            CDPSession devTools = context.newCDPSession(page);
            devTools.send("Network.enable");
            devTools.send("Network.emulateNetworkConditions", line);
            page.addInitScript(NOTE_FIRST_FRAME);
            page.navigate(address);
            return ((Number) requireNonNull(page.evaluate("firstFrame"))).doubleValue();
        }
    }
}
