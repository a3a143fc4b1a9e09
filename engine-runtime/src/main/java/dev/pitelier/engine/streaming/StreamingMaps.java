package dev.pitelier.engine.streaming;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Nodes;

/** The StreamingTileMap2D node type. */
public final class StreamingMaps {
    static final int MAX_MARGIN = 8;

    static final Property TILE_MAP = Property.text("tilemap", "")
            .hinted(Hint.TILE_MAP)
            .since(ApiLevel.ONE)
            .describedAs(
                    "Gives the atlas, the layers and the shapes. Its painted cells are laid over the generator's.");
    static final Property GENERATOR = Property.text("generator", "")
            .hinted(Hint.SCRIPT)
            .since(ApiLevel.ONE)
            .describedAs("A script with a function generate(chunk), which runs on workers.");
    static final Property SEED = Property.integer("seed", 0)
            .since(ApiLevel.ONE)
            .describedAs("Given to the generator. Each seed is another world, with its own saved changes.");
    static final Property SAVE_NAME = Property.text("save_name", "world")
            .since(ApiLevel.ONE)
            .describedAs("Names the saved changes. If it is empty, they last only as long as the node.");
    static final Property MARGIN = Property.integer("margin", 2)
            .between(1, MAX_MARGIN)
            .since(ApiLevel.ONE)
            .describedAs("How many chunks are loaded beyond each edge of the screen.");

    static final Signal CHUNK_LOADED = Signal.of(
            "chunk_loaded(col: int, row: int)", "A chunk of 16 by 16 cells has loaded. Gives its top-left cell.");
    static final Signal CHUNK_UNLOADED =
            Signal.of("chunk_unloaded(col: int, row: int)", "A chunk was left behind. Gives its top-left cell.");
    static final Signal STORAGE_FAILED =
            Signal.of("storage_failed(message: str)", "The device refused to read or keep the world.");

    public static final NodeType STREAMING_TILE_MAP_2D = NodeType.named(
                    "StreamingTileMap2D", Nodes.NODE_2D, "A tile map with no edge, generated around the camera.")
            .properties(TILE_MAP, GENERATOR, SEED, SAVE_NAME, MARGIN)
            .signals(CHUNK_LOADED, CHUNK_UNLOADED, STORAGE_FAILED)
            .since(ApiLevel.ONE)
            .build();

    private StreamingMaps() {}
}
