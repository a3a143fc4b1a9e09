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

    /** The window has this size, in the pixels that mouse positions use. */
    record Resize(double width, double height) implements InputEvent {}
}
