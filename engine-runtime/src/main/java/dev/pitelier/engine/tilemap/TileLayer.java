package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.physics.Space;
import dev.pitelier.engine.physics.Terrain;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One layer's cells, and the collision pieces that follow them. */
final class TileLayer {
    /** Some empty chunks are kept, so that a cell that comes and goes allocates nothing. */
    private static final int SPARE_CHUNKS = 64;

    final TileMapData.Layer data;
    final TileSet tiles;
    Chunks chunks = new Chunks();

    /** How many chunks are not empty. */
    int usedChunks;

    private final List<Chunk> stale = new ArrayList<>();
    private @Nullable Terrain terrain;
    private @Nullable SolidBuilder solids;

    TileLayer(TileMapData.Layer data, TileSet tiles) {
        this.data = data;
        this.tiles = tiles;
        TileCells cells = data.cells();
        for (int i = 0; i < cells.size(); i++) {
            set(cells.column(i), cells.row(i), Chunk.cell(cells.frame(i), cells.flips(i)));
        }
    }

    int get(int column, int row) {
        Chunk chunk = chunks.find(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
        return chunk == null ? 0 : chunk.cells[Chunk.indexOf(column, row)];
    }

    /** Whether any cell is filled in the chunk that holds this one. */
    boolean usesChunkAt(int column, int row) {
        Chunk chunk = chunks.find(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
        return chunk != null && chunk.filled > 0;
    }

    void set(int column, int row, int cell) {
        int old = get(column, row);
        if (old == cell) {
            return;
        }
        Chunk chunk = findOrAdd(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
        chunk.cells[Chunk.indexOf(column, row)] = cell;
        if (old == 0 && chunk.filled++ == 0) {
            usedChunks++;
        } else if (cell == 0 && --chunk.filled == 0) {
            usedChunks--;
        }
        touch(chunk);
    }

    void clear() {
        for (Chunk chunk : chunks.all()) {
            Arrays.fill(chunk.cells, 0);
            chunk.filled = 0;
            touch(chunk);
        }
        usedChunks = 0;
    }

    /** The filled cells as column and row, sorted by column and then row. */
    List<Object[]> usedCells() {
        List<Object[]> used = new ArrayList<>();
        for (Chunk chunk : chunks.all()) {
            for (int i = 0; i < chunk.cells.length; i++) {
                if (chunk.cells[i] != 0) {
                    used.add(new Object[] {
                        chunk.column * Chunk.SIDE + i % Chunk.SIDE, chunk.row * Chunk.SIDE + i / Chunk.SIDE
                    });
                }
            }
        }
        used.sort(Comparator.<Object[]>comparingInt(cell -> (Integer) cell[0])
                .thenComparingInt(cell -> (Integer) cell[1]));
        return used;
    }

    /** Brings physics up to date with the cells and with the node's place. */
    void updateSolids(Space space, Node node, int index, boolean moved) {
        if (!data.collisionEnabled() || !node.isActive()) {
            removeSolids();
            return;
        }
        if (terrain == null || solids == null) {
            terrain =
                    space.addTerrain(node, node.id() + "_layer_" + index, data.collisionLayer(), data.collisionMask());
            solids = new SolidBuilder(node, data, tiles);
            for (Chunk chunk : chunks.all()) {
                chunk.solids = null;
                touch(chunk);
            }
        } else if (moved) {
            terrain.follow();
        }
        for (int i = 0; i < stale.size(); i++) {
            Chunk chunk = stale.get(i);
            if (chunk.solids == null) {
                chunk.solids = terrain.newPatch();
            }
            solids.rebuild(chunk, chunk.solids);
            chunk.solidsStale = false;
        }
        stale.clear();
    }

    void removeSolids() {
        if (terrain != null) {
            terrain.remove();
            terrain = null;
        }
    }

    private Chunk findOrAdd(int column, int row) {
        Chunk chunk = chunks.find(column, row);
        if (chunk == null) {
            // Dropping visits every chunk, so it waits until a fair share of them is empty.
            if (chunks.all().size() - usedChunks > SPARE_CHUNKS + usedChunks / 4) {
                dropEmptyChunks();
            }
            chunk = new Chunk(column, row);
            chunks.add(chunk);
        }
        return chunk;
    }

    private void dropEmptyChunks() {
        List<Chunk> all = chunks.all();
        chunks = new Chunks();
        stale.clear();
        for (Chunk chunk : all) {
            if (chunk.filled > 0) {
                chunks.add(chunk);
                if (chunk.solidsStale) {
                    stale.add(chunk);
                }
            } else if (chunk.solids != null) {
                chunk.solids.clear();
            }
        }
    }

    private void touch(Chunk chunk) {
        if (!chunk.solidsStale) {
            chunk.solidsStale = true;
            stale.add(chunk);
        }
    }
}
