package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;

/** The two node types that all others descend from. */
public final class Nodes {
    public static final Property ACTIVE = Property.bool("active", true)
            .since(ApiLevel.ONE)
            .describedAs("When off, the node and all below it neither run, draw nor collide.");
    public static final Property PROCESS_MODE = Property.choice(
                    "process_mode", "inherit", "pausable", "always", "when_paused")
            .since(ApiLevel.ONE)
            .describedAs("Whether the node runs while the game is paused.");
    public static final Property GROUPS = Property.list("groups", PropertyType.NAMES)
            .since(ApiLevel.ONE)
            .describedAs("Names under which pite.nodes_in_group finds the node.");

    public static final NodeType NODE = NodeType.named("Node", null, "A place in the tree for scripts and children.")
            .properties(ACTIVE, PROCESS_MODE, GROUPS)
            .build();

    public static final Property POSITION =
            Property.vector("position", 0, 0).describedAs("Pixels from the parent: x to the right, y down.");
    public static final Property ROTATION =
            Property.number("rotation", 0).hinted(Hint.ANGLE).describedAs("Radians, clockwise. Children turn with it.");
    public static final Property SCALE = Property.vector("scale", 1, 1)
            .since(ApiLevel.ONE)
            .describedAs("Stretches the node and its children. A negative value mirrors them.");
    public static final Property Z_INDEX =
            Property.integer("z_index", 0).describedAs("Higher values draw on top. Ties go by tree order.");
    public static final Property VISIBLE = Property.bool("visible", true)
            .since(ApiLevel.ONE)
            .describedAs("When off, the node and all below it are not drawn.");
    public static final Property MODULATE = Property.color("modulate", Value.Color.WHITE)
            .since(ApiLevel.ONE)
            .describedAs("Multiplies the colours of the node and all below it.");

    public static final Property BLEND_MODE = Property.choice(
                    "blend_mode", "inherit", "mix", "add", "multiply", "screen")
            .since(ApiLevel.ONE)
            .describedAs("How the node, and all below it, meets what is behind: add glows and multiply shades.");
    public static final Property FILTER = Property.choice("filter", "inherit", "nearest", "smooth")
            .since(ApiLevel.ONE)
            .describedAs("How pictures here and below are scaled: nearest keeps pixel art crisp.");
    public static final Property Y_SORT = Property.bool("y_sort", false)
            .since(ApiLevel.ONE)
            .describedAs("Draws children that are lower on the screen in front, as a top-down game needs.");
    public static final NodeType NODE_2D = NodeType.named("Node2D", NODE, "A node with a place in the world.")
            .properties(POSITION, ROTATION, SCALE, Z_INDEX, VISIBLE, MODULATE, BLEND_MODE, FILTER, Y_SORT)
            .build();

    private Nodes() {}
}
