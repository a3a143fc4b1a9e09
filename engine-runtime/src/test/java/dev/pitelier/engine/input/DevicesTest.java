package dev.pitelier.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import org.junit.jupiter.api.Test;

class DevicesTest {
    private static TestGame printing(String expressions) {
        TestGame game = new TestGame()
                .action("left", "A", "PadLeft")
                .action("right", "D", "PadRight")
                .action("next", "WheelDown");
        game.add("node", "Node")
                .script("class Script(pite.Node):\n    def _process(self, delta):\n        print(" + expressions
                        + ")\n");
        return game;
    }

    @Test
    void eachPlayerHasTheirOwnStickAndTheFirstAlsoTheKeyboard() {
        TestGame game =
                printing("*[who.axis('left', 'right') for who in (pite.player(0), pite.player(1), pite.action)]");
        game.send(new InputEvent.Pad(1, Key.PAD_RIGHT, 0.25)).step(1).press("A").step(1);
        assertThat(game.console()).containsExactly("0.0 0.25 0.25", "-1.0 0.25 -0.75");
    }

    @Test
    void anActionIsReleasedWhenTheLastGamepadLetsGo() {
        TestGame game = printing("pite.action.held('left'), pite.action.released('left')");
        game.send(new InputEvent.Pad(0, Key.PAD_LEFT, 1))
                .send(new InputEvent.Pad(3, Key.PAD_LEFT, 1))
                .step(1);
        game.send(new InputEvent.Pad(0, Key.PAD_LEFT, 0))
                .step(1)
                .send(new InputEvent.Pad(3, Key.PAD_LEFT, 0))
                .step(1);
        assertThat(game.console()).containsExactly("True False", "True False", "False True");
    }

    @Test
    void theWheelPressesActionsAndFingersKeepTheirOrder() {
        TestGame game = printing("pite.action.pressed('next'), pite.touches()");
        game.send(new InputEvent.Wheel(0, 1))
                .send(new InputEvent.Touch(7, true, 1, 2))
                .send(new InputEvent.Touch(3, true, 3, 4));
        game.send(new InputEvent.Touch(7, true, 5, 6))
                .step(1)
                .send(new InputEvent.Touch(7, false, 5, 6))
                .step(1);
        assertThat(game.console()).containsExactly("True [Vec2(5, 6), Vec2(3, 4)]", "False [Vec2(3, 4)]");
    }
}
