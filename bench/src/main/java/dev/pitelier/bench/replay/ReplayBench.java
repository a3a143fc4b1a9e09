package dev.pitelier.bench.replay;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.bench.measure.PlayerPage;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.templates.Templates;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** {@code bench/replay}: a minute of the platformer, replayed in Chromium as the debugger does it. */
public final class ReplayBench {
    private static final Path ROOT = Path.of(System.getProperty("pitelier.root", "."));
    private static final String LEVEL = "res://scenes/meadow.ptscn";
    private static final int FRAMES = 3600;
    private static final int ROUNDS = 5;

    /** Each way gives the milliseconds from nothing to the last frame. The slices are as long as the IDE's. */
    private static final String WAYS = """
            async ([frames, hash]) => {
              const player = await import('./player.js');
              const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
              const [pack, replay] = [await bytes('game.pack'), await bytes('game.replay')];
              const tools = await player.loadReplayTools();
              const turn = () => new Promise((resolve) => setTimeout(resolve));
              window.seen = async () => {
                const start = performance.now();
                const canvas = document.querySelector('canvas');
                const game = await player.startGame({ canvas, pack, replay, record: true, paused: true, onDebugger() {} });
                for (; game.frame < frames; await turn()) await game.skip(frames, 80);
                const took = performance.now() - start;
                if (game.stateHash() !== hash) throw new Error('The replay did not end as the run did.');
                game.stop();
                return took;
              };
              window.unseen = async (traced) => {
                const start = performance.now();
                const rerun = tools.rerun(pack, replay);
                rerun.debug.setBreakpoints({ linesIn: () => new Int8Array() }, traced);
                for (let deadline = start + 40; rerun.advance(); ) {
                  if (performance.now() < deadline) continue;
                  await turn();
                  deadline = performance.now() + 40;
                }
                return performance.now() - start;
              };
            }""";

    private ReplayBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(ROOT.resolve("bench/target")), "replay");
        Pack pack = platformer(folder.resolve("project"));
        Game game = play(pack);
        Files.write(folder.resolve("game.pack"), PackFormat.write(pack));
        Files.write(folder.resolve("game.replay"), ReplayFormat.write(game.recording()));
        PlayerPage.write(
                folder, "<!doctype html><title>Replay</title><canvas style='width: 560px; height: 315px'></canvas>");
        try (StaticSite site = StaticSite.serve(folder);
                BrowserContext context = Chromium.newContext()) {
            Page page = context.newPage();
            page.navigate(site.url(""));
            page.evaluate(WAYS, List.of(FRAMES, game.stateHash()));
            measure(page, "A minute of platformer / replaying to its last frame", "seen()");
            measure(page, "The same / replaying unseen, to record a frame", "unseen(false)");
            measure(page, "The same / searching it for a breakpoint", "unseen(true)");
        }
    }

    private static void measure(Page page, String work, String way) {
        Ratio.of(
                        ROUNDS,
                        () -> FRAMES * 1000.0 / 60,
                        () -> ((Number) Objects.requireNonNull(page.evaluate(way))).doubleValue())
                .printAtLeast(work, "ms", 30);
    }

    private static Pack platformer(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file :
                Templates.find("platformer").orElseThrow().files().entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        return PackBuilder.forPreview().build(new FolderFiles(folder)).pack();
    }

    /** Runs to and fro in the first level, jumping. */
    private static Game play(Pack pack) {
        Game game = Game.builder(pack).scene(LEVEL).record().build();
        for (int frame = 0; frame < FRAMES; frame++) {
            boolean right = frame % 200 < 100;
            hold(game, "ArrowRight", right, frame % 100 == 0);
            hold(game, "ArrowLeft", !right, frame % 100 == 0);
            hold(game, "Space", frame % 40 == 0, frame % 20 == 0);
            game.frame(1.0 / 60, false);
            if (!game.app().get(Scenes.class).current().equals(LEVEL)) {
                throw new IllegalStateException("The run left the level, so it would measure a menu.");
            }
        }
        return game;
    }

    private static void hold(Game game, String key, boolean down, boolean now) {
        if (now) {
            game.input(new InputEvent.KeyChange(Objects.requireNonNull(Key.named(key)), down));
        }
    }
}
