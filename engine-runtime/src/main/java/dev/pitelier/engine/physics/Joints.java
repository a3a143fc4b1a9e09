package dev.pitelier.engine.physics;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Nodes;

/** The node types that tie bodies together. */
public final class Joints {
    public static final Property NODE_A = Property.text("node_a", "..")
            .since(ApiLevel.ONE)
            .hinted(Hint.NODE_PATH)
            .describedAs("The path to the first body.");
    public static final Property NODE_B = Property.text("node_b", "")
            .since(ApiLevel.ONE)
            .hinted(Hint.NODE_PATH)
            .describedAs("The path to the second body. Empty ties the first to where the joint starts.");
    public static final Property COLLIDE = Property.bool("collide_connected", false)
            .since(ApiLevel.ONE)
            .describedAs("Whether the two bodies still collide with each other.");
    public static final NodeType JOINT = NodeType.named("Joint2D", Nodes.NODE_2D, "Ties two bodies together.")
            .asAbstract()
            .since(ApiLevel.ONE)
            .properties(NODE_A, NODE_B, COLLIDE)
            .build();

    public static final Property MOTOR_SPEED = Property.number("motor_speed", 0)
            .since(ApiLevel.ONE)
            .hinted(Hint.ANGLE)
            .describedAs("Radians a second, clockwise, at which the motor turns the first body.");
    public static final Property MOTOR_TORQUE = Property.number("motor_torque", 0)
            .since(ApiLevel.ONE)
            .atLeast(0)
            .describedAs("The motor's strength. Zero turns it off.");
    public static final NodeType PIN = NodeType.named("PinJoint2D", JOINT, "A hinge at this node's position.")
            .since(ApiLevel.ONE)
            .properties(MOTOR_SPEED, MOTOR_TORQUE)
            .build();

    public static final Property REST_LENGTH = Property.number("rest_length", 0)
            .since(ApiLevel.ONE)
            .atLeast(0)
            .describedAs("The length that it pulls toward. Zero keeps the length that it starts with.");
    public static final Property FREQUENCY = Property.number("frequency", 2)
            .since(ApiLevel.ONE)
            .between(0, 30)
            .describedAs("Bounces a second: more is stiffer. Zero makes a rigid rod.");
    public static final Property DAMPING = Property.number("damping", 0.2)
            .since(ApiLevel.ONE)
            .between(0, 1)
            .describedAs("From 0, which bounces for ever, to 1, which does not bounce.");
    public static final NodeType SPRING = NodeType.named(
                    "SpringJoint2D", JOINT, "A spring between the centres of two bodies.")
            .since(ApiLevel.ONE)
            .properties(REST_LENGTH, FREQUENCY, DAMPING)
            .build();

    private Joints() {}
}
