package dev.pitelier.engine.lights;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Colors;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** Adds one light to the light map. */
final class LightPainter implements Painter {
    private final Node node;
    private final LightMap map;
    private final Pictures pictures;
    private @Nullable Picture shape;

    LightPainter(Node node, LightMap map, Pictures pictures) {
        this.node = node;
        this.map = map;
        this.pictures = pictures;
    }

    @Override
    public boolean measure(Bounds out) {
        String texture = node.text(Lights.TEXTURE);
        shape = texture.isEmpty() ? null : pictures.imageFor(node, texture);
        out.setCentered(2 * node.number(Lights.RADIUS), 2 * node.number(Lights.RADIUS));
        return node.number(Lights.RADIUS) > 0;
    }

    @Override
    public void paint(Canvas canvas) {
        if (!map.isOpen()) {
            return;
        }
        Picture picture = shape == null ? map.falloff(canvas.graphics()) : shape;
        double scale = 2 * node.number(Lights.RADIUS) / Math.max(picture.width(), picture.height());
        double width = picture.width() * scale;
        double height = picture.height() * scale;
        canvas.setBlend(BlendMode.ADD);
        canvas.setSmooth(true);
        // A colour cannot be brighter than white, so a brighter light is drawn several times.
        for (double left = Math.min(Lights.MAX_ENERGY, node.number(Lights.ENERGY)); left > 0; left--) {
            int color = Colors.multiply(node.color(Lights.COLOR), 0xffffff00 | (int) (Math.min(1, left) * 255));
            canvas.picture(picture, -width / 2, -height / 2, width, height, color);
        }
    }

    @Override
    public Pass pass() {
        return Pass.LIGHTS;
    }
}
