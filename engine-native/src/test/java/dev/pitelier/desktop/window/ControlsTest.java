package dev.pitelier.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class ControlsTest {
    private final List<InputEvent> events = new ArrayList<>();

    @Test
    void shiftIsHeldUntilBothAreLetGo() {
        Keyboard keyboard = new Keyboard(events::add, () -> {});
        keyboard.key(GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_PRESS, 0);
        keyboard.key(GLFW.GLFW_KEY_RIGHT_SHIFT, GLFW.GLFW_PRESS, 0);
        keyboard.key(GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_RELEASE, 0);
        assertThat(events).containsOnly(new InputEvent.KeyChange(Key.SHIFT, true));

        keyboard.key(GLFW.GLFW_KEY_RIGHT_SHIFT, GLFW.GLFW_RELEASE, 0);

        assertThat(events).endsWith(new InputEvent.KeyChange(Key.SHIFT, false));
    }

    @Test
    void aGamepadUnpluggedInMidPressLetsGo() {
        Gamepads gamepads = new Gamepads();
        GLFWGamepadState pad = GLFWGamepadState.create()
                .buttons(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) GLFW.GLFW_PRESS)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, -0.6f)
                .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, 0.1f);

        gamepads.report(1, pad, events::add);
        gamepads.report(1, pad, events::add);
        gamepads.report(1, null, events::add);

        assertThat(events)
                .containsExactly(
                        new InputEvent.Pad(1, Key.PAD_A, 1),
                        new InputEvent.Pad(1, Key.PAD_LEFT, 0.5),
                        new InputEvent.Pad(1, Key.PAD_A, 0),
                        new InputEvent.Pad(1, Key.PAD_LEFT, 0));
    }
}
