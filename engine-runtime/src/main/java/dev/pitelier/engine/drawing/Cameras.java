package dev.pitelier.engine.drawing;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The Camera2D node type. */
public final class Cameras {
    public static final Property ZOOM =
            Property.number("zoom", 1).atLeast(0.01).describedAs("How much larger the world looks.");

    public static final NodeType CAMERA = NodeType.named("Camera2D", Nodes.NODE_2D, "The centre of the view.")
            .properties(ZOOM)
            .build();

    private Cameras() {}
}
