package dev.pitelier.engine.animation;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.sprites.SpriteLook;
import dev.pitelier.engine.tree.Nodes;

/** The AnimatedSprite2D node type. */
public final class AnimatedSprites {
    public static final Property ATLAS =
            Property.text("atlas", "").hinted(Hint.ATLAS).describedAs("The atlas that holds the animations.");
    public static final Property ANIMATION =
            Property.text("animation", "").hinted(Hint.ATLAS_ANIMATION).describedAs("The animation being shown.");
    public static final Property AUTOPLAY = Property.text("autoplay", "")
            .hinted(Hint.ATLAS_ANIMATION)
            .describedAs("The animation that starts when the node loads.");
    public static final Property FRAME =
            Property.integer("frame", 0).atLeast(0).describedAs("The index of the frame being shown.");
    public static final Property SPEED_SCALE = Property.number("speed_scale", 1)
            .describedAs("Multiplies the animation's speed. A negative value plays it backward.");
    public static final Property PLAYING = Property.bool("playing", false).describedAs("Whether frames advance.");
    public static final SpriteLook LOOK = SpriteLook.declare();
    public static final Signal FINISHED =
            Signal.of("animation_finished(animation: str)", "An animation that does not loop reached its end.");
    public static final Signal LOOPED = Signal.of("animation_looped(animation: str)", "An animation started over.");

    public static final NodeType ANIMATED_SPRITE = NodeType.named(
                    "AnimatedSprite2D", Nodes.NODE_2D, "Plays the animations of an atlas.")
            .properties(ATLAS, ANIMATION, AUTOPLAY, FRAME, SPEED_SCALE, PLAYING)
            .properties(LOOK.all())
            .hadSince(Nodes.MODULATE, ApiLevel.PITE)
            .signals(FINISHED, LOOPED)
            .build();

    private AnimatedSprites() {}
}
