package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One node's own copy of a map, which scripts may change. */
final class LoadedMap {
    final Node node;
    final TileMapData data;
    final @Nullable AtlasData atlas;
    final TileSet tiles;
    final List<TileLayer> layers = new ArrayList<>();
    final List<Painter> painters = new ArrayList<>();

    boolean awaitsPhysics;
    boolean moved;

    LoadedMap(Node node, TileMapData data, @Nullable AtlasData atlas) {
        this.node = node;
        this.data = data;
        this.atlas = atlas;
        tiles = new TileSet(data, atlas);
        for (TileMapData.Layer layer : data.layers()) {
            layers.add(new TileLayer(layer, tiles));
        }
    }

    TileLayer layer(int index) {
        return layers.get(Cells.checkLayer(index, layers.size()));
    }

    void checkRoomForChunk() {
        int used = 0;
        for (int i = 0; i < layers.size(); i++) {
            used += layers.get(i).usedChunks;
        }
        if (used >= Chunk.MAX_PER_MAP) {
            throw ScriptError.value("the map has reached the limit of " + Chunk.MAX_PER_MAP
                    + " chunks of 16 by 16 cells. Erase cells that are far away, or use a StreamingTileMap2D.");
        }
    }

    List<String> layerNames() {
        List<String> names = new ArrayList<>();
        for (TileLayer layer : layers) {
            names.add(layer.data.name());
        }
        return names;
    }
}
