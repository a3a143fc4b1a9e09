package dev.pitelier.engine.physics;

import dev.pitelier.vm.numeric.PortableMath;
import java.util.List;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** A RigidBody2D in the solver. The node holds the truth: what a script changed is taken in before each use. */
final class RigidBody extends SolverBody {
    /** The inertia, for each unit of mass, of a body with no shape. */
    private static final double SHAPELESS_INERTIA = 1;

    /** Radians. A smaller turn is rounding, and an upright box keeps its quicker tests. */
    private static final double NO_TURN = 1e-12;

    final Collider collider;

    boolean edited = true;
    boolean shapesTouched = true;

    /** Whether it may have moved in the last step. */
    boolean stirred;

    /** Pixels: half the narrowest width of its shapes. A longer move could skip a wall. */
    double slimness = Double.POSITIVE_INFINITY;

    private double velocityX;
    private double velocityY;
    private double spin;

    RigidBody(Collider collider) {
        super(collider.node);
        this.collider = collider;
    }

    /** Takes in what scripts changed, and says whether its contacts must be found again. */
    boolean readNode(boolean followsPite) {
        boolean moved = hasNodeMoved();
        if (moved) {
            jumpToNode();
        }
        boolean reshaped = shapesTouched && refit();
        shapesTouched = false;
        if (edited || reshaped) {
            readProperties(followsPite);
        }
        boolean changed = moved || reshaped || edited;
        edited = false;
        double newX = node.x(Bodies.LINEAR_VELOCITY);
        double newY = node.y(Bodies.LINEAR_VELOCITY);
        double newSpin = node.number(Bodies.ANGULAR_VELOCITY);
        if (changed || newX != velocityX || newY != velocityY || newSpin != spin) {
            velocityX = newX;
            velocityY = newY;
            spin = newSpin;
            setAtRest(false);
            setLinearVelocity(newX / PIXELS_PER_METRE, newY / PIXELS_PER_METRE);
            setAngularVelocity(node.bool(Bodies.LOCK_ROTATION) ? 0 : newSpin);
        }
        return changed;
    }

    void writeVelocity() {
        node.set(Bodies.LINEAR_VELOCITY, linearVelocity.x * PIXELS_PER_METRE, linearVelocity.y * PIXELS_PER_METRE);
        node.set(Bodies.ANGULAR_VELOCITY, angularVelocity);
        velocityX = node.x(Bodies.LINEAR_VELOCITY);
        velocityY = node.y(Bodies.LINEAR_VELOCITY);
        spin = node.number(Bodies.ANGULAR_VELOCITY);
    }

    void writePose() {
        node.setGlobalPosition(
                transform.getTranslationX() * PIXELS_PER_METRE, transform.getTranslationY() * PIXELS_PER_METRE);
        // The angle keeps counting past a whole turn, so that drawing never glides the long way round.
        double turn = PortableMath.atan2(transform.getSint(), transform.getCost()) - angle;
        turn -= 2 * Math.PI * Math.floor(turn / (2 * Math.PI) + 0.5);
        if (!node.bool(Bodies.LOCK_ROTATION) && Math.abs(turn) > NO_TURN) {
            node.setGlobalRotation(angle + turn);
        }
        notePose();
    }

    private boolean refit() {
        List<Shape> shapes = collider.shapes;
        int count = 0;
        boolean same = true;
        for (int i = 0; i < shapes.size() && same; i++) {
            same = !shapes.get(i).isInGrid() || matches(count++, shapes.get(i));
        }
        if (same && count == getFixtureCount()) {
            return false;
        }
        clearShapes();
        slimness = Double.POSITIVE_INFINITY;
        for (Shape shape : shapes) {
            if (shape.isInGrid()) {
                addShape(shape);
                slimness = Math.min(slimness, shape.hull.narrowestWidth() / 2);
            }
        }
        return true;
    }

    private void readProperties(boolean followsPite) {
        copyMaterials();
        setMass(MassType.NORMAL);
        double area = mass.getMass();
        double inertiaPerMass = area > 0 ? mass.getInertia() / area : SHAPELESS_INERTIA;
        double total = node.number(Bodies.MASS) + (followsPite ? area * PIXELS_PER_METRE * PIXELS_PER_METRE : 0);
        if (total <= 0) {
            node.warn("A rigid body's mass must be above zero, so this one counts as 1.");
            total = 1;
        }
        Mass wanted = new Mass(new Vector2(mass.getCenter()), total, total * inertiaPerMass);
        wanted.setType(node.bool(Bodies.LOCK_ROTATION) ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL);
        setMass(wanted);
        setGravityScale(node.number(Bodies.GRAVITY_SCALE));
        setLinearDamping(Math.max(0, node.number(Bodies.LINEAR_DAMPING)));
        setAngularDamping(Math.max(0, node.number(Bodies.ANGULAR_DAMPING)));
    }
}
