package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.physics.Terrain;
import org.jspecify.annotations.Nullable;

/** A square of cells. A cell is 0 when empty, and otherwise its tile's index plus one, above its flips. */
final class Chunk {
    static final int SHIFT = 4;
    static final int SIDE = 1 << SHIFT;
    static final int FLIP_BITS = 3;

    final int column;
    final int row;
    final int[] cells = new int[SIDE * SIDE];

    Terrain.@Nullable Patch solids;
    boolean solidsStale;

    Chunk(int column, int row) {
        this.column = column;
        this.row = row;
    }

    static int cell(int tile, int flips) {
        return ((tile + 1) << FLIP_BITS) | flips;
    }

    static int tileOf(int cell) {
        return (cell >>> FLIP_BITS) - 1;
    }

    static int flipsOf(int cell) {
        return cell & ((1 << FLIP_BITS) - 1);
    }

    /** Where a cell of the map is in its chunk. */
    static int indexOf(int mapColumn, int mapRow) {
        return ((mapRow & (SIDE - 1)) << SHIFT) | (mapColumn & (SIDE - 1));
    }
}
