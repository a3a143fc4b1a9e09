package dev.pitelier.engine.streaming;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.Tile;
import dev.pitelier.engine.tilemap.TileSet;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** Draws one layer of a world: each chunk's mesh, and over it the tiles that a mesh cannot hold. */
final class CellPainter implements Painter {
    /** Marks a chunk whose generator failed. */
    private static final int FAILED = 0xff00ffc0;

    private final WorldPicture picture;
    private final World world;
    private final Node node;
    private final int index;
    private final TileMapData.Layer layer;
    private final Clock clock;
    private final Bounds visible = new Bounds();
    private final ChunkRange range = new ChunkRange();

    CellPainter(WorldPicture picture, Node node, int index, Clock clock) {
        this.picture = picture;
        this.node = node;
        this.index = index;
        this.clock = clock;
        world = picture.world;
        layer = world.recipe.map().layers().get(index);
    }

    @Override
    public int zIndex(int ofNode) {
        return ofNode + index;
    }

    @Override
    public boolean measure(Bounds out) {
        picture.findPictures(node);
        out.setEverywhere();
        return layer.visible();
    }

    @Override
    public void paint(Canvas canvas) {
        if (!canvas.visibleArea(visible)) {
            return;
        }
        TileSet tiles = world.tiles;
        picture.useInset(canvas.inset());
        visible.set(
                visible.left - layer.offset().x() - tiles.longestSide,
                visible.top - layer.offset().y(),
                visible.right - layer.offset().x(),
                visible.bottom - layer.offset().y() + tiles.longestSide);
        range.cover(visible, tiles, Reach.MAX_VIEW + 2);
        // All meshes come first, since each would break the batch of the other tiles.
        for (int pass = 0; pass < 2; pass++) {
            for (int row = range.top; row <= range.bottom; row++) {
                for (int column = range.left; column <= range.right; column++) {
                    WorldChunk chunk = world.loadedAt(column, row);
                    if (chunk != null && pass == 0) {
                        paintMesh(canvas, chunk);
                    } else if (chunk != null) {
                        paintRest(canvas, chunk);
                    }
                }
            }
        }
    }

    private static @Nullable ChunkLook currentLook(WorldChunk chunk) {
        return chunk.look != null && chunk.look.shownCells == chunk.cellsVersion ? chunk.look : null;
    }

    private void paintMesh(Canvas canvas, WorldChunk chunk) {
        ChunkLook look = currentLook(chunk);
        if (look != null && look.quads[index] > 0) {
            canvas.mesh(
                    look.meshes[index],
                    look.quads[index],
                    picture.texture,
                    left(chunk, 0),
                    top(chunk, 0),
                    Chunk.SIDE * world.tiles.cellWidth,
                    Chunk.SIDE * world.tiles.cellHeight,
                    layer.modulate());
        }
    }

    private void paintRest(Canvas canvas, WorldChunk chunk) {
        ChunkLook look = currentLook(chunk);
        int[] cells = chunk.layers.get(index).cells;
        for (int i = 0; (look == null || look.hasLiveTiles[index]) && i < cells.length; i++) {
            Tile tile = cells[i] == 0 ? null : world.tiles.get(Chunk.tileOf(cells[i]));
            if (tile != null && (look == null || Build.stillPicture(tile) == null)) {
                tile.paint(
                        canvas,
                        left(chunk, i & (Chunk.SIDE - 1)),
                        top(chunk, (i >> Chunk.SHIFT) + 1),
                        Chunk.flipsOf(cells[i]),
                        layer.modulate(),
                        clock.time());
            }
        }
        if (chunk.failed && index == 0) {
            double width = world.tiles.cellWidth / 8;
            canvas.line(left(chunk, 0), top(chunk, 0), left(chunk, Chunk.SIDE), top(chunk, Chunk.SIDE), width, FAILED);
            canvas.line(left(chunk, Chunk.SIDE), top(chunk, 0), left(chunk, 0), top(chunk, Chunk.SIDE), width, FAILED);
        }
    }

    private double left(WorldChunk chunk, int column) {
        return ((double) chunk.column * Chunk.SIDE + column) * world.tiles.cellWidth
                + layer.offset().x();
    }

    private double top(WorldChunk chunk, int row) {
        return ((double) chunk.row * Chunk.SIDE + row) * world.tiles.cellHeight
                + layer.offset().y();
    }
}
