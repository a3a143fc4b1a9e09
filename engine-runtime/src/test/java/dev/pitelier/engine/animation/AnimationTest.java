package dev.pitelier.engine.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private static final String ATLAS = "res://hero.ptatlas";

    private final TestGame game = new TestGame()
            .assets(pack -> pack.atlas(
                    ATLAS,
                    new AtlasData(
                            RecordingGraphics.SQUARE,
                            Map.of(
                                    "a",
                                    new AtlasData.Frame(0, 0, 2, 2),
                                    "b",
                                    new AtlasData.Frame(2, 0, 4, 2),
                                    "c",
                                    new AtlasData.Frame(6, 0, 6, 2)),
                            Map.of(
                                    "run",
                                    new AtlasData.Animation(List.of("a", "b", "c"), 10, true),
                                    "die",
                                    new AtlasData.Animation(List.of("c", "a"), 10, false)))));
    private final RecordingGraphics graphics = RecordingGraphics.of(game);

    private TestNode hero(String ready) {
        return game.add("hero", "AnimatedSprite2D").set("atlas", ATLAS).script("""
                class Hero(pite.AnimatedSprite2D):
                    def _ready(self):
                        self.animation_looped.connect(lambda name: print("looped", name, pite.frame()))
                        self.animation_finished.connect(lambda name: print("finished", name, pite.frame()))
                """ + ready.indent(8));
    }

    /** The frames are told apart by their widths. */
    private double widthAfter(int frames) {
        game.step(frames);
        return graphics.quads().getFirst().right() - graphics.quads().getFirst().left();
    }

    @Test
    void autoplayShowsEachFrameForItsTimeAndLoops() {
        hero("").set("autoplay", "run");
        assertThat(List.of(widthAfter(5), widthAfter(1), widthAfter(6), widthAfter(6)))
                .containsExactly(2.0, 4.0, 6.0, 2.0);
        assertThat(game.console()).containsExactly("looped run 18");
    }

    @Test
    void oneThatDoesNotLoopHaltsOnItsLastFrame() {
        hero("self.play('die')");
        assertThat(widthAfter(60)).isEqualTo(2);
        assertThat(game.console()).containsExactly("finished die 12");
        assertThat(game.node("hero").bool(AnimatedSprites.PLAYING)).isFalse();
    }

    @Test
    void aNegativeSpeedPlaysBackwardAndTheLoopCanBeOverridden() {
        hero("self.speed_scale = -2\nself.play('run', False)");
        assertThat(List.of(widthAfter(1), widthAfter(2), widthAfter(30))).containsExactly(6.0, 4.0, 2.0);
        assertThat(game.console()).containsExactly("finished run 9");
    }

    @Test
    void aPauseHoldsIt() {
        hero("self.play('run')\npite.set_paused(True)");
        assertThat(widthAfter(9)).isEqualTo(2);
    }

    @Test
    void aMisspeltNameRaisesWithASuggestion() {
        hero("self.play('runn')");
        assertThat(game.messages()).singleElement().asString().contains("no animation \"runn\"", "\"run\"");
    }
}
