package dev.pitelier.engine.controls;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** Works the widget that has the focus from the keyboard and gamepads. */
final class Steering {
    private static final double FIRST_REPEAT = 0.35;
    private static final double NEXT_REPEAT = 0.07;

    private final Focus focus;
    private final Typing typing;
    private @Nullable Key repeating;
    private double untilRepeat;
    private boolean shift;

    Steering(Focus focus, Typing typing) {
        this.focus = focus;
        this.typing = typing;
    }

    void take(InputEvent event) {
        Node widget = focus.holder();
        if (event instanceof InputEvent.KeyChange change && change.key() == Key.SHIFT) {
            shift = change.down();
        } else if (event instanceof InputEvent.KeyChange change && change.key() == Key.TAB && change.down()) {
            focus.tab(shift);
        } else if (event instanceof InputEvent.FocusLost) {
            shift = false;
            repeating = null;
        } else if (widget == null || !Widgets.isUsable(widget)) {
            repeating = null;
        } else if (event instanceof InputEvent.Typed typed && focus.wantsText()) {
            typing.type(widget, typed.text());
        } else if (event instanceof InputEvent.KeyChange change && change.down()) {
            repeating = press(widget, change.key()) ? change.key() : null;
            untilRepeat = FIRST_REPEAT;
        } else if (event instanceof InputEvent.KeyChange change) {
            repeating = change.key() == repeating ? null : repeating;
            release(widget, change.key());
        }
    }

    void advance(double seconds) {
        Node widget = focus.holder();
        untilRepeat -= seconds;
        if (repeating != null && widget != null && Widgets.isUsable(widget) && untilRepeat <= 0) {
            untilRepeat = NEXT_REPEAT;
            repeating = press(widget, repeating) ? repeating : null;
        }
    }

    /** Returns whether holding the key should repeat it. */
    private boolean press(Node widget, Key key) {
        if (focus.wantsText() && typing.press(widget, key)) {
            return true;
        }
        int x = key == Key.LEFT || key == Key.PAD_LEFT ? -1 : key == Key.RIGHT || key == Key.PAD_RIGHT ? 1 : 0;
        int y = key == Key.UP || key == Key.PAD_UP ? -1 : key == Key.DOWN || key == Key.PAD_DOWN ? 1 : 0;
        if (x != 0 && widget.isA(Widgets.SLIDER)) {
            Sliding.nudge(widget, x);
            return true;
        }
        if (x != 0 || y != 0) {
            focus.move(widget, x, y);
        } else if (focus.wantsText() && (key == Key.ENTER || key == Key.PAD_A)) {
            widget.emit(Widgets.TEXT_SUBMITTED, widget.text(Widgets.INPUT_TEXT));
        } else if (focus.wantsText() && (key == Key.ESCAPE || key == Key.PAD_START)) {
            focus.tab(false);
        } else if (widget.isA(Widgets.BUTTON) && accepts(key)) {
            widget.set(Widgets.DOWN, true);
        }
        return false;
    }

    /** A button fires as its key comes up, so that the press does not also act in the game that it resumes. */
    private static void release(Node widget, Key key) {
        if (widget.isA(Widgets.BUTTON) && accepts(key) && widget.bool(Widgets.DOWN)) {
            widget.set(Widgets.DOWN, false);
            widget.emit(Widgets.PRESSED);
        }
    }

    private static boolean accepts(Key key) {
        return key == Key.ENTER || key == Key.SPACE || key == Key.PAD_A;
    }
}
