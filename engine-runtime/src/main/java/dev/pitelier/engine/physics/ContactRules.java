package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.physics.geometry.Separation;
import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.BroadphaseCollisionDataFilter;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.ValueMixer;
import org.dyn4j.world.listener.ContactListenerAdapter;

/** Tells the solver which shapes collide, and how: layers, joints, materials, one-way shapes and seams. */
final class ContactRules extends ContactListenerAdapter<SolverBody>
        implements BroadphaseCollisionDataFilter<SolverBody, BodyFixture>, ValueMixer {
    /** Pixels. Only a contact this shallow can be a body catching on the side of the next floor tile. */
    private static final double SEAM_DEPTH = 16;

    private static final double SEAM_PROBE = 0.25;

    /** Pixels that a body may rest inside a one-way shape. */
    private static final double RESTING_DEPTH = 2;

    private final Space space;
    private final Separation separation = new Separation();
    private final Hull probe = new Hull();
    private final List<Shape> near = new ArrayList<>();

    ContactRules(Space space) {
        this.space = space;
    }

    @Override
    public boolean isAllowed(SolverBody first, BodyFixture firstFixture, SolverBody second, BodyFixture secondFixture) {
        Collider a = SolverBody.shapeOf(firstFixture).collider;
        Collider b = SolverBody.shapeOf(secondFixture).collider;
        return (first.isDynamic() || second.isDynamic())
                && first.isEnabled()
                && second.isEnabled()
                && a.meets(b)
                && !first.joined.contains(b.node)
                && !second.joined.contains(a.node);
    }

    @Override
    public double mixFriction(double first, double second) {
        return (first + second) / 2;
    }

    /** Pite averages, so that no ball bounces fully on a plain floor. */
    @Override
    public double mixRestitution(double first, double second) {
        return space.followsPite ? (first + second) / 2 : Math.max(first, second);
    }

    @Override
    public double mixRestitutionVelocity(double first, double second) {
        return Math.min(first, second);
    }

    @Override
    public void collision(ContactCollisionData<SolverBody> collision) {
        ContactConstraint<SolverBody> contact = collision.getContactConstraint();
        Shape a = SolverBody.shapeOf(contact.getFixture1());
        Shape b = SolverBody.shapeOf(contact.getFixture2());
        // The normal points from the second body to the first.
        Vector2 normal = contact.getNormal();
        contact.setEnabled(holds(contact, contact.getBody2(), b, normal.x, normal.y)
                && holds(contact, contact.getBody1(), a, -normal.x, -normal.y));
    }

    /** Whether a shape may push the other body along this normal. */
    private boolean holds(
            ContactConstraint<SolverBody> contact, SolverBody owner, Shape shape, double normalX, double normalY) {
        if (!shape.oneWay && owner.isDynamic()) {
            return true;
        }
        double depth = 0;
        for (int i = 0; i < contact.getContacts().size(); i++) {
            depth = Math.max(depth, contact.getContacts().get(i).getDepth() * SolverBody.PIXELS_PER_METRE);
        }
        if (!shape.oneWay) {
            return depth > SEAM_DEPTH || !isBuried(contact, shape, normalX, normalY);
        }
        // It has landed if one tick's fall explains the depth. Otherwise it is on its way through.
        Vector2 own = owner.getLinearVelocity();
        Vector2 other = contact.getOtherBody(owner).getLinearVelocity();
        double fall =
                ((own.x - other.x) * normalX + (own.y - other.y) * normalY) * SolverBody.PIXELS_PER_METRE * Clock.TICK;
        return shape.resists(normalX, normalY) && depth <= RESTING_DEPTH + fall;
    }

    /** Whether the touched face is covered by a neighbouring solid, as the sides of tiles in a floor are. */
    private boolean isBuried(ContactConstraint<SolverBody> contact, Shape shape, double normalX, double normalY) {
        Hull hull = shape.hull;
        for (int i = 0; i < contact.getContacts().size(); i++) {
            Vector2 point = contact.getContacts().get(i).getPoint();
            double inX = inset(point.x * SolverBody.PIXELS_PER_METRE, hull.minX(), hull.maxX());
            double inY = inset(point.y * SolverBody.PIXELS_PER_METRE, hull.minY(), hull.maxY());
            double out = Math.max(0, hull.extentAlong(normalX, normalY) - (inX * normalX + inY * normalY)) + SEAM_PROBE;
            if (!isCovered(shape, inX + normalX * out, inY + normalY * out)) {
                return false;
            }
        }
        return true;
    }

    private boolean isCovered(Shape shape, double x, double y) {
        probe.setCircle(x, y, 0);
        near.clear();
        space.solids.search(x, y, x, y, shape.collider.layer, near);
        for (int i = 0; i < near.size(); i++) {
            Shape other = near.get(i);
            if (other != shape && isLike(other, shape.collider) && separation.measure(probe, 0, 0, other.hull) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a neighbour is sure to stop all that the collider would. */
    private static boolean isLike(Shape neighbour, Collider collider) {
        Collider other = neighbour.collider;
        return !neighbour.oneWay
                && (other.kind == Collider.Kind.STATIC || other.kind == Collider.Kind.TERRAIN)
                && other.layer == collider.layer
                && other.mask == collider.mask;
    }

    private static double inset(double value, double low, double high) {
        return Math.max(low + SEAM_PROBE, Math.min(high - SEAM_PROBE, value));
    }
}
