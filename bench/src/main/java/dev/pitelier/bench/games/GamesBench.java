package dev.pitelier.bench.games;

import dev.pitelier.bench.frame.Workload;
import dev.pitelier.bench.measure.PlayerPage;
import dev.pitelier.ide.storage.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code bench/games [bouncers] [native] [wheel] [crowd] [pile] [link]}. */
public final class GamesBench {
    private static final Path BENCH = Path.of(System.getProperty("pitelier.root", "."), "bench");
    private static final List<String> PARTS = List.of("bouncers", "native", "wheel", "crowd", "pile", "link");
    private static final Map<String, String> LIBRARIES = Map.of(
            "pixi.min.mjs", "pixi.js/dist/pixi.min.mjs",
            "phaser.esm.min.js", "phaser/dist/phaser.esm.min.js",
            "phaser.min.js", "phaser/dist/phaser.min.js",
            "planck.lib.mjs", "planck/dist/planck.mjs",
            "rapier.lib.mjs", "@dimforge/rapier2d-compat/dist/rapier.mjs");

    private GamesBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("pitelier-games-");
        List<String> failed = new ArrayList<>();
        try {
            gather(folder);
            for (String part : arguments.length > 0 ? List.of(arguments) : PARTS) {
                try {
                    run(part, folder);
                } catch (IOException | RuntimeException failure) {
                    failure.printStackTrace();
                    failed.add(part);
                }
            }
        } finally {
            Disk.discard(folder);
        }
        if (!failed.isEmpty()) {
            throw new IllegalStateException("These parts failed, for the reasons above: " + failed);
        }
    }

    private static void run(String part, Path folder) throws IOException {
        switch (part) {
            case "bouncers" ->
                InChromium.compare(folder, Contest.bouncers(), "phaser")
                        .printAtMost("10,000 scripted sprites / Phaser", "ms", 1);
            case "native" -> OnTheDesktop.compare(folder, Contest.bouncers());
            case "wheel" ->
                InChromium.compare(folder, Contest.wheel(), "pixi")
                        .printAtMost("50,000 sprites under a turning parent / PixiJS", "ms", 1);
            case "crowd" ->
                InChromium.compare(folder, Contest.crowd(), "phaser")
                        .printAtMost("2,000 areas and 200 characters / Phaser's Arcade", "ms", 1.5);
            case "pile" -> {
                InChromium.compare(folder, Contest.pile(), "planck").printAtMost("500 piled boxes / planck", "ms", 1.5);
                InChromium.compare(folder, Contest.pile(), "rapier")
                        .print("500 piled boxes / Rapier", "ms", "no target");
            }
            case "link" -> ColdLink.compare(folder).printAtMost("A cold link at 10 Mbit/s / Phaser", "ms", 1.5);
            default -> throw new IllegalArgumentException("There is no part " + part + ". Name some of " + PARTS);
        }
    }

    private static void gather(Path folder) throws IOException {
        try (Stream<Path> peers = Files.list(BENCH.resolve("peers/games"))) {
            for (Path file : peers.toList()) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
        for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
            Files.copy(BENCH.resolve("node_modules").resolve(library.getValue()), folder.resolve(library.getKey()));
        }
        for (int i = 0; i < Contest.PICTURES; i++) {
            Files.write(folder.resolve("p" + i + ".png"), Workload.png(i));
        }
        PlayerPage.write(folder, "<!doctype html><title>Games</title><body>");
    }
}
