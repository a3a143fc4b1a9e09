package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.physics.Terrain;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import java.util.Arrays;
import java.util.List;

/** Turns a chunk's solid cells into few pieces: each rectangle grows right as far as it can, and then down. */
public final class SolidBuilder {
    private static final byte OPEN = 0;
    private static final byte FULL = 1;
    private static final byte ONE_WAY = 2;

    private final Node node;
    private final TileSet tiles;
    private final Value.Vec offset;
    private final SolidCells solids;
    private final byte[] kinds = new byte[Chunk.SIDE * Chunk.SIDE];

    public SolidBuilder(Node node, TileMapData.Layer layer, TileSet tiles) {
        this.node = node;
        this.tiles = tiles;
        offset = layer.offset();
        solids = new SolidCells(layer, tiles);
    }

    public void rebuild(Chunk chunk, Terrain.Patch patch) {
        patch.clear();
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = classify(chunk, i, patch);
        }
        for (int i = 0; i < kinds.length; i++) {
            if (kinds[i] != OPEN) {
                addRectangle(chunk, i, patch);
            }
        }
    }

    /** A tile with a shape of its own is added here, and takes no part in the merging. */
    private byte classify(Chunk chunk, int index, Terrain.Patch patch) {
        int cell = chunk.cells[index];
        Tile tile = solids.tileOf(cell);
        if (tile == null) {
            return OPEN;
        }
        for (int i = 0; i < tile.polygons.size(); i++) {
            List<Value.Vec> polygon = tile.polygons.get(i);
            double[] points = place(
                    polygon, tile, Chunk.flipsOf(cell), x(chunk, index % Chunk.SIDE), y(chunk, index / Chunk.SIDE + 1));
            if (!patch.addPolygon(points, tile.oneWay)) {
                node.warn(
                        "A shape of the tile \"" + tile.name + "\" has a dent or no area. Split it into convex parts.");
            }
        }
        return !tile.polygons.isEmpty() ? OPEN : tile.oneWay ? ONE_WAY : FULL;
    }

    private void addRectangle(Chunk chunk, int start, Terrain.Patch patch) {
        byte kind = kinds[start];
        int column = start % Chunk.SIDE;
        int row = start / Chunk.SIDE;
        int width = 1;
        while (column + width < Chunk.SIDE && kinds[start + width] == kind) {
            width++;
        }
        // Each row of one-way tiles is a ledge of its own.
        int height = 1;
        while (kind == FULL && row + height < Chunk.SIDE && isFull(start + height * Chunk.SIDE, width)) {
            height++;
        }
        for (int line = 0; line < height; line++) {
            Arrays.fill(kinds, start + line * Chunk.SIDE, start + line * Chunk.SIDE + width, OPEN);
        }
        patch.addBox(
                x(chunk, column), y(chunk, row), x(chunk, column + width), y(chunk, row + height), kind == ONE_WAY);
    }

    private boolean isFull(int start, int width) {
        for (int i = start; i < start + width; i++) {
            if (kinds[i] != FULL) {
                return false;
            }
        }
        return true;
    }

    /** Flips a polygon as its tile is flipped, and stands it on the cell's bottom-left corner. */
    private static double[] place(List<Value.Vec> polygon, Tile tile, int flips, double left, double bottom) {
        boolean swapped = (flips & TileCells.FLIP_DIAGONAL) != 0;
        double width = swapped ? tile.height : tile.width;
        double height = swapped ? tile.width : tile.height;
        double[] points = new double[polygon.size() * 2];
        for (int i = 0; i < polygon.size(); i++) {
            double x = swapped ? polygon.get(i).y() : polygon.get(i).x();
            double y = swapped ? polygon.get(i).x() : polygon.get(i).y();
            points[2 * i] = left + ((flips & TileCells.FLIP_HORIZONTAL) != 0 ? width - x : x);
            points[2 * i + 1] = bottom - height + ((flips & TileCells.FLIP_VERTICAL) != 0 ? height - y : y);
        }
        return points;
    }

    private double x(Chunk chunk, int column) {
        return ((double) chunk.column * Chunk.SIDE + column) * tiles.cellWidth + offset.x();
    }

    private double y(Chunk chunk, int row) {
        return ((double) chunk.row * Chunk.SIDE + row) * tiles.cellHeight + offset.y();
    }
}
