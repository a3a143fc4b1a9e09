package dev.pitelier.engine.controls;

import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a button's face and its caption. */
final class ButtonPainter extends FacePainter {
    private @Nullable TextLayout caption;

    ButtonPainter(Node node, Brushes brushes) {
        super(node, Widgets.BUTTON_SKIN, brushes);
    }

    @Override
    public boolean measure(Bounds out) {
        super.measure(out);
        caption = TextLayout.reusing(
                caption,
                brushes.fontOf(node),
                node.text(Widgets.BUTTON_TEXT),
                TextLayout.NO_WRAP,
                TextLayout.CENTER,
                1);
        double size = node.number(Controls.FONT_SIZE);
        out.setCentered(
                Math.max(2 * out.right, caption.width() * size), Math.max(2 * out.bottom, caption.height() * size));
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        super.paint(canvas);
        TextLayout text = Objects.requireNonNull(caption);
        double size = node.number(Controls.FONT_SIZE);
        brushes.fonts()
                .draw(
                        canvas,
                        text,
                        -text.width() * size / 2,
                        -text.height() * size / 2,
                        size,
                        node.color(Widgets.TEXT_COLOR));
    }
}
