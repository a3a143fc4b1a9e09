package dev.pitelier.engine.streaming;

import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.tilemap.Chunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The cells that are painted in a world's .ptmap, which lie over what the generator gives. */
final class Stamps {
    /** For each chunk: layer, index and cell, three numbers at a time. */
    private final Map<Place, List<Integer>> byChunk = new HashMap<>();

    Stamps(TileMapData map) {
        for (int layer = 0; layer < map.layers().size(); layer++) {
            TileCells cells = map.layers().get(layer).cells();
            for (int i = 0; i < cells.size(); i++) {
                List<Integer> stamp = byChunk.computeIfAbsent(
                        new Place().at(cells.column(i) >> Chunk.SHIFT, cells.row(i) >> Chunk.SHIFT),
                        missing -> new ArrayList<>());
                stamp.add(layer);
                stamp.add(Chunk.indexOf(cells.column(i), cells.row(i)));
                stamp.add(Chunk.cell(cells.frame(i), cells.flips(i)));
            }
        }
    }

    void press(WorldChunk chunk, int[][] layers) {
        List<Integer> stamp = byChunk.getOrDefault(new Place().at(chunk.column, chunk.row), List.of());
        for (int i = 0; i < stamp.size(); i += 3) {
            layers[stamp.get(i)][stamp.get(i + 1)] = stamp.get(i + 2);
        }
    }
}
