package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.pack.TileMapData;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which tiles collide in one layer. */
public final class SolidCells {
    private final TileSet tiles;
    private final @Nullable Set<String> names;

    /** By the index of a tile, as far as it has been asked for. */
    private boolean[] solid = {};

    public SolidCells(TileMapData.Layer layer, TileSet tiles) {
        this.tiles = tiles;
        names = layer.solidFrames() == null ? null : new HashSet<>(layer.solidFrames());
    }

    /** The tile in a cell if it collides, and otherwise null. */
    public @Nullable Tile tileOf(int cell) {
        if (cell == 0) {
            return null;
        }
        int index = Chunk.tileOf(cell);
        if (index >= solid.length) {
            solid = new boolean[tiles.size()];
            for (int i = 0; i < solid.length; i++) {
                solid[i] = names == null || names.contains(tiles.get(i).name);
            }
        }
        return solid[index] ? tiles.get(index) : null;
    }
}
