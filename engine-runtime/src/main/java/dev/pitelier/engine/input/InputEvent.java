package dev.pitelier.engine.input;

/** Something that the player or the window did. Events apply, in order, at the start of the next frame. */
public sealed interface InputEvent {
    /** A key or button went down or up. Repeats of the same state are ignored. */
    record KeyChange(Key key, boolean down) implements InputEvent {}

    /** The mouse or a finger is here, in window pixels from the top-left corner. */
    record MouseMove(double x, double y) implements InputEvent {}

    /** The wheel turned by this many notches; positive is down and right. */
    record Wheel(double x, double y) implements InputEvent {}

    /** The window lost the keyboard, so every key is up. */
    record FocusLost() implements InputEvent {}

    /**
     * The window has this size, in the pixels that mouse positions use.
     *
     * @param pixelRatio the device's pixels to each of those
     */
    record Resize(double width, double height, double pixelRatio) implements InputEvent {
        public Resize(double width, double height) {
            this(width, height, 1);
        }
    }

    /** The player typed text, as the keyboard's layout spells it. A backspace is {@code \b}. */
    record Typed(String text) implements InputEvent {}

    /** A finger is on the screen here, in window pixels, or has lifted. */
    record Touch(int finger, boolean down, double x, double y) implements InputEvent {}

    /** A control of one player's gamepad, counted from 0, is pushed this far, from 0 to 1. */
    record Pad(int player, Key key, double strength) implements InputEvent {}
}
