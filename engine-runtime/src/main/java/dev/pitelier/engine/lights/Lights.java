package dev.pitelier.engine.lights;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Nodes;

/** The light node types. */
public final class Lights {
    public static final Property AMBIENT_COLOR = Property.color("color", 0x404060ff)
            .since(ApiLevel.ONE)
            .describedAs("How bright things are where no light falls. White changes nothing.");
    public static final NodeType AMBIENT_LIGHT = NodeType.named(
                    "AmbientLight2D", Nodes.NODE_2D, "Darkens its layer and those below, except where lights shine.")
            .properties(AMBIENT_COLOR)
            .since(ApiLevel.ONE)
            .build();

    /** A brighter light counts as this bright. */
    static final int MAX_ENERGY = 4;

    public static final Property COLOR =
            Property.color("color", Value.Color.WHITE).since(ApiLevel.ONE).describedAs("The colour of the light.");
    public static final Property RADIUS =
            Property.number("radius", 160).atLeast(0).since(ApiLevel.ONE).describedAs("How far it reaches.");
    public static final Property ENERGY = Property.number("energy", 1)
            .between(0, MAX_ENERGY)
            .since(ApiLevel.ONE)
            .describedAs("How bright it is.");
    public static final Property TEXTURE = Property.text("texture", "")
            .hinted(Hint.IMAGE)
            .since(ApiLevel.ONE)
            .describedAs("A PNG that shapes it, such as a torch's cone, instead of a soft disc.");
    public static final NodeType POINT_LIGHT = NodeType.named(
                    "PointLight2D",
                    Nodes.NODE_2D,
                    "Lights what an AmbientLight2D darkens. Without one, all is lit already.")
            .properties(COLOR, RADIUS, ENERGY, TEXTURE)
            .since(ApiLevel.ONE)
            .build();

    private Lights() {}
}
