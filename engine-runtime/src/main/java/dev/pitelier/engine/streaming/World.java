package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.physics.Space;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.TileSet;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The chunks of one StreamingTileMap2D. It outlives its node until the changes that wait for chunks are stored. */
final class World {
    /** How many chunks may be loaded or waited for before a change to yet another is refused. */
    static final int MAX_CHUNKS = 20_000;

    /** Names it in the log. */
    final int serial;

    final Recipe recipe;
    final TileSet tiles;
    final WorldStore store;
    final Reach reach = new Reach();
    final List<WorldChunk> chunks = new ArrayList<>();
    final WorldSolids solids;

    /** Null once the node has gone, or has another world. */
    @Nullable
    Node node;

    @Nullable
    WorldPicture picture;

    /** Names the generator's code, which a hot reload replaces. */
    int generation;

    /** Whether a failure of this generation has been shown. */
    boolean hasComplained;

    private final Worlds worlds;
    private final Stamps stamps;
    private final Map<Place, WorldChunk> byPlace = new HashMap<>();
    private final Place probe = new Place();
    private boolean needsSweep;

    World(Worlds worlds, int serial, Recipe recipe, WorldStore store, Space space) {
        this.worlds = worlds;
        this.serial = serial;
        this.recipe = recipe;
        this.store = store;
        generation = serial;
        tiles = new TileSet(recipe.map(), recipe.atlas());
        stamps = new Stamps(recipe.map());
        solids = new WorldSolids(this, space);
    }

    @Nullable
    WorldChunk find(int column, int row) {
        return byPlace.get(probe.at(column, row));
    }

    @Nullable
    WorldChunk loadedAt(int column, int row) {
        WorldChunk chunk = find(column, row);
        return chunk != null && chunk.loaded ? chunk : null;
    }

    @Nullable
    String frameAt(int layer, int column, int row) {
        WorldChunk chunk = find(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
        if (chunk != null && chunk.loaded) {
            int cell = chunk.layers.get(layer).cells[Chunk.indexOf(column, row)];
            return cell == 0 ? null : tiles.get(Chunk.tileOf(cell)).name;
        }
        Edit edit = chunk == null ? null : chunk.edits.get(Edit.slotOf(layer, column, row));
        return edit == null ? null : edit.frame();
    }

    double brightnessAt(int column, int row) {
        WorldChunk chunk = loadedAt(column >> Chunk.SHIFT, row >> Chunk.SHIFT);
        return chunk == null ? 0 : worlds.flood().brightness(chunk, column, row);
    }

    void edit(Edit edit) {
        WorldChunk chunk = find(edit.column() >> Chunk.SHIFT, edit.row() >> Chunk.SHIFT);
        if (chunk == null) {
            if (chunks.size() >= MAX_CHUNKS) {
                throw ScriptError.runtime("Changes are waiting for " + MAX_CHUNKS
                        + " chunks, which is the limit. Make large things in the generator, or over several seconds.");
            }
            chunk = want(edit.column() >> Chunk.SHIFT, edit.row() >> Chunk.SHIFT);
        }
        if (!chunk.loaded || chunk.failed) {
            chunk.edits.put(Edit.slotOf(edit.layer(), edit.column(), edit.row()), edit);
        }
        if (chunk.loaded) {
            apply(chunk, edit);
        }
    }

    /** Takes a chunk from the store. */
    void restore(WorldChunk chunk, ChunkData data) {
        chunk.changed = true;
        fill(chunk, WorldChunk.cellsOf(data, tiles, recipe.layers().size()), data.light(), false);
    }

    /** Takes a chunk from the generator, or null if that failed. */
    void create(WorldChunk chunk, @Nullable ChunkData data) {
        int[][] cells = data == null
                ? new int[recipe.layers().size()][ChunkData.CELLS]
                : WorldChunk.cellsOf(data, tiles, recipe.layers().size());
        stamps.press(chunk, cells);
        fill(chunk, cells, data == null ? new int[ChunkData.CELLS] : data.light(), data == null);
    }

    /** Asks for the chunks that have come near, and lets go of those that are left behind. */
    void follow(App app) {
        boolean moved = node != null && node.isActive() && reach.follow(app, node, tiles);
        if (moved || needsSweep) {
            sweep();
        }
    }

    void save() {
        store(chunks);
    }

    void eraseChanges() {
        store.erase(recipe.world());
        abandon();
        needsSweep = true;
    }

    /** Lets go of every chunk without storing it. */
    void abandon() {
        chunks.forEach(this::drop);
        chunks.clear();
        worlds.loader.refresh();
    }

    /** Stops following its node. At the next sweep, only the chunks that changes wait for are left. */
    void leave() {
        node = null;
        reach.clear();
        needsSweep = true;
    }

    /** Whether a change cannot be stored yet, because its chunk has not loaded. */
    boolean hasWaitingEdits() {
        for (WorldChunk chunk : chunks) {
            if (!chunk.loaded && !chunk.edits.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private void sweep() {
        needsSweep = false;
        List<WorldChunk> left = new ArrayList<>();
        for (WorldChunk chunk : chunks) {
            chunk.distance = reach.distanceTo(chunk.column, chunk.row);
            // A loaded chunk stays a little longer, so that pacing over an edge does not load it again and again.
            boolean isFar = reach.gapTo(chunk.column, chunk.row) > (chunk.loaded ? 1 : 0);
            if (isFar && (chunk.edits.isEmpty() || (chunk.failed && node == null))) {
                left.add(chunk);
            }
        }
        store(left);
        left.forEach(this::drop);
        chunks.removeIf(chunk -> chunk.gone);
        for (ChunkRange range : reach.ranges) {
            wantAround(range);
        }
        worlds.loader.refresh();
    }

    private void wantAround(ChunkRange range) {
        int margin = reach.margin;
        for (int row = range.top - margin; range.left <= range.right && row <= range.bottom + margin; row++) {
            for (int column = range.left - margin; column <= range.right + margin; column++) {
                if (find(column, row) == null) {
                    want(column, row);
                }
            }
        }
    }

    private WorldChunk want(int column, int row) {
        WorldChunk chunk = new WorldChunk(this, column, row);
        chunk.distance = reach.distanceTo(column, row);
        byPlace.put(new Place().at(column, row), chunk);
        chunks.add(chunk);
        worlds.loader.load(chunk);
        return chunk;
    }

    private void fill(WorldChunk chunk, int[][] cells, int[] glow, boolean failed) {
        if (chunk.loaded && chunk.failed == failed && isUnchanged(chunk, cells, glow)) {
            return;
        }
        if (chunk.loaded) {
            announce(StreamingMaps.CHUNK_UNLOADED, chunk);
        }
        for (int layer = 0; layer < cells.length; layer++) {
            if (!chunk.loaded) {
                chunk.layers.add(new Chunk(chunk.column, chunk.row));
            }
            System.arraycopy(cells[layer], 0, chunk.layers.get(layer).cells, 0, ChunkData.CELLS);
        }
        chunk.glow = glow;
        chunk.loaded = true;
        chunk.failed = failed;
        chunk.opaque = new boolean[ChunkData.CELLS];
        for (int i = 0; i < ChunkData.CELLS; i++) {
            chunk.opaque[i] = solids.isOpaque(chunk, i);
        }
        cellsChanged(chunk);
        relight(chunk);
        for (Edit edit : chunk.edits.values()) {
            apply(chunk, edit);
        }
        if (!failed) {
            chunk.edits.clear();
        }
        needsSweep |= reach.gapTo(chunk.column, chunk.row) > 0;
        announce(StreamingMaps.CHUNK_LOADED, chunk);
    }

    private static boolean isUnchanged(WorldChunk chunk, int[][] cells, int[] glow) {
        boolean same = Arrays.equals(chunk.glow, glow);
        for (int layer = 0; same && layer < cells.length; layer++) {
            same = Arrays.equals(chunk.layers.get(layer).cells, cells[layer]);
        }
        return same;
    }

    private void apply(WorldChunk chunk, Edit edit) {
        if (edit.layer() >= chunk.layers.size()) {
            return;
        }
        int index = Chunk.indexOf(edit.column(), edit.row());
        boolean isLight = edit.layer() == Edit.LIGHT;
        int[] values = isLight ? chunk.glow : chunk.layers.get(edit.layer()).cells;
        String frame = edit.frame();
        int value = frame == null ? edit.bits() : Chunk.cell(tiles.indexOfStored(frame), edit.bits());
        if (values[index] == value) {
            return;
        }
        values[index] = value;
        // Storing the empty stand-in for a failed chunk would keep the mended generator out of it for good.
        chunk.changed = chunk.unsaved = !chunk.failed;
        boolean opaque = solids.isOpaque(chunk, index);
        if (isLight || opaque != chunk.opaque[index]) {
            chunk.opaque[index] = opaque;
            relight(chunk);
        }
        if (!isLight) {
            cellsChanged(chunk);
        }
    }

    private void cellsChanged(WorldChunk chunk) {
        chunk.cellsVersion++;
        solids.touch(chunk);
    }

    private void relight(WorldChunk middle) {
        for (int i = 0; i < 9; i++) {
            WorldChunk chunk = find(middle.column + i % 3 - 1, middle.row + i / 3 - 1);
            if (chunk != null) {
                chunk.lightVersion++;
            }
        }
    }

    private void store(List<WorldChunk> some) {
        Map<WorldStore.Key, byte[]> written = new LinkedHashMap<>();
        for (WorldChunk chunk : some) {
            if (chunk.unsaved) {
                chunk.unsaved = false;
                written.put(chunk.key(), chunk.data(tiles).toBytes());
            }
        }
        if (!written.isEmpty()) {
            store.write(written);
        }
    }

    private void drop(WorldChunk chunk) {
        chunk.gone = true;
        byPlace.remove(probe.at(chunk.column, chunk.row));
        if (chunk.loaded) {
            solids.remove(chunk);
            relight(chunk);
            announce(StreamingMaps.CHUNK_UNLOADED, chunk);
        }
    }

    void announce(Signal signal, WorldChunk chunk) {
        worlds.emitSoon(node, signal, chunk.column * Chunk.SIDE, chunk.row * Chunk.SIDE);
    }
}
