package dev.pitelier.engine.streaming;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.tilemap.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * A script's change to one cell. It goes by names, so it can wait for its chunk, and outlive its map.
 *
 * @param layer a layer's index, or {@link #LIGHT}
 * @param frame null to erase
 * @param bits the flips, or the light as {@code 0xRRGGBB}
 */
record Edit(int layer, int column, int row, @Nullable String frame, int bits) {
    static final int LIGHT = -1;

    /** The same for two edits in one chunk when the later replaces the earlier. */
    static int slotOf(int layer, int column, int row) {
        return layer * ChunkData.CELLS + Chunk.indexOf(column, row);
    }
}
