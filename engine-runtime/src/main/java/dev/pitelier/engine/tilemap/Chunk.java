package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.physics.Terrain;
import org.jspecify.annotations.Nullable;

/** A square of cells. A cell is 0 when empty, and otherwise its tile's index plus one, above its flips. */
public final class Chunk {
    public static final int SHIFT = 4;
    public static final int SIDE = 1 << SHIFT;

    /** Chunks with a filled cell, in all layers together. Each takes a kilobyte, however few its cells. */
    public static final int MAX_PER_MAP = 65_536;

    static final int FLIP_BITS = 3;

    final int column;
    final int row;
    public final int[] cells = new int[SIDE * SIDE];

    public Terrain.@Nullable Patch solids;
    boolean solidsStale;

    /** How many cells are not empty, in a {@link TileLayer}. */
    int filled;

    public Chunk(int column, int row) {
        this.column = column;
        this.row = row;
    }

    public static int cell(int tile, int flips) {
        return ((tile + 1) << FLIP_BITS) | flips;
    }

    public static int tileOf(int cell) {
        return (cell >>> FLIP_BITS) - 1;
    }

    public static int flipsOf(int cell) {
        return cell & ((1 << FLIP_BITS) - 1);
    }

    /** Where a cell of the map is in its chunk. */
    public static int indexOf(int mapColumn, int mapRow) {
        return ((mapRow & (SIDE - 1)) << SHIFT) | (mapColumn & (SIDE - 1));
    }
}
