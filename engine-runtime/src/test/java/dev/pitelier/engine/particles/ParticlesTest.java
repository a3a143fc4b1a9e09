package dev.pitelier.engine.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParticlesTest {
    private final TestGame game = new TestGame();
    private final RecordingGraphics graphics = RecordingGraphics.of(game);
    private final TestNode sparks =
            game.add("sparks", "Particles2D").set("randomness", 0.0).set("spread", 0.0);

    @Test
    void aStreamKeepsItsAmountAlive() {
        sparks.set("amount", 120);
        game.step(30);
        assertThat(graphics.quads()).hasSize(60);
        game.step(200);
        assertThat(graphics.quads()).hasSizeBetween(119, 121);
    }

    @Test
    void anExplosionFliesFallsFadesAndReportsItsEnd() {
        sparks.set("one_shot", true)
                .set("direction", 0.0)
                .set("speed", 100.0)
                .set("gravity", 0, 80)
                .script("""
                class Sparks(pite.Particles2D):
                    def _ready(self):
                        self.finished.connect(lambda: print(pite.frame()))
                """);
        game.step(31);
        assertThat(graphics.quads()).hasSize(32).allSatisfy(quad -> {
            assertThat(List.of(quad.centerX(), quad.centerY(), quad.right() - quad.left()))
                    .containsExactly(690.0, 370.0, 5.0);
            assertThat(quad.alpha()).isCloseTo(127, within(2));
        });
        assertThat(game.step(60).console()).containsExactly("61");
        assertThat(graphics.quads()).isEmpty();
    }

    @Test
    void aTrailStaysOnScreenAfterItsEmitterHasLeft() {
        sparks.set("prewarm", true);
        game.step(1).node("sparks").set(Nodes.POSITION, 50_000, 0);
        game.step(2);
        assertThat(graphics.quads().stream().filter(quad -> quad.centerX() == 640))
                .hasSizeGreaterThan(25);
    }

    @Test
    void anAbsurdAmountIsCapped() {
        sparks.set("amount", 2_000_000_000).set("lifetime", 0.0);
        game.step(2);
        assertThat(graphics.quads()).hasSizeBetween(1, Particles.MAX_AMOUNT);
    }

    @Test
    void aBurstThatStartsAgainWhenItFinishesWaitsForTheNextFrame() {
        sparks.set("emitting", false).set("lifetime", 0.01).script("""
                class Sparks(pite.Particles2D):
                    def _ready(self):
                        self.rounds = 0
                        self.finished.connect(self.again)
                        self.burst()

                    def again(self):
                        print(pite.frame())
                        self.rounds += 1
                        if self.rounds < 3:
                            self.burst()
                """);
        assertThat(game.step(5).console()).containsExactly("1", "2", "3");
    }

    @Test
    void burstsCountAgainstTheLoopBudget() {
        game.option("scripts.loop_budget", 0.01);
        sparks.script("""
                class Sparks(pite.Particles2D):
                    def _process(self, delta):
                        for _ in range(200):
                            self.burst(100_000)
                        print("never")
                """);
        assertThat(game.step(1).problems()).hasSize(1);
        assertThat(game.printed()).isEmpty();
    }
}
