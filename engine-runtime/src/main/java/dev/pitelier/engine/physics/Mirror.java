package dev.pitelier.engine.physics;

import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import org.dyn4j.geometry.MassType;
import org.jspecify.annotations.Nullable;

/**
 * A wall, tile or character as rigid bodies feel it: immovable, but with the speed at which its node moves, so that a
 * platform carries crates. One with no shape is the fixed end of a joint.
 */
final class Mirror extends SolverBody {
    /** Pixels. A node that moves further in one tick was teleported, and shoves nothing on the way. */
    private static final double MAX_GLIDE = 64;

    final @Nullable Shape shape;

    Mirror(Node node, @Nullable Shape shape) {
        super(node);
        this.shape = shape;
        setMassType(MassType.INFINITE);
        refit();
    }

    /** Follows a change of the shape's size or outline, and says whether there was one. */
    boolean refit() {
        if (shape == null || matches(0, shape)) {
            copyMaterials();
            return false;
        }
        clearShapes();
        addShape(shape);
        return true;
    }

    /** Takes the speed that brings it to its node in one step. False when it had to jump there instead. */
    boolean glideToNode() {
        Transform at = node.global();
        double dx = at.x() - x;
        double dy = at.y() - y;
        double turn = at.rotation() - angle;
        if (Math.abs(dx) + Math.abs(dy) > MAX_GLIDE || Math.abs(turn) > 1) {
            jumpToNode();
            return false;
        }
        setLinearVelocity(dx / PIXELS_PER_METRE / Clock.TICK, dy / PIXELS_PER_METRE / Clock.TICK);
        setAngularVelocity(turn / Clock.TICK);
        setAtRest(false);
        return true;
    }

    void arrive() {
        jumpToNode();
        setLinearVelocity(0, 0);
        setAngularVelocity(0);
    }
}
