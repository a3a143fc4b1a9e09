package dev.pitelier.engine.streaming;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.TileSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One chunk of a world, from when it is first wanted until it is left behind. */
final class WorldChunk {
    final World world;
    final int column;
    final int row;

    /** Its cells in each layer of the map. None until it has loaded. */
    final List<Chunk> layers = new ArrayList<>();

    /** The changes that wait for it to load, or for its generator to be mended, by {@link Edit#slotOf}. */
    final Map<Integer, Edit> edits = new LinkedHashMap<>();

    /** What each cell gives off, as {@code 0xRRGGBB}. */
    int[] glow = {};

    /** Which cells light has to get through. */
    boolean[] opaque = {};

    boolean loaded;

    /** Whether it is empty because the generator failed. */
    boolean failed;

    /** Whether it is no longer what the generator gave. */
    boolean changed;

    boolean unsaved;

    /** Whether it was left behind. What is still being done for it is thrown away. */
    boolean gone;

    boolean awaitsGenerator;
    boolean awaitsPhysics;

    /** Orders the queues. */
    double distance;

    /** Counts the changes to its cells. */
    int cellsVersion;

    /** Counts the changes to what may light it, in itself and its eight neighbours. */
    int lightVersion;

    /** What {@link LightFlood} found at {@link #floodedVersion}, or null if it is all dark. */
    int @Nullable [] light;

    int floodedVersion = -1;

    @Nullable
    ChunkLook look;

    WorldChunk(World world, int column, int row) {
        this.world = world;
        this.column = column;
        this.row = row;
    }

    WorldStore.Key key() {
        return new WorldStore.Key(world.recipe.world(), column, row);
    }

    /** Its cells with only the names that they use, to be stored. */
    ChunkData data(TileSet tiles) {
        List<String> names = new ArrayList<>();
        int[] numbers = new int[tiles.size()];
        List<int[]> planes = new ArrayList<>();
        for (Chunk layer : layers) {
            int[] plane = new int[ChunkData.CELLS];
            for (int i = 0; i < plane.length; i++) {
                if (layer.cells[i] != 0) {
                    int tile = Chunk.tileOf(layer.cells[i]);
                    if (numbers[tile] == 0) {
                        names.add(tiles.get(tile).name);
                        numbers[tile] = names.size();
                    }
                    plane[i] = Chunk.cell(numbers[tile] - 1, Chunk.flipsOf(layer.cells[i]));
                }
            }
            planes.add(plane);
        }
        return new ChunkData(names, planes, glow);
    }

    /** The cells of some data for a map with so many layers, as its tile set numbers them. */
    static int[][] cellsOf(ChunkData data, TileSet tiles, int layerCount) {
        int[] numbers = new int[data.names().size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = tiles.indexOfStored(data.names().get(i));
        }
        int[][] planes = new int[layerCount][ChunkData.CELLS];
        for (int layer = 0; layer < Math.min(layerCount, data.layers().size()); layer++) {
            int[] given = data.layers().get(layer);
            for (int i = 0; i < given.length; i++) {
                planes[layer][i] =
                        given[i] == 0 ? 0 : Chunk.cell(numbers[Chunk.tileOf(given[i])], Chunk.flipsOf(given[i]));
            }
        }
        return planes;
    }
}
