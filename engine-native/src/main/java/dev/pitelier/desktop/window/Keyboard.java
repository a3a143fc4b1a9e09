package dev.pitelier.desktop.window;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Turns GLFW's keys, which name places on a US keyboard as ours do, into the engine's events. */
final class Keyboard {
    private final Consumer<InputEvent> events;
    private final Runnable toggleFullScreen;

    /** Both Shift keys are one to a game, which must see it held until the last is let go. */
    private final Set<Integer> held = new HashSet<>();

    Keyboard(Consumer<InputEvent> events, Runnable toggleFullScreen) {
        this.events = events;
        this.toggleFullScreen = toggleFullScreen;
    }

    void key(int code, int action, int modifiers) {
        boolean altEnter = code == GLFW.GLFW_KEY_ENTER && (modifiers & GLFW.GLFW_MOD_ALT) != 0;
        if (action == GLFW.GLFW_PRESS && (code == GLFW.GLFW_KEY_F11 || altEnter)) {
            toggleFullScreen.run();
            return;
        }
        if (action != GLFW.GLFW_RELEASE && code == GLFW.GLFW_KEY_BACKSPACE) {
            events.accept(new InputEvent.Typed("\b"));
        }
        Key key = keyOf(code);
        if (key != null && (action == GLFW.GLFW_RELEASE ? held.remove(code) : held.add(code))) {
            events.accept(new InputEvent.KeyChange(key, held.stream().anyMatch(other -> keyOf(other) == key)));
        }
    }

    void mouseButton(int button, int action) {
        Key key = switch (button) {
            case GLFW.GLFW_MOUSE_BUTTON_LEFT -> Key.MOUSE_LEFT;
            case GLFW.GLFW_MOUSE_BUTTON_RIGHT -> Key.MOUSE_RIGHT;
            case GLFW.GLFW_MOUSE_BUTTON_MIDDLE -> Key.MOUSE_MIDDLE;
            default -> null;
        };
        if (key != null) {
            events.accept(new InputEvent.KeyChange(key, action == GLFW.GLFW_PRESS));
        }
    }

    private static @Nullable Key keyOf(int code) {
        if ((code >= GLFW.GLFW_KEY_A && code <= GLFW.GLFW_KEY_Z)
                || (code >= GLFW.GLFW_KEY_0 && code <= GLFW.GLFW_KEY_9)) {
            return Key.named(Character.toString(code));
        }
        if (code >= GLFW.GLFW_KEY_KP_0 && code <= GLFW.GLFW_KEY_KP_9) {
            return Key.named(Integer.toString(code - GLFW.GLFW_KEY_KP_0));
        }
        return switch (code) {
            case GLFW.GLFW_KEY_LEFT -> Key.LEFT;
            case GLFW.GLFW_KEY_RIGHT -> Key.RIGHT;
            case GLFW.GLFW_KEY_UP -> Key.UP;
            case GLFW.GLFW_KEY_DOWN -> Key.DOWN;
            case GLFW.GLFW_KEY_SPACE -> Key.SPACE;
            case GLFW.GLFW_KEY_ENTER, GLFW.GLFW_KEY_KP_ENTER -> Key.ENTER;
            case GLFW.GLFW_KEY_ESCAPE -> Key.ESCAPE;
            case GLFW.GLFW_KEY_TAB -> Key.TAB;
            case GLFW.GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
            case GLFW.GLFW_KEY_LEFT_SHIFT, GLFW.GLFW_KEY_RIGHT_SHIFT -> Key.SHIFT;
            case GLFW.GLFW_KEY_LEFT_CONTROL, GLFW.GLFW_KEY_RIGHT_CONTROL -> Key.CONTROL;
            case GLFW.GLFW_KEY_LEFT_ALT, GLFW.GLFW_KEY_RIGHT_ALT -> Key.ALT;
            default -> null;
        };
    }
}
