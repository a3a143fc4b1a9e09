package dev.pitelier.engine.streaming;

import org.jspecify.annotations.Nullable;

/** A chunk's column and row, as a map's key. It can be moved, so that a look-up allocates nothing. */
final class Place {
    private int column;
    private int row;

    Place at(int newColumn, int newRow) {
        column = newColumn;
        row = newRow;
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place that && column == that.column && row == that.row;
    }

    @Override
    public int hashCode() {
        return column * 0x9E3779B1 + row * 0x85EBCA77;
    }
}
