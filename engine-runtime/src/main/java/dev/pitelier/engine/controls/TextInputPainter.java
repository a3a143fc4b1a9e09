package dev.pitelier.engine.controls;

import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Colors;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws as much of a text input's line as fits, or its placeholder, and the caret. */
final class TextInputPainter extends FacePainter {
    private static final int HINT_SHADE = 0xffffff70;
    private static final double CARET_WIDTH = 1.5;

    private final Typing typing;
    private @Nullable TextLayout shown;
    private double caretOffset;

    TextInputPainter(Node node, Brushes brushes, Typing typing) {
        super(node, Widgets.INPUT_SKIN, brushes);
        this.typing = typing;
    }

    @Override
    public boolean measure(Bounds out) {
        TextLayout whole = typing.layoutOf(node);
        int first = typing.firstShown(node, whole);
        caretOffset = whole.offsetOf(typing.caret(node)) - whole.offsetOf(first);
        String text = node.text(Widgets.INPUT_TEXT);
        text = (text.isEmpty() ? node.text(Widgets.PLACEHOLDER) : text.substring(first)).replace('\n', ' ');
        int end = line(text).indexAt(Typing.room(node));
        shown = line(text.substring(0, end));
        return super.measure(out);
    }

    @Override
    public void paint(Canvas canvas) {
        super.paint(canvas);
        TextLayout text = Objects.requireNonNull(shown);
        double size = node.number(Controls.FONT_SIZE);
        double left = Typing.MARGIN - node.x(Controls.SIZE) / 2;
        double top = -text.height() * size / 2;
        int color = node.color(Widgets.TEXT_COLOR);
        boolean isHint = node.text(Widgets.INPUT_TEXT).isEmpty();
        brushes.fonts().draw(canvas, text, left, top, size, isHint ? Colors.multiply(color, HINT_SHADE) : color);
        if (node.bool(Widgets.FOCUSED) && typing.isCaretLit()) {
            canvas.line(left + caretOffset * size, top, left + caretOffset * size, -top, CARET_WIDTH, color);
        }
    }

    private TextLayout line(String text) {
        return TextLayout.reusing(shown, brushes.fontOf(node), text, TextLayout.NO_WRAP, TextLayout.LEFT, 1);
    }
}
