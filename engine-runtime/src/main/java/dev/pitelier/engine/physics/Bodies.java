package dev.pitelier.engine.physics;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Nodes;

/** The node types that collide: areas, bodies and their shapes. */
public final class Bodies {
    public static final Property LAYER = Property.integer("collision_layer", 1)
            .hinted(Hint.LAYERS)
            .describedAs("The layers that it is on, one bit each.");
    public static final Property MASK = Property.integer("collision_mask", 1)
            .hinted(Hint.LAYERS)
            .describedAs("The layers that it meets. Each of two objects must be in the other's mask.");

    public static final NodeType COLLISION_OBJECT = NodeType.named(
                    "CollisionObject2D", Nodes.NODE_2D, "Anything that has collision shapes.")
            .asAbstract()
            .properties(LAYER, MASK)
            .build();

    public static final Signal BODY_ENTERED =
            Signal.of("body_entered(body: str)", "The body with this id began to overlap.");
    public static final Signal BODY_EXITED =
            Signal.of("body_exited(body: str)", "The body with this id no longer overlaps.");
    public static final Signal AREA_ENTERED =
            Signal.of("area_entered(area: str)", "The area with this id began to overlap.");
    public static final Signal AREA_EXITED =
            Signal.of("area_exited(area: str)", "The area with this id no longer overlaps.");

    public static final NodeType AREA = NodeType.named(
                    "Area2D", COLLISION_OBJECT, "Reports what enters and leaves it, and blocks nothing.")
            .signals(BODY_ENTERED, BODY_EXITED, AREA_ENTERED, AREA_EXITED)
            .build();

    public static final Property FRICTION =
            Property.number("friction", 0.5).atLeast(0).describedAs("How much it resists sliding.");
    public static final Property RESTITUTION =
            Property.number("restitution", 0).between(0, 1).describedAs("How much it bounces.");

    public static final Signal COLLISION_STARTED =
            Signal.of("collision_started(body: str)", "It began to touch the body with this id.");
    public static final Signal COLLISION_ENDED =
            Signal.of("collision_ended(body: str)", "It no longer touches the body with this id.");
    public static final NodeType PHYSICS_BODY = NodeType.named("PhysicsBody2D", COLLISION_OBJECT, "Anything solid.")
            .asAbstract()
            .properties(FRICTION, RESTITUTION)
            .signals(COLLISION_STARTED, COLLISION_ENDED)
            .build();

    public static final NodeType STATIC_BODY = NodeType.named(
                    "StaticBody2D", PHYSICS_BODY, "A wall or floor: solid, and pushed by nothing.")
            .build();

    public static final Property VELOCITY =
            Property.vector("velocity", 0, 0).describedAs("Pixels a second, which move_and_slide uses and updates.");
    public static final Property UP_DIRECTION = Property.vector("up_direction", 0, -1)
            .scriptOnly()
            .describedAs("Tells floors from walls and ceilings. Use (0, 0) in a top-down game, where all are walls.");
    public static final Property ON_FLOOR = Property.bool("is_on_floor", false)
            .readOnly()
            .describedAs("Whether the last move_and_slide ended on a floor.");
    public static final Property ON_WALL =
            Property.bool("is_on_wall", false).readOnly().describedAs("Whether the last move_and_slide met a wall.");
    public static final Property ON_CEILING = Property.bool("is_on_ceiling", false)
            .readOnly()
            .describedAs("Whether the last move_and_slide met a ceiling.");

    public static final Property FLOOR_NORMAL = Property.vector("floor_normal", 0, 0)
            .since(ApiLevel.ONE)
            .readOnly()
            .describedAs("Points away from the floor that it is on, or is zero.");
    public static final Property WALL_NORMAL = Property.vector("wall_normal", 0, 0)
            .since(ApiLevel.ONE)
            .readOnly()
            .describedAs("Points away from the wall that it met, or is zero.");
    public static final Property FLOOR_SNAP = Property.number("floor_snap", 8)
            .since(ApiLevel.ONE)
            .atLeast(0)
            .describedAs("Pixels that it steps down to stay on a slope or stair.");
    public static final Property PUSH_FORCE = Property.number("push_force", 0)
            .since(ApiLevel.ONE)
            .atLeast(0)
            .describedAs("How hard it pushes the rigid bodies that it walks into.");
    public static final NodeType CHARACTER_BODY = NodeType.named(
                    "CharacterBody2D",
                    PHYSICS_BODY,
                    "A body that its script moves, and that slides along what it meets.")
            .properties(
                    VELOCITY,
                    UP_DIRECTION,
                    ON_FLOOR,
                    ON_WALL,
                    ON_CEILING,
                    FLOOR_NORMAL,
                    WALL_NORMAL,
                    FLOOR_SNAP,
                    PUSH_FORCE)
            .build();

    public static final Property MASS = Property.number("mass", 1).atLeast(0).describedAs("How hard it is to push.");
    public static final Property GRAVITY_SCALE =
            Property.number("gravity_scale", 1).describedAs("Multiplies gravity.");
    public static final Property LOCK_ROTATION =
            Property.bool("lock_rotation", false).describedAs("Keeps it from turning.");

    public static final Property LINEAR_VELOCITY =
            Property.vector("linear_velocity", 0, 0).since(ApiLevel.ONE).describedAs("Pixels a second.");
    public static final Property ANGULAR_VELOCITY = Property.number("angular_velocity", 0)
            .since(ApiLevel.ONE)
            .hinted(Hint.ANGLE)
            .describedAs("Radians a second, clockwise.");
    public static final Property LINEAR_DAMPING = Property.number("linear_damping", 0)
            .since(ApiLevel.ONE)
            .atLeast(0)
            .describedAs("Slows it down, as air would.");
    public static final Property ANGULAR_DAMPING =
            Property.number("angular_damping", 0).since(ApiLevel.ONE).atLeast(0).describedAs("Slows its turning.");
    public static final Property CONTINUOUS = Property.bool("continuous", false)
            .since(ApiLevel.ONE)
            .describedAs("Keeps it from passing through other rigid bodies at high speed. Walls always stop it.");
    public static final NodeType RIGID_BODY = NodeType.named(
                    "RigidBody2D", PHYSICS_BODY, "A body that gravity, forces and collisions move.")
            .properties(
                    MASS,
                    GRAVITY_SCALE,
                    LOCK_ROTATION,
                    LINEAR_VELOCITY,
                    ANGULAR_VELOCITY,
                    LINEAR_DAMPING,
                    ANGULAR_DAMPING,
                    CONTINUOUS)
            .build();

    public static final Property SHAPE =
            Property.choice("shape", "box", "circle", "capsule", "polygon").describedAs("The kind of shape.");
    public static final Property SIZE = Property.vector("size", 32, 32).describedAs("A box's whole width and height.");
    public static final Property RADIUS =
            Property.number("radius", 16).atLeast(0).describedAs("The radius of a circle or capsule.");
    public static final Property HEIGHT =
            Property.number("height", 32).atLeast(0).describedAs("A capsule's height without its two caps.");
    public static final Property DISABLED =
            Property.bool("disabled", false).describedAs("Takes the shape out of physics.");

    public static final Property POINTS = Property.list("points", PropertyType.POINTS)
            .since(ApiLevel.ONE)
            .describedAs("A convex polygon's corners, in order.");
    public static final Property ONE_WAY =
            Property.bool("one_way", false).since(ApiLevel.ONE).describedAs("Blocks only what lands on it from above.");
    public static final NodeType COLLISION_SHAPE = NodeType.named(
                    "CollisionShape2D", Nodes.NODE_2D, "Gives a shape to the nearest body or area above it.")
            .properties(SHAPE, SIZE, RADIUS, HEIGHT, DISABLED, POINTS, ONE_WAY)
            .build();

    public static final Property GRAVITY = Property.vector("physics.gravity", 0, 980)
            .since(ApiLevel.ONE)
            .describedAs("Pulls rigid bodies, in pixels a second squared.");

    public static final Property LAYER_NAMES = Property.list("physics.layer_names", PropertyType.NAMES)
            .since(ApiLevel.ONE)
            .describedAs("What the editor calls the collision layers, from the first on.");

    private Bodies() {}
}
