package dev.pitelier.engine.pack;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The filled cells of a tile layer, in one flat array, since a map may have millions. */
public final class TileCells {
    public static final int FLIP_HORIZONTAL = 1;
    public static final int FLIP_VERTICAL = 2;
    /** Swaps the tile's x and y, before the other two flips. */
    public static final int FLIP_DIAGONAL = 4;

    /** The integers for each cell: column, row, index of the frame's name, flips. */
    public static final int STRIDE = 4;

    private final int[] cells;

    /** Takes over an array of {@link #STRIDE} integers a cell. */
    public TileCells(int[] cells) {
        if (cells.length % STRIDE != 0) {
            throw new IllegalArgumentException("A cell is column, row, frame and flips");
        }
        this.cells = cells;
    }

    public int size() {
        return cells.length / STRIDE;
    }

    public int column(int cell) {
        return cells[cell * STRIDE];
    }

    public int row(int cell) {
        return cells[cell * STRIDE + 1];
    }

    /** An index into {@link TileMapData#frames()}. */
    public int frame(int cell) {
        return cells[cell * STRIDE + 2];
    }

    public int flips(int cell) {
        return cells[cell * STRIDE + 3];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileCells that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
