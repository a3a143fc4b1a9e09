package dev.pitelier.engine.controls;

import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Colors;
import dev.pitelier.engine.graphics.RoundedBoxes;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.text.OutlineFont;
import dev.pitelier.engine.tree.Node;

/** What the painters of controls share. */
record Brushes(Fonts fonts, Pictures pictures, RoundedBoxes boxes) {
    /** How far the ring around a widget with the focus reaches. */
    static final double RING = 3;

    private static final int RING_COLOR = 0xe0f2feff;
    private static final int FADED = 0xffffff70;

    OutlineFont fontOf(Node control) {
        return fonts.fontFor(control, control.text(Controls.FONT));
    }

    /** Fills a box that is centred on the x axis. */
    void box(Canvas canvas, double centerX, double width, double height, double radius, int color) {
        if (width > 0 && height > 0) {
            boxes.fill(canvas, centerX - width / 2, -height / 2, width, height, radius, color);
        }
    }

    /** Fades all that follows if the widget is disabled, and rings a box if it has the focus. */
    void showState(Canvas canvas, Node widget, double centerX, double width, double height, double radius) {
        if (widget.bool(Widgets.DISABLED)) {
            canvas.setTint(Colors.multiply(canvas.tint(), FADED));
        } else if (widget.bool(Widgets.FOCUSED)) {
            box(canvas, centerX, width + 2 * RING, height + 2 * RING, radius > 0 ? radius + RING : 0, RING_COLOR);
        }
    }
}
