package dev.pitelier.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.game.FrameTimings;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.testing.TestGame;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final String SCRIPT = """
            import math, random
            class Main(pite.Node2D):
                def _ready(self):
                    self.runs = pite.load("runs", 0) + 1
                    pite.save("runs", self.runs)
                    self.trail = []
                def _process(self, delta):
                    if pite.held.a:
                        self.trail.append(math.sin(random.random() * delta) + pite.mouse().x + 1)
            """;

    @Property(tries = 10, seed = "1")
    void aStoredReplayReachesTheSameStateAndWritesNoSaves(@ForAll long seed) {
        SaveStore saves = SaveStore.inMemory();
        TestGame.ready("Node", "pite.save('runs', 4)")
                .with(builder -> builder.saves(saves))
                .console();
        TestGame game =
                new TestGame().with(builder -> builder.seed(seed).saves(saves).record());
        game.root().script(SCRIPT);
        Pack first = game.pack();
        Random random = new Random(seed);
        for (int i = 0; i < 20; i++) {
            game.send(new InputEvent.KeyChange(Key.A, i % 3 != 0))
                    .mouse(random.nextDouble(), 0)
                    .fps(20 + random.nextInt(100))
                    .step(2);
            if (i == 10) {
                game.root().script(SCRIPT.replace("+ 1)", "+ 2)"));
                game.reload();
            }
        }
        byte[] saved = saves.read("runs");

        Replay stored = ReplayFormat.read(ReplayFormat.write(game.game().recording()));
        Playback playback = Game.builder(first).saves(saves).replay(stored);
        while (playback.nextFrame(false)) {
            assertThat(saves.read("runs")).isSameAs(saved);
        }

        assertThat(stored).isEqualTo(game.game().recording());
        assertThat(playback.game().variables("root")).containsEntry("runs", "5");
        assertThat(playback.game().stateHash()).isEqualTo(game.game().stateHash());
        assertThat(game.console()).isEmpty();
    }

    @Test
    void theHashSeesWhatScriptsHold() {
        List<String> hashes = Stream.of(1, 1, 2)
                .map(seed -> TestGame.ready("Node", "import random\nself.secret = {'a': [random.random()]}")
                        .with(builder -> builder.seed(seed))
                        .game()
                        .stateHash())
                .toList();

        assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
    }

    @Test
    void theStopwatchSplitsAFrameAndVariablesRunNoScript() {
        double[] now = {0};
        TestGame game = TestGame.ready("Node", """
                class Sly:
                    def __repr__(self): print("ran")
                self.sly = Sly()
                self.sly.me = self.sly
                self.many = list(range(10_000))
                """).with(builder -> builder.stopwatch(() -> now[0]++));

        FrameTimings timings = game.step(2).game().timings();

        assertThat(List.of(timings.script(), timings.physics(), timings.draw())).containsExactly(6.0, 1.0, 2.0);
        assertThat(game.game().variables("node").get("sly")).startsWith("Sly(me=Sly(");
        assertThat(game.game().variables("node").get("many"))
                .hasSizeLessThan(400)
                .endsWith("…]");
        assertThat(game.console()).isEmpty();
    }
}
