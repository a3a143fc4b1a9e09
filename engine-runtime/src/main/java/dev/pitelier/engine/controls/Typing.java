package dev.pitelier.engine.controls;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Node;

/** Edits the text input that has the focus. With a gamepad, up and down turn a letter as on an arcade machine. */
final class Typing {
    /** The gap between an input's edge and its text. */
    static final double MARGIN = 10;

    private static final String WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 abcdefghijklmnopqrstuvwxyz";

    private final Fonts fonts;
    private final Drawing drawing;
    private int caret;
    private double restingSeconds;

    Typing(App app) {
        fonts = app.get(Fonts.class);
        drawing = app.get(Drawing.class);
    }

    /** The caret's index in an input's text, which a script may have shortened. */
    int caret(Node input) {
        return input.bool(Widgets.FOCUSED) ? Math.min(caret, text(input).length()) : 0;
    }

    boolean isCaretLit() {
        return restingSeconds - Math.floor(restingSeconds) < 0.6;
    }

    void advance(double seconds) {
        restingSeconds += seconds;
    }

    TextLayout layoutOf(Node input) {
        return new TextLayout(
                fonts.fontFor(input, input.text(Controls.FONT)), text(input), TextLayout.NO_WRAP, TextLayout.LEFT, 1);
    }

    /** The first character that shows, chosen so that the caret does. */
    int firstShown(Node input, TextLayout layout) {
        double hidden = layout.offsetOf(caret(input)) - room(input);
        return hidden > 0 ? Math.min(caret(input), layout.indexAt(hidden + 0.5)) : 0;
    }

    /** The width for text, in ems. */
    static double room(Node input) {
        return (input.x(Controls.SIZE) - 2 * MARGIN) / input.number(Controls.FONT_SIZE);
    }

    void moveCaret(Node input, int index) {
        caret = index;
        restingSeconds = 0;
        drawing.refresh(input);
    }

    /** Puts the caret at an x in the input's own space. */
    void click(Node input, double x) {
        TextLayout layout = layoutOf(input);
        double ems = (x + input.x(Controls.SIZE) / 2 - MARGIN) / input.number(Controls.FONT_SIZE);
        moveCaret(input, layout.indexAt(layout.offsetOf(firstShown(input, layout)) + ems));
    }

    void type(Node input, String typed) {
        for (int i = 0;
                i < typed.length() && input.bool(Widgets.FOCUSED);
                i += Character.charCount(typed.codePointAt(i))) {
            int character = typed.codePointAt(i);
            if (character == '\b') {
                replace(input, beforeCaret(input), "");
            } else if (character >= ' '
                    && text(input).codePointCount(0, text(input).length()) < input.integer(Widgets.MAX_LENGTH)) {
                replace(input, caret(input), typed.substring(i, i + Character.charCount(character)));
            }
        }
    }

    /** Returns whether the key means something in a text input. */
    boolean press(Node input, Key key) {
        String text = text(input);
        int at = caret(input);
        switch (key) {
            case LEFT -> moveCaret(input, beforeCaret(input));
            case RIGHT -> moveCaret(input, at == text.length() ? at : at + Character.charCount(text.codePointAt(at)));
            case PAD_LEFT, PAD_B -> type(input, "\b");
            case PAD_RIGHT -> type(input, "A");
            case PAD_UP, PAD_DOWN -> {
                int turned = at == 0 ? 0 : WHEEL.indexOf(text.charAt(at - 1)) + (key == Key.PAD_UP ? 1 : -1);
                replace(input, beforeCaret(input), String.valueOf(WHEEL.charAt(Math.floorMod(turned, WHEEL.length()))));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private int beforeCaret(Node input) {
        int at = caret(input);
        return at == 0 ? 0 : at - Character.charCount(text(input).codePointBefore(at));
    }

    /** Replaces what lies between an index and the caret. */
    private void replace(Node input, int from, String with) {
        String old = text(input);
        String text = old.substring(0, from) + with + old.substring(caret(input));
        moveCaret(input, from + with.length());
        if (!text.equals(old)) {
            input.set(Widgets.INPUT_TEXT, text);
            input.emit(Widgets.TEXT_CHANGED, text);
        }
    }

    private static String text(Node input) {
        return input.text(Widgets.INPUT_TEXT);
    }
}
