package dev.pitelier.engine.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.tree.Nodes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewTest {
    private final TestGame game = new TestGame();
    private final RecordingGraphics graphics = RecordingGraphics.of(game);

    private RecordingGraphics.Quad square() {
        return graphics.quads().getFirst();
    }

    private void addSquare() {
        game.add("square", "Sprite2D").set("texture", RecordingGraphics.SQUARE);
    }

    @ParameterizedTest
    @CsvSource({"expand, 1, 40, 1", "keep, 1, 40, 5", "integer, 1, 32, 5", "integer, 1.25, 48, 5", "none, 2, 32, 1"})
    void eachStretchModeScalesInItsOwnWay(String mode, double ratio, double side, int quadsWithBars) {
        addSquare();
        graphics.width = (int) (4000 * ratio);
        graphics.height = (int) (1800 * ratio);
        game.option("display.stretch", mode)
                .send(new InputEvent.Resize(4000, 1800, ratio))
                .step(1);
        assertThat(square().right() - square().left()).isEqualTo(side);
        assertThat(graphics.quads()).hasSize(quadsWithBars);
    }

    @Test
    void screenToWorldUndoesTheCameraAndTheWindowAsSoonAsTheyChange() {
        game.add("camera", "Camera2D").at(100, 50).set("zoom", 2.0).script("""
                class Eye(pite.Camera2D):
                    def _process(self, delta):
                        print(pite.screen_to_world((0, 0)), pite.world_to_screen((110, 50)))
                        self.position.x += 1
                        print(pite.screen_to_world((320, 180)))
                """);
        assertThat(game.send(new InputEvent.Resize(640, 360)).step(1).console())
                .containsExactly("Vec2(-220, -130) Vec2(330, 180)", "Vec2(101, 50)");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void smoothingCoversMostOfTheWayInItsTimeAtAnyFrameRate(int fps) {
        addSquare();
        game.fps(fps).add("camera", "Camera2D").set("smoothing", 0.5);
        game.step(1).node("camera").set(Nodes.POSITION, 400, 0);
        game.step(fps / 2);
        assertThat(640 - square().centerX()).isEqualTo(380);
    }

    @Test
    void limitsKeepTheViewInsideALevelAndCentreASmallOne() {
        addSquare();
        game.add("camera", "Camera2D").at(-500, 900).set("limited", true).set("limit_max", 5000, 200);
        game.step(1);
        assertThat(List.of(square().centerX(), square().centerY())).containsExactly(0.0, 260.0);
    }

    @Test
    void aScriptSwitchesCamerasAndAShakeMovesOnlyThePictureForAWhile() {
        addSquare();
        game.add("first", "Camera2D");
        game.add("second", "Camera2D").at(100, 0).script("""
                class Eye(pite.Camera2D):
                    def _ready(self):
                        print(self.is_current())
                        self.make_current()
                        self.shake(30, 0.5)

                    def _process(self, delta):
                        assert pite.screen_to_world((640, 360)) == (100, 0)
                """);
        Set<Double> places = new HashSet<>();
        for (int frame = 0; frame < 31; frame++) {
            game.step(1);
            places.add(square().centerX());
        }
        assertThat(places).hasSizeGreaterThan(8).allMatch(x -> Math.abs(x - 540) <= 30);
        assertThat(square().centerX()).isEqualTo(540);
        assertThat(game.console()).containsExactly("False");
    }

    @Test
    void aBackgroundNodeOverridesTheProjectsColourWhileVisible() {
        game.option("display.background", "#102030").add("sky", "Background2D").set("color", "#405060");
        game.step(1);
        assertThat(graphics.background).isEqualTo(0x405060ff);
        game.node("sky").set(Nodes.VISIBLE, false);
        game.step(1);
        assertThat(graphics.background).isEqualTo(0x102030ff);
    }
}
