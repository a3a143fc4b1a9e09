package dev.pitelier.engine.particles;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Nodes;

/** The Particles2D node type. */
public final class Particles {
    /** The most particles that one emitter has at once. */
    public static final int MAX_AMOUNT = 100_000;

    public static final Property EMITTING = added(
            Property.bool("emitting", true), "Whether new particles are born. A one_shot emitter turns it off itself.");
    public static final Property AMOUNT =
            added(Property.integer("amount", 32).between(1, MAX_AMOUNT), "How many are born in each lifetime.");
    public static final Property LIFETIME =
            added(Property.number("lifetime", 1).atLeast(0.01), "Seconds that each lives.");
    public static final Property ONE_SHOT =
            added(Property.bool("one_shot", false), "Gives birth to all of them at once, as an explosion, and stops.");
    public static final Property PREWARM =
            added(Property.bool("prewarm", false), "Starts as if it had long been emitting, as snow should.");
    public static final Property EMISSION_SIZE =
            added(Property.vector("emission_size", 0, 0), "The rectangle around the node in which they are born.");
    public static final Property DIRECTION = added(
            Property.number("direction", -Math.PI / 2).hinted(Hint.ANGLE),
            "The angle at which they set off. Zero is to the right.");
    public static final Property SPREAD = added(
            Property.number("spread", Math.PI / 6).hinted(Hint.ANGLE).between(0, Math.PI),
            "How far each may stray to either side of it.");
    public static final Property SPEED = added(Property.number("speed", 120), "Pixels a second at birth.");
    public static final Property RANDOMNESS = added(
            Property.number("randomness", 0.4).between(0, 1),
            "The share by which each one's speed, size and life may be less.");
    public static final Property GRAVITY =
            added(Property.vector("gravity", 0, 0), "Their acceleration in pixels a second squared.");
    public static final Property DAMPING = added(
            Property.number("damping", 0).between(0, 1), "The share of its first speed that each has lost at its end.");
    public static final Property SPIN =
            added(Property.number("spin", 0).hinted(Hint.ANGLE), "The most that each turns in a second, either way.");
    public static final Property TEXTURE = added(
            Property.text("texture", "").hinted(Hint.IMAGE), "The PNG of each. With no picture they are squares.");
    public static final Property ATLAS =
            added(Property.text("atlas", "").hinted(Hint.ATLAS), "The atlas that frame is taken from.");
    public static final Property FRAME =
            added(Property.text("frame", "").hinted(Hint.ATLAS_FRAME), "The atlas frame of each.");
    public static final Property START_SIZE =
            added(Property.number("start_size", 8).atLeast(0), "The width at birth, in pixels.");
    public static final Property END_SIZE = added(Property.number("end_size", 2).atLeast(0), "The width at the end.");
    public static final Property START_COLOR =
            added(Property.color("start_color", Value.Color.WHITE), "The colour at birth.");
    public static final Property END_COLOR = added(Property.color("end_color", 0xffffff00), "The colour at the end.");
    public static final Property LOCAL = added(
            Property.bool("local", false), "Carries living particles along with the node, instead of leaving a trail.");
    public static final Signal FINISHED =
            Signal.of("finished()", "It has stopped emitting, and the last particle is gone.");
    public static final NodeType PARTICLES = NodeType.named(
                    "Particles2D", Nodes.NODE_2D, "Sparks, smoke, dust, rain and the like.")
            .properties(
                    EMITTING, AMOUNT, LIFETIME, ONE_SHOT, PREWARM, EMISSION_SIZE, DIRECTION, SPREAD, SPEED, RANDOMNESS)
            .properties(
                    GRAVITY, DAMPING, SPIN, TEXTURE, ATLAS, FRAME, START_SIZE, END_SIZE, START_COLOR, END_COLOR, LOCAL)
            .signals(FINISHED)
            .since(ApiLevel.ONE)
            .build();

    private Particles() {}

    private static Property added(Property property, String doc) {
        return property.since(ApiLevel.ONE).describedAs(doc);
    }
}
