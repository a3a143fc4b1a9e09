package dev.pitelier.engine.controls;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Colors;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** Draws a panel, or the face of a button or text input: a rounded box, or a picture stretched as a nine-patch. */
class FacePainter implements Painter {
    private static final double HOVER_LIGHT = 0.14;
    private static final int HELD_SHADE = 0xc4c4c4ff;
    private static final int UNHOVERED_SHADE = 0xebebebff;

    final Node node;
    final Brushes brushes;
    private final Skin skin;
    private @Nullable Picture picture;

    FacePainter(Node node, Skin skin, Brushes brushes) {
        this.node = node;
        this.skin = skin;
        this.brushes = brushes;
    }

    @Override
    public boolean measure(Bounds out) {
        String texture = node.text(skin.texture());
        picture = texture.isEmpty() ? null : brushes.pictures().imageFor(node, texture);
        out.setCentered(node.x(Controls.SIZE), node.y(Controls.SIZE));
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        double width = Math.abs(node.x(Controls.SIZE));
        double height = Math.abs(node.y(Controls.SIZE));
        double radius = node.number(skin.cornerRadius());
        if (node.isA(Widgets.WIDGET)) {
            brushes.showState(canvas, node, 0, width, height, radius);
        }
        int color = picture == null ? node.color(Controls.COLOR) : Canvas.WHITE;
        if (node.isA(Widgets.BUTTON)) {
            color = responding(color);
        }
        if (picture == null) {
            brushes.box(canvas, 0, width, height, radius, color);
        } else {
            paintPatches(canvas, picture, width, height, color);
        }
    }

    /** A picture cannot be tinted brighter than it is, so it is a little dark until the mouse comes. */
    private int responding(int color) {
        if (node.bool(Widgets.DOWN)) {
            return Colors.multiply(color, HELD_SHADE);
        }
        if (node.bool(Widgets.HOVERED)) {
            return Colors.mix(color, color | 0xffffff00, HOVER_LIGHT);
        }
        return picture == null ? color : UNHOVERED_SHADE;
    }

    private void paintPatches(Canvas canvas, Picture source, double width, double height, int color) {
        double borderX = Math.max(0, Math.min(node.x(skin.border()), (source.width() - 1) / 2.0));
        double borderY = Math.max(0, Math.min(node.y(skin.border()), (source.height() - 1) / 2.0));
        double scale = Math.max(0, node.number(skin.borderScale()));
        double shownX = Math.min(borderX * scale, width / 2);
        double shownY = Math.min(borderY * scale, height / 2);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                canvas.picture(
                        source,
                        start(column, borderX, source.width()),
                        start(row, borderY, source.height()),
                        length(column, borderX, source.width()),
                        length(row, borderY, source.height()),
                        start(column, shownX, width) - width / 2,
                        start(row, shownY, height) - height / 2,
                        length(column, shownX, width),
                        length(row, shownY, height),
                        color,
                        0);
            }
        }
    }

    private static double start(int patch, double border, double whole) {
        return patch == 0 ? 0 : patch == 1 ? border : whole - border;
    }

    private static double length(int patch, double border, double whole) {
        return patch == 1 ? whole - 2 * border : border;
    }
}
