package dev.pitelier.engine.streaming;

import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.tilemap.Cells;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.TileSet;

/** A rectangle of chunks, edges included. It starts empty. */
final class ChunkRange {
    private static final int FARTHEST = Cells.MAX_COORDINATE >> Chunk.SHIFT;

    int left;
    int top;
    int right = -1;
    int bottom = -1;

    /** Becomes the chunks under an area of the map, or the middle ones if there are more than so many a side. */
    void cover(Bounds area, TileSet tiles, int longestSide) {
        left = chunkAt(area.left, tiles.cellWidth);
        right = chunkAt(area.right, tiles.cellWidth);
        top = chunkAt(area.top, tiles.cellHeight);
        bottom = chunkAt(area.bottom, tiles.cellHeight);
        if (right - left >= longestSide) {
            left += (right - left + 1 - longestSide) / 2;
            right = left + longestSide - 1;
        }
        if (bottom - top >= longestSide) {
            top += (bottom - top + 1 - longestSide) / 2;
            bottom = top + longestSide - 1;
        }
    }

    /** How many chunks outside it a chunk lies, along the axis on which that is more. */
    int gapTo(int column, int row) {
        if (right < left) {
            return Integer.MAX_VALUE;
        }
        return Math.max(0, Math.max(Math.max(left - column, column - right), Math.max(top - row, row - bottom)));
    }

    /** The square of the distance from its centre. */
    double distanceTo(int column, int row) {
        double across = column - (left + right) / 2.0;
        double down = row - (top + bottom) / 2.0;
        return across * across + down * down;
    }

    /** Becomes another range, and says whether that is a change. */
    boolean follow(ChunkRange other) {
        boolean differs = left != other.left || top != other.top || right != other.right || bottom != other.bottom;
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        return differs;
    }

    static int chunkAt(double position, double cellSide) {
        double chunk = Math.floor(position / (cellSide * Chunk.SIDE));
        return chunk > FARTHEST ? FARTHEST : chunk >= -FARTHEST ? (int) chunk : -FARTHEST;
    }
}
