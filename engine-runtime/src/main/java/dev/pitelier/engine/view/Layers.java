package dev.pitelier.engine.view;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import org.jspecify.annotations.Nullable;

/** The node types that place what is below them on the screen in their own way, and the one that colours the rest. */
public final class Layers {
    public static final Property LAYER = Property.integer("layer", 1)
            .since(ApiLevel.ONE)
            .describedAs("Higher layers draw on top, whatever their z_index. The world is layer 0.");
    public static final NodeType CANVAS_LAYER = NodeType.named(
                    "CanvasLayer", Nodes.NODE_2D, "Fixes what is below it to the screen, with (0, 0) at the centre.")
            .properties(LAYER)
            .inOwnSpace()
            .since(ApiLevel.ONE)
            .build();

    public static final Property SCROLL_SCALE = Property.vector("scroll_scale", 0.5, 0.5)
            .since(ApiLevel.ONE)
            .describedAs("How fast it passes as the camera moves: 1 is as the world, 0 is infinitely far.");
    public static final Property REPEAT_SIZE = Property.vector("repeat_size", 0, 0)
            .since(ApiLevel.ONE)
            .describedAs("Repeats the children without end at this distance. Zero does not repeat on that axis.");
    public static final Property AUTOSCROLL = Property.vector("autoscroll", 0, 0)
            .since(ApiLevel.ONE)
            .describedAs("Pixels a second that it drifts by itself, as clouds do.");
    public static final Property SCROLL_OFFSET = Property.vector("scroll_offset", 0, 0)
            .since(ApiLevel.ONE)
            .scriptOnly()
            .describedAs("How far it has drifted.");
    public static final NodeType PARALLAX = NodeType.named(
                    "Parallax2D", Nodes.NODE_2D, "Draws what is below it as if nearer or farther than the world.")
            .properties(SCROLL_SCALE, REPEAT_SIZE, AUTOSCROLL, SCROLL_OFFSET)
            .since(ApiLevel.ONE)
            .build();

    public static final Property BACKGROUND_COLOR =
            Property.color("color", 0x87ceebff).since(ApiLevel.ONE).describedAs("The colour behind everything.");
    public static final NodeType BACKGROUND = NodeType.named(
                    "Background2D", Nodes.NODE_2D, "Replaces the project's background colour while it is visible.")
            .properties(BACKGROUND_COLOR)
            .since(ApiLevel.ONE)
            .build();

    private Layers() {}

    /** The CanvasLayer or Parallax2D that a node is, or is in; null for a node of the world itself. */
    public static @Nullable Node holderOf(Node node) {
        Node above = node;
        while (above != null && !above.isA(CANVAS_LAYER) && !above.isA(PARALLAX)) {
            above = above.parent();
        }
        return above;
    }

    /** The number of the layer that a node draws in. */
    public static int numberOf(Node node) {
        Node layer = node.isA(CANVAS_LAYER) ? node : node.ancestor(CANVAS_LAYER);
        return layer == null ? 0 : layer.integer(LAYER);
    }
}
