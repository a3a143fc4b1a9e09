package dev.pitelier.bench.parallel;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.bench.measure.PlayerPage;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.desktop.threads.ThreadWorkers;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** {@code bench/parallel [cores|crowd|both]}. A speed-up is a matter of elapsed time, so it needs two idle cores. */
public final class ParallelBench {
    private static final int ROUNDS = 9;

    /** Two seconds of play. Linux may leave two threads on one core for the first fifth of a second. */
    private static final int FRAMES = 120;

    private static final int CROWD = 2000;
    private static final int CROWD_WARM_UP = 10;
    private static final double TARGET = 1.7;

    private static final String SCRIPT = """
            import pite

            class Work(pite.BASE):
                total = 0

                def _physics_process(self, delta):
                    total = self.total
                    for i in range(TURNS):
                        total = (total + i * i) % 1000003
                    self.total = total
                    self.node.rotation = total

            class Main(pite.Node2D):
                def _ready(self):
                    for _ in range(COUNT):
                        self.add_child(pite.Node2D()).add_component(Work)
            """;

    private static final String SCENE = """
            format_version = 1
            root = "main"
            [[node]]
            id = "main"
            type = "Node2D"
            name = "Main"
            script = { path = "res://main.py", class = "Main" }
            """;

    private static final String START = """
            async ([name, workers]) => {
              const { startGame } = await import('./player.js');
              const pack = new Uint8Array(await (await fetch(name + '.pack')).arrayBuffer());
              const canvas = document.body.appendChild(document.createElement('canvas'));
              window[name] = await startGame({ canvas, pack, workers, paused: true, target: 'wasm' });
            }""";

    private static final String STEP = """
            async ([name, frames]) => {
              const start = performance.now();
              await window[name].step(frames);
              return (performance.now() - start) / frames;
            }""";

    private ParallelBench() {}

    public static void main(String[] arguments) throws IOException {
        String part = arguments.length > 0 ? arguments[0] : "both";
        if (!part.equals("crowd")) {
            cores();
        }
        if (!part.equals("cores")) {
            crowd();
        }
    }

    private static void cores() throws IOException {
        Pack heavy = pack("ParallelComponent", 150_000, 2);
        warmed(() -> plainLoops(false), () -> plainLoops(true))
                .print("Two plain Java loops, one thread / two", "ms", "what this machine gives");
        Game one = start(heavy, 0);
        Game two = start(heavy, 1);
        warmed(() -> frameMillis(one), () -> frameMillis(two))
                .printAtLeast("Two heavy components, JVM, one thread / two", "ms", TARGET);
        inChromium(heavy, 1, heavy, 2).printAtLeast("Two heavy components, Chromium, one worker / two", "ms", TARGET);
    }

    private static void crowd() throws IOException {
        Game parallel = start(pack("ParallelComponent", 1, CROWD), 0);
        Game ordinary = start(pack("Component", 1, CROWD), 0);
        Ratio.of(CROWD_WARM_UP, () -> frameMillis(parallel), () -> frameMillis(ordinary));
        warmed(() -> frameMillis(parallel), () -> frameMillis(ordinary))
                .print(CROWD + " trivial components, one thread, parallel / ordinary", "ms", "a frame");
        inChromium(pack("ParallelComponent", 1, CROWD), 2, pack("Component", 1, CROWD), 2)
                .print("The same in Chromium, two workers", "ms", "a frame");

        double[] parallelSize = {kilobytes("ParallelComponent", CROWD), kilobytes("ParallelComponent", 2 * CROWD)};
        double[] ordinarySize = {kilobytes("Component", CROWD), kilobytes("Component", 2 * CROWD)};
        Ratio.of(new double[] {parallelSize[0] / CROWD}, new double[] {ordinarySize[0] / CROWD})
                .print("Memory of that game by node, parallel / ordinary", "KB", "the lanes' VMs included");
        Ratio.of(
                        new double[] {(parallelSize[1] - parallelSize[0]) / CROWD},
                        new double[] {(ordinarySize[1] - ordinarySize[0]) / CROWD})
                .print("Memory of each further node, parallel / ordinary", "KB", "");
    }

    /** What a running game keeps on the heap. */
    private static double kilobytes(String base, int components) {
        Pack pack = pack(base, 1, components);
        long before = heapInUse();
        Game game = start(pack, 0);
        try {
            frameMillis(game);
            return (heapInUse() - before) / 1e3;
        } finally {
            Reference.reachabilityFence(game);
        }
    }

    /** The ratio of a frame of one game to that of another, each with its number of workers. */
    private static Ratio inChromium(Pack first, int firstWorkers, Pack second, int secondWorkers) throws IOException {
        Path folder = Files.createDirectories(Path.of("bench/target/parallel"));
        Files.write(folder.resolve("first.pack"), PackFormat.write(first));
        Files.write(folder.resolve("second.pack"), PackFormat.write(second));
        PlayerPage.write(folder, "<!doctype html><style>canvas { width: 8px; height: 8px }</style><body>");
        try (StaticSite site = StaticSite.serve(folder);
                BrowserContext browser = Chromium.newContext()) {
            Page page = browser.newPage();
            page.navigate(site.url("index.html"));
            page.evaluate(START, List.of("first", firstWorkers));
            page.evaluate(START, List.of("second", secondWorkers));
            return warmed(() -> frameMillis(page, "first"), () -> frameMillis(page, "second"));
        }
    }

    private static Ratio warmed(DoubleSupplier first, DoubleSupplier second) {
        Ratio.of(3, first, second);
        return Ratio.of(ROUNDS, first, second);
    }

    private static Pack pack(String base, int turns, int components) {
        MemoryFiles files = new MemoryFiles()
                .put("pite.toml", "[project]\npitelier_api = 1\n")
                .put("scenes/main.ptscn", SCENE)
                .put(
                        "main.py",
                        SCRIPT.replace("BASE", base)
                                .replace("TURNS", "" + turns)
                                .replace("COUNT", "" + components));
        return PackBuilder.forPreview().build(files).pack();
    }

    private static Game start(Pack pack, int threads) {
        return Game.builder(pack)
                .resource(Workers.class, new ThreadWorkers(threads, true))
                .build();
    }

    private static double frameMillis(Game game) {
        long start = System.nanoTime();
        for (int i = 0; i < FRAMES; i++) {
            game.frame(Clock.TICK, false);
        }
        double millis = (System.nanoTime() - start) / 1e6 / FRAMES;
        if (game.tree().nodes().stream().noneMatch(node -> node.id().contains("@"))) {
            throw new IllegalStateException("The workload's script did not run.");
        }
        return millis;
    }

    private static double frameMillis(Page page, String name) {
        return Double.parseDouble(String.valueOf(page.evaluate(STEP, List.of(name, FRAMES))));
    }

    private static double plainLoops(boolean together) {
        long start = System.nanoTime();
        IntStream loops = together ? IntStream.range(1, 3).parallel() : IntStream.range(1, 3);
        double sum = loops.mapToDouble(seed -> IntStream.range(seed, 30_000_000)
                        .mapToDouble(Math::sqrt)
                        .sum())
                .sum();
        return sum > 0 ? (System.nanoTime() - start) / 1e6 : 0;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
