package dev.pitelier.engine.streaming;

import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a node's properties say its world is. When any of it changes, the node gets another world. */
record Recipe(TileMapData map, AtlasData atlas, String generator, int seed, String saveName, List<String> layers) {
    /** Null, after any warning that is due, when the node cannot have a world. */
    static @Nullable Recipe of(Node node, Pack pack) {
        String path = node.text(StreamingMaps.TILE_MAP);
        TileMapData map = pack.tileMaps().get(path);
        AtlasData atlas = map == null ? null : pack.atlases().get(map.atlas());
        if (map == null || atlas == null) {
            if (map != null) {
                node.warn("There is no atlas " + map.atlas() + ".");
            } else if (!path.isEmpty()) {
                node.warn("There is no map at " + path + "."
                        + Spelling.suggestion(path, pack.tileMaps().keySet()));
            }
            return null;
        }
        List<String> layers = new ArrayList<>();
        map.layers().forEach(layer -> layers.add(layer.name()));
        return new Recipe(
                map,
                atlas,
                node.text(StreamingMaps.GENERATOR),
                node.integer(StreamingMaps.SEED),
                node.text(StreamingMaps.SAVE_NAME),
                layers);
    }

    /** A pack keeps the objects of the files that did not change, which spares comparing every cell. */
    boolean matches(Recipe other) {
        return map == other.map
                && atlas == other.atlas
                && generator.equals(other.generator)
                && seed == other.seed
                && saveName.equals(other.saveName);
    }

    /** Its name in the store. */
    String world() {
        return saveName + "/" + seed;
    }

    List<String> frames() {
        List<String> frames = new ArrayList<>(atlas.frames().keySet());
        frames.addAll(atlas.animations().keySet());
        return frames;
    }
}
