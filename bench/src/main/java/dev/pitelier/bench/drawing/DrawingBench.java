package dev.pitelier.bench.drawing;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.bench.frame.Workload;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.web.EngineFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleSupplier;

/** {@code bench/drawing}. */
public final class DrawingBench {
    private static final Path ROOT = Path.of(System.getProperty("pitelier.root", "."));
    private static final int SPRITES = 50_000;

    /** Few enough that PixiJS, which packs no images, also has them all in one batch. */
    private static final int PICTURES = 8;

    private static final int WARM_UP = 15;
    private static final int ROUNDS = 25;

    private static final String TURNER = """
            import pite

            class Wheel(pite.Node2D):
                def _process(self, delta):
                    self.rotation += 0.01
            """;

    private DrawingBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(ROOT.resolve("bench/target")), "drawing");
        try (StaticSite site = StaticSite.serve(folder);
                BrowserContext context = Chromium.newContext()) {
            sprites(folder, site, context.newPage());
        }
        System.exit(0);
    }

    private static void sprites(Path folder, StaticSite site, Page page) throws IOException {
        Workload game = new Workload().file("wheel.py", TURNER);
        String wheel = game.add("root", "Node2D", "wheel", Map.of());
        Random random = new Random(1);
        List<List<Double>> places = new ArrayList<>();
        for (int i = 0; i < SPRITES; i++) {
            List<Double> place = List.of(random.nextDouble(-240, 240), random.nextDouble(-240, 240));
            places.add(place);
            game.add(
                    wheel,
                    "Sprite2D",
                    "",
                    Map.of(
                            "texture",
                            Workload.picture(i % PICTURES),
                            "position",
                            Workload.vec(place.get(0), place.get(1))));
        }
        Files.write(folder.resolve("game.pack"), PackFormat.write(game.pack()));
        for (int i = 0; i < PICTURES; i++) {
            Files.write(folder.resolve("p" + i + ".png"), Workload.png(i));
        }
        for (String name : EngineFiles.names()) {
            Files.write(folder.resolve(name), EngineFiles.read(name));
        }
        Files.copy(ROOT.resolve("bench/peers/drawing/sprites.mjs"), folder.resolve("sprites.mjs"));
        Files.copy(ROOT.resolve("bench/node_modules/pixi.js/dist/pixi.min.mjs"), folder.resolve("pixi.min.mjs"));
        Files.writeString(folder.resolve("index.html"), "<!doctype html><title>Sprites</title><body>");
        page.onPageError(System.err::println);
        page.navigate(site.url(""));
        page.evaluate("""
                async ([places, pictures]) => {
                  const { startPitelier, startPixi } = await import('./sprites.mjs');
                  window.ours = await startPitelier(JSON.parse(places).length);
                  window.theirs = await startPixi(JSON.parse(places), pictures);
                }""", List.of(places.toString(), PICTURES));
        DoubleSupplier ours = () -> ((Number) Objects.requireNonNull(page.evaluate("ours()"))).doubleValue();
        DoubleSupplier theirs = () -> ((Number) Objects.requireNonNull(page.evaluate("theirs()"))).doubleValue();
        Ratio.of(WARM_UP, ours, theirs);
        Ratio.of(ROUNDS, ours, theirs).printAtMost("50,000 sprites under a turning parent / PixiJS", "ms", 1.5);
    }
}
