package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The TileMap2D node type. */
public final class TileMaps {
    public static final Property TILE_MAP =
            Property.text("tilemap", "").hinted(Hint.TILE_MAP).describedAs("The map to show.");

    public static final NodeType TILE_MAP_2D = NodeType.named(
                    "TileMap2D", Nodes.NODE_2D, "A grid of tiles, which may be solid.")
            .properties(TILE_MAP)
            .build();

    private TileMaps() {}
}
