package dev.pitelier.engine.controls;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.tree.Node;

/** Draws a progress bar, or a slider as a thin one with a knob. */
record GaugePainter(Node node, Gauge gauge, Brushes brushes) implements Painter {
    private static final double MAX_RADIUS = 6;
    private static final double TRACK_SHARE = 0.3;
    private static final double RESTING_KNOB = 0.8;

    @Override
    public boolean measure(Bounds out) {
        out.setCentered(node.x(Controls.SIZE), node.y(Controls.SIZE));
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        double width = node.x(Controls.SIZE);
        double height = node.y(Controls.SIZE);
        if (!node.isA(Widgets.SLIDER)) {
            paintTrack(canvas, width, height, width * gauge.fractionOf(node));
            return;
        }
        double knobX = (gauge.fractionOf(node) - 0.5) * Sliding.travel(node);
        double knob = height * (node.bool(Widgets.HOVERED) || node.bool(Widgets.DOWN) ? 1 : RESTING_KNOB);
        brushes.showState(canvas, node, 0, width, height * TRACK_SHARE, MAX_RADIUS);
        paintTrack(canvas, width, height * TRACK_SHARE, knobX + width / 2);
        brushes.box(canvas, knobX, knob, knob, knob, node.color(Widgets.TEXT_COLOR));
    }

    private void paintTrack(Canvas canvas, double width, double height, double filled) {
        brushes.box(canvas, 0, width, height, MAX_RADIUS, node.color(Controls.COLOR));
        brushes.box(canvas, (filled - width) / 2, filled, height, MAX_RADIUS, node.color(gauge.fillColor()));
    }
}
