package dev.pitelier.engine.physics;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Draws every shape on screen as a hairline, when the author asks to see them. */
final class Outlines implements Consumer<Canvas> {
    private static final int AREA_COLOR = 0x4ade80ff;
    private static final int FIXED_COLOR = 0x38bdf8ff;
    private static final int MOVING_COLOR = 0xfb923cff;

    private final Space space;
    private final Drawing drawing;
    private final Bounds visible = new Bounds();
    private final List<Shape> shapes = new ArrayList<>();

    Outlines(App app) {
        space = app.get(Space.class);
        drawing = app.get(Drawing.class);
        drawing.overlay(this);
    }

    /** Drawing may be skipped and so must change nothing: the shapes are those of the last tick. */
    @Override
    public void accept(Canvas canvas) {
        if (!drawing.showsColliders() || !canvas.visibleArea(visible)) {
            return;
        }
        space.solids.search(visible.left, visible.top, visible.right, visible.bottom, -1, shapes);
        space.sensors.search(visible.left, visible.top, visible.right, visible.bottom, -1, shapes);
        for (int i = 0; i < shapes.size(); i++) {
            outline(canvas, shapes.get(i).hull, colorOf(shapes.get(i).collider));
        }
        shapes.clear();
    }

    private static int colorOf(Collider collider) {
        return switch (collider.kind) {
            case AREA -> AREA_COLOR;
            case STATIC, TERRAIN -> FIXED_COLOR;
            case CHARACTER, RIGID -> MOVING_COLOR;
        };
    }

    private static void outline(Canvas canvas, Hull hull, int color) {
        double radius = hull.radius();
        if (hull.corners() == 1) {
            canvas.arc(hull.x(0), hull.y(0), radius, 0, 2 * Math.PI, 0, color);
            return;
        }
        for (int to = 0, from = hull.corners() - 1; to < hull.corners(); from = to++) {
            double along = radius == 0 ? 0 : PortableMath.atan2(hull.y(to) - hull.y(from), hull.x(to) - hull.x(from));
            double outX = PortableMath.sin(along) * radius;
            double outY = -PortableMath.cos(along) * radius;
            canvas.line(hull.x(from) + outX, hull.y(from) + outY, hull.x(to) + outX, hull.y(to) + outY, 0, color);
            if (radius > 0) {
                canvas.arc(hull.x(to), hull.y(to), radius, along - Math.PI / 2, along + Math.PI / 2, 0, color);
            }
        }
    }
}
