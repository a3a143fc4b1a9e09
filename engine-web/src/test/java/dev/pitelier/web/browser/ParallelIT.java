package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.web.HostPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Parallel components and jobs on Web Workers. */
class ParallelIT {
    private static final String DRIFTERS = """
            import math
            import random
            import pite

            def roll(count):
                return sum(random.random() for _ in range(count))

            class Drift(pite.ParallelComponent):
                pull = 0.0

                async def _physics_process(self, delta):
                    self.node.position += (math.sin(random.random() + self.pull), delta)
                    self.pull += (await pite.proxy("first").get()).pull * 0.01 + 0.1

            class Main(pite.Node2D):
                async def _ready(self):
                    for number in range(20):
                        self.add_child(pite.Node2D()).add_component(Drift(key="" if number else "first"))
                    await pite.wait(0.5)
                    self.roll = await pite.background(roll, 1000), pite.frame()
                    print("rolled")
            """;

    private static final Pack PACK = new Sample(64, 64, DRIFTERS).pack();

    @Test
    void theStateIsTheJvmsOnAnyNumberOfWorkers() {
        Game jvm = Game.builder(PACK).build();
        while (jvm.frames() < 20) {
            jvm.frame(Clock.TICK, false);
        }
        for (int workers : List.of(0, 3)) {
            try (Tab tab = new Tab().start(PACK, Map.of("seed", 0, "workers", workers))) {
                tab.page.evaluate("game.step(20)");
                assertThat(tab.errors).isEmpty();
                assertThat(tab.page.workers()).hasSize(workers);
                assertThat(tab.page.evaluate("game.stateHash()")).isEqualTo(jvm.stateHash());
            }
        }
    }

    @Test
    void aLiveRunWithAJobReplaysInTheBrowserAndOnTheJvm() {
        try (Tab tab = new Tab().start(PACK, Map.of("record", true, "paused", false, "workers", 2))) {
            tab.awaitLine("rolled");
            tab.page.evaluate("game.step()");
            Object hash = tab.page.evaluate("game.stateHash()");
            String replay = (String) tab.page.evaluate("btoa(String.fromCharCode(...game.replay()))");
            Playback playback = Game.builder(PACK)
                    .replay(ReplayFormat.read(Base64.getDecoder().decode(replay)));
            while (playback.nextSeconds() > 0) {
                playback.nextFrame(false);
            }
            assertThat(playback.game().stateHash()).isEqualTo(hash);

            tab.start(PACK, Map.of("replay", replay, "workers", 1));
            tab.page.evaluate("(frames) => game.step(frames)", playback.game().frames());
            assertThat(tab.page.evaluate("game.stateHash()")).isEqualTo(hash);
        }
    }

    @Test
    void anEditReachesTheWorkers() {
        Pack edited = new Sample(64, 64, DRIFTERS.replace("self.node.position +=", "print('new'); _ =")).pack();
        try (Tab tab = new Tab().start(PACK, Map.of("workers", 1))) {
            tab.page.evaluate("game.step(2)");
            tab.patch(edited, PACK);
            tab.page.evaluate("game.step(2)");
            tab.awaitLine("new");
        }
    }

    @Test
    void theJavaScriptEngineHasWorkersToo() {
        try (Tab tab = new Tab().start(PACK, Map.of("target", "js", "workers", 1, "paused", false))) {
            tab.awaitLine("rolled");
            assertThat(tab.page.workers()).hasSize(2);
        }
    }

    @Test
    void aSingleFileOpenedFromDiskPlays(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("game.html"), HostPage.singleFile("Test", PackFormat.write(PACK), "test"));
        try (Tab tab = new Tab()) {
            tab.page.navigate(file.toUri().toString());
            tab.awaitLine("rolled");
        }
    }

    @Test
    void aPageWhoseWorkersCannotStartPlaysAllTheSame() {
        try (Tab tab = new Tab()) {
            tab.page.addInitScript("Worker = class extends Worker { constructor() { super('missing.js'); } }");
            tab.play(new Sample(64, 64, DRIFTERS), "");
            tab.page.waitForCondition(() -> tab.lines.contains("rolled"));
        }
    }

    @Test
    void aGameWithoutParallelScriptsStartsNoWorkerAndCarriesNoneOfTheirCode() {
        Pack plain = new Sample(64, 64, "class Main(pite.Node2D): pass").pack();
        assertThat(plain.library()).isEmpty();
        try (Tab tab = new Tab().start(plain, Map.of())) {
            tab.page.evaluate("game.step(5)");
            assertThat(tab.page.workers()).isEmpty();
        }
    }
}
