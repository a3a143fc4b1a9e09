package dev.pitelier.engine.shaders;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The ScreenEffect node type. */
public final class ScreenEffects {
    public static final Property SHADER = Shaders.property();
    public static final NodeType SCREEN_EFFECT = NodeType.named(
                    "ScreenEffect", Nodes.NODE_2D, "Runs a shader over all that its layer and those below have drawn.")
            .properties(SHADER)
            .since(ApiLevel.ONE)
            .build();

    private ScreenEffects() {}
}
