package dev.pitelier.bench.streaming;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.bench.frame.NullGraphics;
import dev.pitelier.bench.measure.PlayerPage;
import dev.pitelier.desktop.saves.SqliteWorlds;
import dev.pitelier.desktop.threads.ThreadWorkers;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.templates.Templates;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * {@code bench/streaming [jvm|chromium|both] [SECONDS]}: flies in real time through the miner's world, at 80 by 45 cells
 * a screen and two screens a second, digging as it goes. All of a frame but its drawing counts as streaming.
 */
public final class StreamingBench {
    /** Seconds at the start that do not count, in which the workers start and the first screen fills. */
    private static final int WARM_UP = 5;

    private static final String SCRIPT = """
            import math
            import pite

            class Flight(pite.Camera2D):
                gaps = 0

                def _process(self, delta):
                    cave = self.get_node("/cave")
                    # From the sky down to the magma and back, every twenty seconds.
                    self.position = (pite.time() * 2560, 1100 - 1200 * math.cos(pite.time() * math.tau / 20))
                    corners = [cave.world_to_map(self.position + (640, y)) for y in (-360, 360)]
                    self.gaps += pite.time() > WARM_UP and not all(cave.is_loaded(*corner) for corner in corners)
                    if pite.frame() % 10 == 0:
                        cave.set_cell(*cave.world_to_map(self.position), "torch", 1)
                        cave.set_light(*cave.world_to_map(self.position), "#ffdca8")
            """;

    private static final String SCENE = """
            format_version = 1
            root = "dark"

            [[node]]
            id = "dark"
            type = "AmbientLight2D"
            name = "Dark"

            [[node]]
            id = "cave"
            type = "StreamingTileMap2D"
            name = "Cave"
            parent = "dark"
            props = { tilemap = "res://maps/cave.ptmap", generator = "res://scripts/terrain.py" }

            [[node]]
            id = "flight"
            type = "Camera2D"
            name = "Flight"
            parent = "dark"
            script = { path = "res://flight.py", class = "Flight" }
            """;

    private static final String START = """
            async () => {
              const { prototype } = WebGL2RenderingContext;
              const { createBuffer } = prototype;
              window.buffers = 0;
              prototype.createBuffer = function () { buffers++; return createBuffer.call(this); };
              window.millis = [];
              const { startGame } = await import('./player.js');
              window.game = await startGame({
                canvas: document.querySelector('canvas'),
                pack: new Uint8Array(await (await fetch('game.pack')).arrayBuffer()),
                target: 'wasm',
                saveKey: 'bench',
                onFrame: (frame) => millis.push(frame.total - frame.draw),
                onError: (error) => (window.failure = error.message),
              });
            }""";

    /** Keeps meshes only by number. */
    private static final class CountingGraphics extends NullGraphics {
        final Set<Integer> meshes = new HashSet<>();

        @Override
        public boolean keepsMeshes() {
            return true;
        }

        @Override
        public void writeMesh(int mesh, float[] vertices, int quads) {
            meshes.add(mesh);
        }
    }

    private StreamingBench() {}

    public static void main(String[] arguments) throws IOException {
        String platform = arguments.length > 0 ? arguments[0] : "both";
        int seconds = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 300;
        MemoryFiles files = new MemoryFiles();
        Templates.find("miner").orElseThrow().files().forEach((path, bytes) -> files.put(ResPath.of(path), bytes));
        files.put("scenes/main.ptscn", SCENE).put("flight.py", SCRIPT.replace("WARM_UP", "" + WARM_UP));
        Pack pack = PackBuilder.forPreview().build(files).pack();
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("bench/target")), "streaming");
        if (!platform.equals("chromium")) {
            onJvm(pack, seconds, folder).print("JVM");
        }
        if (!platform.equals("jvm")) {
            inChromium(pack, seconds, folder).print("Chromium");
        }
    }

    private static Flight onJvm(Pack pack, int seconds, Path folder) {
        CountingGraphics graphics = new CountingGraphics();
        double[] millis = new double[seconds * 60];
        double[] megabytes = new double[2];
        double[] buffers = new double[2];
        try (SqliteWorlds worlds = new SqliteWorlds(folder)) {
            Game game = Game.builder(pack)
                    .resource(Graphics.class, graphics)
                    .resource(Workers.class, new ThreadWorkers(ThreadWorkers.spareCores(), true))
                    .worlds(worlds)
                    .build();
            for (int frame = -WARM_UP * 60; frame < millis.length; frame++) {
                long start = System.nanoTime();
                game.frame(Clock.TICK, false);
                millis[Math.max(0, frame)] = (System.nanoTime() - start) / 1e6;
                game.redraw();
                if (frame == millis.length / 5 || frame == millis.length - 1) {
                    int moment = frame == millis.length - 1 ? 1 : 0;
                    megabytes[moment] = liveMegabytes();
                    buffers[moment] = graphics.meshes.size();
                }
                LockSupport.parkNanos(start + (long) (Clock.TICK * 1e9) - System.nanoTime());
            }
            return new Flight(
                    millis,
                    megabytes,
                    buffers,
                    Integer.parseInt(game.variables("flight").getOrDefault("gaps", "")));
        }
    }

    private static Flight inChromium(Pack pack, int seconds, Path folder) throws IOException {
        Files.write(folder.resolve("game.pack"), PackFormat.write(pack));
        // The same cells on few pixels, since a machine with no GPU would spend its cores on filling them.
        PlayerPage.write(folder, "<!doctype html><canvas style='width: 64px; height: 36px'>");
        try (StaticSite site = StaticSite.serve(folder);
                BrowserContext browser = Chromium.newContext()) {
            Page page = browser.newPage();
            page.navigate(site.url("index.html"));
            CDPSession devTools = browser.newCDPSession(page);
            page.evaluate(START);
            page.waitForTimeout(WARM_UP * 1000);
            page.evaluate("millis.length = 0");
            List<Number> millis = new ArrayList<>();
            double[] megabytes = new double[2];
            double[] buffers = new double[2];
            for (int moment = 0; moment < 2; moment++) {
                page.waitForTimeout(seconds * (moment == 0 ? 200.0 : 800.0));
                ((List<?>) Objects.requireNonNull(page.evaluate("millis.splice(0)")))
                        .forEach(each -> millis.add((Number) each));
                devTools.send("HeapProfiler.collectGarbage");
                megabytes[moment] =
                        devTools.send("Runtime.getHeapUsage").get("usedSize").getAsDouble() / 1e6;
                buffers[moment] = ((Number) Objects.requireNonNull(page.evaluate("buffers"))).doubleValue();
            }
            if (page.evaluate("window.failure") instanceof String failure) {
                throw new IllegalStateException(failure);
            }
            int gaps = Integer.parseInt((String) page.evaluate("game.variables('flight').gaps"));
            return new Flight(millis.stream().mapToDouble(Number::doubleValue).toArray(), megabytes, buffers, gaps);
        }
    }

    /** As the collection left it, since the workers allocate again at once. */
    private static double liveMegabytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToDouble(pool -> pool.getCollectionUsage().getUsed() / 1e6)
                .sum();
    }
}
