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
    final TileMapData.Layer data;
    final TileSet tiles;
    final Chunks chunks = new Chunks();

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

    void set(int column, int row, int cell) {
        if (get(column, row) != cell) {
            Chunk chunk = chunks.findOrAdd(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
            chunk.cells[Chunk.indexOf(column, row)] = cell;
            touch(chunk);
        }
    }

    void clear() {
        for (Chunk chunk : chunks.all()) {
            Arrays.fill(chunk.cells, 0);
            touch(chunk);
        }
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

    private void touch(Chunk chunk) {
        if (!chunk.solidsStale) {
            chunk.solidsStale = true;
            stale.add(chunk);
        }
    }
}
