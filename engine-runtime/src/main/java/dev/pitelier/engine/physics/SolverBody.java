package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;

/** A dyn4j body that stands for a node. This is where pixels become metres, which dyn4j's tolerances are in. */
abstract class SolverBody extends Body {
    /** A typical sprite is then about a metre, the size that the solver is tuned for. */
    static final double PIXELS_PER_METRE = 32;

    /** Pixels by which a corner may differ before its fixture counts as changed. */
    private static final double SAME = 1e-4;

    final Node node;

    /** The node's pose in the world, as the solver last had it. */
    double x;

    double y;
    double angle;

    /** The bodies that a joint keeps it from colliding with. */
    final List<Node> joined = new ArrayList<>(0);

    /** Each fixture's corners and radius in the body's space, to notice when a shape has changed. */
    private final List<double[]> outlines = new ArrayList<>(1);

    SolverBody(Node node) {
        this.node = node;
        jumpToNode();
    }

    static Vector2 metres(double pixelsX, double pixelsY) {
        return new Vector2(pixelsX / PIXELS_PER_METRE, pixelsY / PIXELS_PER_METRE);
    }

    static Shape shapeOf(BodyFixture fixture) {
        return (Shape) fixture.getUserData();
    }

    final boolean hasNodeMoved() {
        Transform at = node.global();
        return at.x() != x || at.y() != y || at.rotation() != angle;
    }

    final void notePose() {
        Transform at = node.global();
        x = at.x();
        y = at.y();
        angle = at.rotation();
    }

    final void jumpToNode() {
        notePose();
        transform.setRotation(angle);
        transform.setTranslation(x / PIXELS_PER_METRE, y / PIXELS_PER_METRE);
    }

    /** Whether the fixture at this index still is the shape. */
    final boolean matches(int index, Shape shape) {
        if (index >= outlines.size() || shapeOf(getFixture(index)) != shape) {
            return false;
        }
        double[] outline = outlines.get(index);
        Hull hull = shape.hull;
        if (outline.length != hull.corners() * 2 + 1 || Math.abs(outline[outline.length - 1] - hull.radius()) > SAME) {
            return false;
        }
        Transform at = node.global();
        double cos = at.rotation() == angle ? transform.getCost() : PortableMath.cos(at.rotation());
        double sin = at.rotation() == angle ? transform.getSint() : PortableMath.sin(at.rotation());
        for (int i = 0; i < hull.corners(); i++) {
            double dx = hull.x(i) - at.x();
            double dy = hull.y(i) - at.y();
            if (Math.abs(cos * dx + sin * dy - outline[2 * i]) + Math.abs(cos * dy - sin * dx - outline[2 * i + 1])
                    > SAME) {
                return false;
            }
        }
        return true;
    }

    final void clearShapes() {
        removeAllFixtures();
        outlines.clear();
    }

    final void addShape(Shape shape) {
        Hull hull = shape.hull;
        Transform at = node.global();
        double cos = PortableMath.cos(at.rotation());
        double sin = PortableMath.sin(at.rotation());
        double[] outline = new double[hull.corners() * 2 + 1];
        Vector2[] corners = new Vector2[hull.corners()];
        for (int i = 0; i < corners.length; i++) {
            double dx = hull.x(i) - at.x();
            double dy = hull.y(i) - at.y();
            outline[2 * i] = cos * dx + sin * dy;
            outline[2 * i + 1] = cos * dy - sin * dx;
            corners[i] = metres(outline[2 * i], outline[2 * i + 1]);
        }
        outline[outline.length - 1] = hull.radius();
        BodyFixture fixture;
        try {
            fixture = new BodyFixture(convex(corners, hull.radius() / PIXELS_PER_METRE));
        } catch (IllegalArgumentException tooThin) {
            shape.node.warn("This shape is too thin for rigid bodies to collide with. Make it or its scale larger.");
            return;
        }
        fixture.setUserData(shape);
        addFixture(fixture);
        outlines.add(outline);
        copyMaterials();
    }

    final void copyMaterials() {
        for (int i = 0; i < getFixtureCount(); i++) {
            BodyFixture fixture = getFixture(i);
            fixture.setFriction(shapeOf(fixture).collider.friction);
            fixture.setRestitution(shapeOf(fixture).collider.restitution);
        }
    }

    private static Convex convex(Vector2[] corners, double radius) {
        if (corners.length > 2) {
            return new Polygon(corners);
        }
        Vector2 axis = corners[0].to(corners[corners.length - 1]);
        Convex round =
                corners.length == 1 ? new Circle(radius) : new Capsule(axis.getMagnitude() + 2 * radius, 2 * radius);
        if (corners.length == 2) {
            round.rotate(PortableMath.atan2(axis.y, axis.x));
        }
        round.translate(corners[0].x + axis.x / 2, corners[0].y + axis.y / 2);
        return round;
    }
}
