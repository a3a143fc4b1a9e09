package dev.pitelier.engine.sprites;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The Sprite2D node type. */
public final class Sprites {
    public static final Property TEXTURE = Property.text("texture", "")
            .hinted(Hint.IMAGE)
            .describedAs("The PNG to show. Leave it empty to use atlas and frame.");
    public static final Property ATLAS =
            Property.text("atlas", "").hinted(Hint.ATLAS).describedAs("The atlas that frame is taken from.");
    public static final Property FRAME =
            Property.text("frame", "").hinted(Hint.ATLAS_FRAME).describedAs("The name of the atlas frame to show.");
    public static final SpriteLook LOOK = SpriteLook.declare();
    public static final NodeType SPRITE = NodeType.named("Sprite2D", Nodes.NODE_2D, "A picture, centred on the node.")
            .properties(TEXTURE, ATLAS, FRAME)
            .properties(LOOK.all())
            .hadSince(Nodes.MODULATE, ApiLevel.PITE)
            .build();

    private Sprites() {}
}
