package dev.pitelier.engine.tween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.tree.Nodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TweenTest {
    @Test
    void stepsPlayInTurnOrTogetherAndLeftoverTimeCarriesOn() {
        TestGame game = TestGame.ready("Sprite2D", """
                self.glow = 0
                show = lambda: print(pite.frame(), self.position, self.modulate, self.glow)
                tween = pite.tween()
                tween.property(self, "position", (30, 0), 0.025).parallel().property("node", "modulate", "#000000", 0.05)
                tween.callback(show).interval(0.025).property(self, "glow", 5, 0.025).callback(show, delay=0.1)
                tween.on_finished(lambda: print(tween.is_running()))
                """);

        assertThat(game.step(30).console())
                .containsExactly("3 Vec2(30, 0) (0, 0, 0, 255) 0", "12 Vec2(30, 0) (0, 0, 0, 255) 5.0", "False");
    }

    @Test
    void aStepTakesItsCurveStartAndDelay() {
        TestGame game = TestGame.ready(
                "Node2D",
                "pite.tween().property(self, 'position.x', 200, 1).trans('quad').ease('in').from_(100).delay(0.5)");

        assertThat(game.step(29).node("node").x(Nodes.POSITION)).isZero();
        assertThat(game.step(31).node("node").x(Nodes.POSITION)).isCloseTo(125, within(1e-6));
    }

    @Test
    void everyCurveRunsFromZeroToOneWithoutAJump() {
        for (Transition curve : Transition.values()) {
            for (Ease ease : Ease.values()) {
                assertThat(ease.apply(curve, 0)).isCloseTo(0, within(1e-9));
                assertThat(ease.apply(curve, 1)).isCloseTo(1, within(1e-9));
                for (int i = 0; i < 1000; i++) {
                    assertThat(ease.apply(curve, (i + 1) / 1000.0))
                            .isCloseTo(ease.apply(curve, i / 1000.0), within(0.03));
                }
            }
        }
    }

    @Test
    void loopsRepeatAndAnEndlessOneThatTakesNoTimeRunsOnceAFrame() {
        TestGame game = TestGame.ready("Node", """
                pite.tween().interval(0.05).callback(lambda: print("round", pite.frame())).loops(2)
                pite.tween().callback(lambda: print("spin")).loops(0)
                """);

        assertThat(game.step(10).console())
                .filteredOn(line -> !line.equals("spin"))
                .containsExactly("round 3", "round 6");
        assertThat(game.console()).hasSize(12);
    }

    @Test
    void anEndlessTweenEndsItsRoundWhenItsLoopsAreLowered() {
        TestGame game = new TestGame();
        game.root().script("""
                class Main(pite.Node2D):
                    def _ready(self):
                        tween = pite.tween().interval(0.05).callback(lambda: print(pite.frame())).loops(0)
                        pite.after(0.12, lambda: tween.loops(1))
                """);

        assertThat(game.step(30).console()).containsExactly("3", "6", "9");
    }

    @Test
    void pauseStopPlayAndKillControlIt() {
        TestGame game = new TestGame();
        game.root().script("""
                class Main(pite.Node2D):
                    async def _ready(self):
                        tween = pite.tween().property(self, "z_index", 60, 1).from_(0).on_finished(lambda: print("finished"))
                        for order in (tween.pause, tween.play, tween.stop, tween.play, tween.kill, tween.play):
                            await pite.wait(10 / 60)
                            print(self.z_index)
                            order()
                """);

        assertThat(game.step(200).console()).containsExactly("9", "9", "19", "19", "10", "10");
    }

    @Test
    void itEndsQuietlyWithItsTargetAndOutlivesItsMaker() {
        TestGame game = TestGame.ready("Node2D", """
                pite.tween().property(self, "rotation", 1, 0.1).callback(lambda: print("own"))
                pite.tween().property("root", "rotation", 1, 0.1).callback(lambda: print("other"))
                self.queue_free()
                """);

        assertThat(game.step(10).console()).containsExactly("other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            property(self, "text", "a", 1)                  | Only a number, a vector or a colour can be animated
            property(self, "position", 5, 1)                | value must be a Vec2 or two numbers
            property(self, "rotation", 1, -1)               | seconds must be zero or more
            property(self, "rotation", 1, 1).trans("expo")  | "expo" is not one of linear, quad
            callback(None)                                  | Pass its name without brackets
            """)
    void aBadStepIsRefusedAtItsLine(String step, String message) {
        assertThat(TestGame.ready("Label", "pite.tween()." + step).step(1).messages())
                .singleElement()
                .asString()
                .contains("node.py:4", message);
    }

    @Test
    void aCallbackThatKeepsAddingItselfDoesNotHoldUpTheFrame() {
        TestGame game = TestGame.ready("Node", """
                tween = pite.tween()
                frames = []
                def again():
                    frames.append(pite.frame())
                    if len(frames) < 250:
                        tween.callback(again)
                tween.callback(again).on_finished(lambda: print([frames.count(n) for n in (1, 2, 3)]))
                """);

        assertThat(game.step(5).console()).containsExactly("[100, 100, 50]");
    }
}
