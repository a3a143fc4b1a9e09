package dev.pitelier.engine.streaming;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.lights.LightMap;
import dev.pitelier.engine.tilemap.Chunk;

/** Adds a world's light to the light map, so that it falls on sprites too, and mixes with other lights. */
final class GlowPainter implements Painter {
    private final World world;
    private final LightMap map;
    private final Bounds visible = new Bounds();
    private final ChunkRange range = new ChunkRange();

    GlowPainter(World world, LightMap map) {
        this.world = world;
        this.map = map;
    }

    @Override
    public boolean measure(Bounds out) {
        out.setEverywhere();
        return true;
    }

    @Override
    public void paint(Canvas canvas) {
        if (!map.isOpen() || !canvas.visibleArea(visible)) {
            return;
        }
        double width = Chunk.SIDE * world.tiles.cellWidth;
        double height = Chunk.SIDE * world.tiles.cellHeight;
        range.cover(visible, world.tiles, Reach.MAX_VIEW + 2);
        canvas.setBlend(BlendMode.ADD);
        canvas.setTint(Canvas.WHITE);
        for (int row = range.top; row <= range.bottom; row++) {
            for (int column = range.left; column <= range.right; column++) {
                WorldChunk chunk = world.loadedAt(column, row);
                Picture light = chunk == null || chunk.look == null ? null : chunk.look.light;
                if (light != null) {
                    canvas.stamp(light, column * width, row * height, width, height, Canvas.WHITE);
                } else if (chunk != null && chunk.failed) {
                    // Its mark must show in the dark too.
                    canvas.rectangle(column * width, row * height, width, height, Canvas.WHITE);
                }
            }
        }
    }

    @Override
    public Pass pass() {
        return Pass.LIGHTS;
    }
}
