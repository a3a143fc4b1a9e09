package dev.pitelier.desktop.window;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Polls the gamepads, one to a player, and passes on what changed. An unplugged one reads as all up. */
public final class Gamepads {
    private static final int PLAYERS = 4;
    private static final int NONE = -1;

    /** A stick at rest is never quite centred. */
    private static final double DEAD_ZONE = 0.2;

    /** Strengths come in steps, so that a trembling thumb does not fill a replay. */
    private static final int STEPS = 32;

    private record Control(Key key, int button, int axis, int sign) {}

    private static final List<Control> CONTROLS = List.of(
            new Control(Key.PAD_A, GLFW.GLFW_GAMEPAD_BUTTON_A, NONE, 0),
            new Control(Key.PAD_B, GLFW.GLFW_GAMEPAD_BUTTON_B, NONE, 0),
            new Control(Key.PAD_X, GLFW.GLFW_GAMEPAD_BUTTON_X, NONE, 0),
            new Control(Key.PAD_Y, GLFW.GLFW_GAMEPAD_BUTTON_Y, NONE, 0),
            new Control(Key.PAD_L, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, 1),
            new Control(Key.PAD_R, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1),
            new Control(Key.PAD_SELECT, GLFW.GLFW_GAMEPAD_BUTTON_BACK, NONE, 0),
            new Control(Key.PAD_START, GLFW.GLFW_GAMEPAD_BUTTON_START, NONE, 0),
            new Control(Key.PAD_UP, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, -1),
            new Control(Key.PAD_DOWN, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y, 1),
            new Control(Key.PAD_LEFT, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, -1),
            new Control(Key.PAD_RIGHT, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 1),
            new Control(Key.PAD_AIM_LEFT, NONE, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, -1),
            new Control(Key.PAD_AIM_RIGHT, NONE, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X, 1),
            new Control(Key.PAD_AIM_UP, NONE, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y, -1),
            new Control(Key.PAD_AIM_DOWN, NONE, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y, 1));

    private final GLFWGamepadState state = new GLFWGamepadState(BufferUtils.createByteBuffer(GLFWGamepadState.SIZEOF));
    private final double[] strengths = new double[PLAYERS * CONTROLS.size()];

    public void poll(Consumer<InputEvent> events) {
        for (int player = 0; player < PLAYERS; player++) {
            report(player, GLFW.glfwGetGamepadState(GLFW.GLFW_JOYSTICK_1 + player, state) ? state : null, events);
        }
    }

    void report(int player, @Nullable GLFWGamepadState pad, Consumer<InputEvent> events) {
        for (int i = 0; i < CONTROLS.size(); i++) {
            double strength = pad == null ? 0 : strengthOf(CONTROLS.get(i), pad);
            if (strengths[player * CONTROLS.size() + i] != strength) {
                strengths[player * CONTROLS.size() + i] = strength;
                events.accept(new InputEvent.Pad(player, CONTROLS.get(i).key, strength));
            }
        }
    }

    private static double strengthOf(Control control, GLFWGamepadState pad) {
        if (control.button != NONE && pad.buttons(control.button) == GLFW.GLFW_PRESS) {
            return 1;
        }
        double push = control.axis == NONE ? 0 : (pad.axes(control.axis) * control.sign - DEAD_ZONE) / (1 - DEAD_ZONE);
        return Math.round(Math.max(0, push) * STEPS) / (double) STEPS;
    }
}
