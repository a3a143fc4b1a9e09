package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;

/** Draws the cells of one layer that are on screen, row by row, so that a tall tile covers those behind it. */
final class LayerPainter implements Painter {
    private final Node node;
    private final TileLayer layer;
    private final int index;
    private final Pictures pictures;
    private final Clock clock;
    private final Bounds visible = new Bounds();

    LayerPainter(Node node, TileLayer layer, int index, Pictures pictures, Clock clock) {
        this.node = node;
        this.layer = layer;
        this.index = index;
        this.pictures = pictures;
        this.clock = clock;
    }

    @Override
    public int zIndex(int ofNode) {
        return ofNode + index;
    }

    @Override
    public boolean measure(Bounds out) {
        TileSet tiles = layer.tiles;
        Chunks chunks = layer.chunks;
        tiles.findPictures(pictures, node);
        double width = Chunk.SIDE * tiles.cellWidth;
        double height = Chunk.SIDE * tiles.cellHeight;
        Value.Vec offset = layer.data.offset();
        out.set(
                offset.x() + chunks.left * width,
                offset.y() + chunks.top * height - overhang(tiles.cellHeight),
                offset.x() + (chunks.right + 1) * width + overhang(tiles.cellWidth),
                offset.y() + (chunks.bottom + 1) * height);
        return layer.data.visible() && !chunks.all().isEmpty();
    }

    @Override
    public void paint(Canvas canvas) {
        if (!canvas.visibleArea(visible)) {
            return;
        }
        TileSet tiles = layer.tiles;
        Chunks chunks = layer.chunks;
        Value.Vec offset = layer.data.offset();
        int left = cellAt(
                visible.left - offset.x() - overhang(tiles.cellWidth), tiles.cellWidth, chunks.left, chunks.right);
        int right = cellAt(visible.right - offset.x(), tiles.cellWidth, chunks.left, chunks.right);
        int top = cellAt(visible.top - offset.y(), tiles.cellHeight, chunks.top, chunks.bottom);
        int bottom = cellAt(
                visible.bottom - offset.y() + overhang(tiles.cellHeight), tiles.cellHeight, chunks.top, chunks.bottom);
        if ((right - (double) left) * (bottom - (double) top)
                > 4.0 * chunks.all().size() * Chunk.SIDE * Chunk.SIDE) {
            // Zoomed far out over a sparse map, it is quicker to visit the chunks than the cells on screen.
            for (int i = 0; i < chunks.all().size(); i++) {
                Chunk chunk = chunks.all().get(i);
                for (int row = 0; row < Chunk.SIDE; row++) {
                    paintRow(canvas, chunk, chunk.row * Chunk.SIDE + row, left, right);
                }
            }
            return;
        }
        for (int row = top; row <= bottom; row++) {
            for (int column = left >> Chunk.SHIFT; column <= right >> Chunk.SHIFT; column++) {
                Chunk chunk = chunks.find(column, row >> Chunk.SHIFT);
                if (chunk != null) {
                    paintRow(canvas, chunk, row, left, right);
                }
            }
        }
    }

    private void paintRow(Canvas canvas, Chunk chunk, int row, int left, int right) {
        TileSet tiles = layer.tiles;
        int first = chunk.column * Chunk.SIDE;
        double bottom = (row + 1.0) * tiles.cellHeight + layer.data.offset().y();
        for (int column = Math.max(left, first); column <= Math.min(right, first + Chunk.SIDE - 1); column++) {
            int cell = chunk.cells[Chunk.indexOf(column, row)];
            if (cell == 0) {
                continue;
            }
            double x = column * tiles.cellWidth + layer.data.offset().x();
            tiles.get(Chunk.tileOf(cell))
                    .paint(canvas, x, bottom, Chunk.flipsOf(cell), layer.data.modulate(), clock.time());
        }
    }

    private double overhang(double cellSide) {
        return Math.max(0, layer.tiles.longestSide - cellSide);
    }

    private static int cellAt(double position, double side, int firstChunk, int lastChunk) {
        return (int) Math.max(
                firstChunk * Chunk.SIDE,
                Math.min(lastChunk * Chunk.SIDE + Chunk.SIDE - 1, Math.floor(position / side)));
    }
}
