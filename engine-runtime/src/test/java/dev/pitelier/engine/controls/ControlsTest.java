package dev.pitelier.engine.controls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private static final String REPORTS = """
            class Reporter(pite.Node2D):
                def _ready(self):
                    for name in ("pressed", "value_changed", "text_submitted"):
                        if hasattr(self, name):
                            getattr(self, name).connect(lambda *values: print(self.node_path, *values))
            """;

    private final TestGame game = new TestGame().module("res://reporter.py", "import pite\n" + REPORTS);
    private final TestNode hud = game.add("hud", "CanvasLayer");

    private static TestNode widget(TestNode parent, String id, String type) {
        return parent.add(id, type).script("res://reporter.py", "Reporter");
    }

    private TestGame click(double x, double y) {
        return game.mouse(x, y).press("MouseLeft").release("MouseLeft").step(1);
    }

    private TestGame tap(String... keys) {
        for (String key : keys) {
            game.press(key).release(key).step(1);
        }
        return game;
    }

    private TestGame push(Key... controls) {
        for (Key control : controls) {
            game.send(new InputEvent.Pad(1, control, 1))
                    .send(new InputEvent.Pad(1, control, 0))
                    .step(1);
        }
        return game;
    }

    private List<Double> box(String id) {
        Node node = game.node(id);
        return List.of(node.global().x(), node.global().y(), node.x(Controls.SIZE), node.y(Controls.SIZE));
    }

    @Test
    void aButtonFiresOnlyForPressAndReleaseBothInside() {
        game.add("camera", "Camera2D").at(5000, 0);
        widget(hud, "go", "Button").at(100, 0);
        click(740, 360);
        game.mouse(740, 360).press("MouseLeft").mouse(0, 0).release("MouseLeft").step(1);
        game.press("MouseLeft").mouse(740, 360).release("MouseLeft").step(1);
        game.node("go").set(Widgets.DISABLED, true);
        assertThat(click(740, 360).console()).containsExactly("go");
    }

    @Test
    void onlyTheTopmostControlTakesAClickAndAClickedButtonLeavesSpaceAlone() {
        widget(game.root(), "under", "Button").set("z_index", 5);
        widget(hud, "over", "Button");
        widget(hud, "covered", "Button").at(300, 0);
        hud.add("cover", "Panel").at(300, 0);
        click(640, 360);
        click(940, 360);
        assertThat(tap("Space", "Enter").console()).containsExactly("over");
    }

    @Test
    void anchorsFollowTheWindowAndPositionCountsFromThem() {
        hud.add("score", "Label").set("anchor", "top_right").at(-10, 10);
        hud.add("bar", "Panel")
                .set("anchor", "bottom_wide")
                .add("hint", "Label")
                .set("anchor", "left");
        game.step(1);
        assertThat(box("score")).containsExactly(580.0, -330.0, 100.0, 40.0);
        game.send(new InputEvent.Resize(1000, 360)).step(1);
        assertThat(box("score")).containsExactly(940.0, -330.0, 100.0, 40.0);
        assertThat(box("bar")).containsExactly(0.0, 260.0, 2000.0, 200.0);
        assertThat(box("hint")).containsExactly(-950.0, 260.0, 100.0, 40.0);
    }

    @Test
    void containersNestShareSpareRoomAndCloseGaps() {
        TestNode column = hud.add("column", "ColumnContainer")
                .set("size", 400, 300)
                .set("padding", 10.0)
                .set("spacing", 20.0)
                .set("justify", "start")
                .set("align", "stretch");
        column.add("title", "Label");
        TestNode row = column.add("row", "RowContainer");
        row.add("name", "Label");
        row.add("slider", "Slider").set("expand", true);
        game.step(1);
        assertThat(box("row")).containsExactly(0.0, -60.0, 380.0, 40.0);
        assertThat(box("slider")).containsExactly(56.0, -60.0, 268.0, 24.0);

        game.node("title").set(Nodes.VISIBLE, false);
        game.game().tree().queueFree(game.node("name"));
        game.step(1);
        assertThat(box("slider")).containsExactly(0.0, -120.0, 380.0, 24.0);
    }

    @Test
    void aMenuIsWorkedByKeysAndByAGamepad() {
        TestNode menu = hud.add("menu", "ColumnContainer");
        widget(menu, "play", "Button").set("autofocus", true);
        widget(menu, "load", "Button").set("disabled", true);
        widget(menu, "volume", "Slider").set("step", 0.1).set("value", 0.2);
        widget(menu, "quit", "Button");
        tap("Enter", "ArrowDown", "ArrowRight", "Tab", "Space");
        assertThat(push(Key.PAD_UP, Key.PAD_LEFT, Key.PAD_UP, Key.PAD_UP, Key.PAD_A)
                        .console())
                .containsExactly("play", "volume 0.3", "quit", "volume 0.2", "play");
    }

    @Test
    void aPauseMenuTakesTheFocusEachTimeItAppears() {
        TestNode menu = hud.add("menu", "Panel").set("visible", false).set("process_mode", "always");
        widget(menu, "resume", "Button").set("autofocus", true);
        for (boolean shown : List.of(false, true, false, true)) {
            game.node("menu").set(Nodes.VISIBLE, shown);
            game.game().tree().setPaused(shown);
            tap("Space");
        }
        assertThat(game.console()).containsExactly("resume", "resume");
    }

    @Test
    void aSliderFollowsADragPastItsEnd() {
        widget(hud, "volume", "Slider").set("max_value", 100.0).set("step", 5.0);
        game.mouse(684, 360)
                .press("MouseLeft")
                .mouse(2000, 0)
                .release("MouseLeft")
                .mouse(640, 360)
                .step(1);
        assertThat(game.console()).containsExactly("volume 75.0", "volume 100.0");
    }

    @Test
    void typingEditsAtTheCaretWithinTheLimitAndDoesNotSteerTheGame() {
        widget(hud, "name", "TextInput").set("max_length", 5);
        click(640, 360).send(new InputEvent.Typed("Zö😀\n😀\b")).press("W").step(1);
        assertThat(game.game().app().get(Input.class).key(Key.W).isHeld()).isFalse();
        tap("ArrowLeft").send(new InputEvent.Typed("abcdef"));
        assertThat(tap("Enter").console()).containsExactly("name Zöab😀");
    }

    @Test
    void askWaitsForEachAnswerInTurnFromKeysOrAGamepad() {
        game.add("quiz", "Node").script("""
                class Quiz(pite.Node):
                    async def _ready(self):
                        print(await pite.ask("Name?", "A"), await pite.ask("Initials?"))
                """);
        game.step(2).send(new InputEvent.Typed("da"));
        tap("Enter").step(1);
        push(Key.PAD_UP, Key.PAD_UP, Key.PAD_RIGHT, Key.PAD_DOWN, Key.PAD_RIGHT, Key.PAD_LEFT, Key.PAD_A);
        assertThat(game.console()).containsExactly("Ada Bz");
        assertThat(game.step(1).game().tree().size()).isEqualTo(3);
        assertThat(game.press("W").game().app().get(Input.class).key(Key.W).isHeld())
                .isTrue();
    }
}
