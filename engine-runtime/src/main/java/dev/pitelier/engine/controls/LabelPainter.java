package dev.pitelier.engine.controls;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a label. Its text is laid out again only when the text, font or width has changed. */
final class LabelPainter implements Painter {

    private final Node node;
    private final Brushes brushes;
    private @Nullable TextLayout layout;
    private double left;
    private double top;

    LabelPainter(Node node, Brushes brushes) {
        this.node = node;
        this.brushes = brushes;
    }

    @Override
    public boolean measure(Bounds out) {
        double size = Math.max(0, node.number(Controls.FONT_SIZE));
        double width = node.x(Controls.SIZE);
        double height = node.y(Controls.SIZE);
        double alignment = fractionOf(node.text(Controls.ALIGN));
        layout = TextLayout.reusing(
                layout,
                brushes.fontOf(node),
                node.text(Controls.LABEL_TEXT),
                node.bool(Controls.WRAP) && size > 0 ? width / size : TextLayout.NO_WRAP,
                alignment,
                node.number(Controls.LINE_SPACING));
        left = (width - layout.width() * size) * alignment - width / 2;
        top = (height - layout.height() * size) * fractionOf(node.text(Controls.VERTICAL_ALIGN)) - height / 2;
        out.setCentered(width, height);
        double outline = Math.max(0, node.number(Controls.OUTLINE_SIZE));
        out.include(left - outline, top - outline);
        out.include(left + layout.width() * size + outline, top + layout.height() * size + outline);
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        TextLayout text = Objects.requireNonNull(layout);
        double size = node.number(Controls.FONT_SIZE);
        double outline = node.number(Controls.OUTLINE_SIZE);
        if (outline > 0) {
            brushes.fonts().drawOutline(canvas, text, left, top, size, outline, node.color(Controls.OUTLINE_COLOR));
        }
        brushes.fonts().draw(canvas, text, left, top, size, node.color(Controls.COLOR));
    }

    private static double fractionOf(String alignment) {
        return switch (alignment) {
            case "left", "top" -> TextLayout.LEFT;
            case "right", "bottom" -> TextLayout.RIGHT;
            default -> TextLayout.CENTER;
        };
    }
}
