package dev.pitelier.engine.view;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The Camera2D node type. */
public final class Cameras {
    /** A smaller zoom counts as this. */
    static final double MIN_ZOOM = 0.01;

    public static final Property ZOOM =
            Property.number("zoom", 1).atLeast(MIN_ZOOM).describedAs("How much larger the world looks.");
    public static final Property ENABLED = Property.bool("enabled", true)
            .since(ApiLevel.ONE)
            .describedAs("The first enabled camera gives the view, unless make_current chose another.");
    public static final Property OFFSET = Property.vector("offset", 0, 0)
            .since(ApiLevel.ONE)
            .describedAs("Looks this far from the camera's position.");
    public static final Property SMOOTHING = Property.number("smoothing", 0)
            .atLeast(0)
            .since(ApiLevel.ONE)
            .describedAs("Seconds in which the view covers most of the way to the camera. Zero follows at once.");
    public static final Property FOLLOW_ROTATION =
            Property.bool("follow_rotation", false).since(ApiLevel.ONE).describedAs("Turns the view with the camera.");
    public static final Property LIMITED = Property.bool("limited", false)
            .since(ApiLevel.ONE)
            .describedAs("Keeps the view between limit_min and limit_max.");
    public static final Property LIMIT_MIN = Property.vector("limit_min", 0, 0)
            .since(ApiLevel.ONE)
            .describedAs("The top-left corner of the world that may be shown.");
    public static final Property LIMIT_MAX = Property.vector("limit_max", 1280, 720)
            .since(ApiLevel.ONE)
            .describedAs("The bottom-right corner of the world that may be shown.");
    public static final NodeType CAMERA = NodeType.named("Camera2D", Nodes.NODE_2D, "The centre of the view.")
            .properties(ZOOM, ENABLED, OFFSET, SMOOTHING, FOLLOW_ROTATION, LIMITED, LIMIT_MIN, LIMIT_MAX)
            .build();

    private Cameras() {}
}
