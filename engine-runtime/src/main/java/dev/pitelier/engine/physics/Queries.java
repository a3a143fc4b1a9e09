package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.physics.geometry.Separation;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the space what is somewhere, as it is at this moment. */
final class Queries {
    /** Pixels of a ray that are searched at a time, so that a long ray stops looking at its first hit. */
    private static final double RAY_STRETCH = 128;

    private static final int MAX_STRETCHES = 64;

    private final Space space;
    private final Separation separation = new Separation();
    private final Hull probe = new Hull();
    private final Hull local = new Hull();
    private final List<Shape> near = new ArrayList<>();

    Queries(Space space) {
        this.space = space;
    }

    /** A ray that starts inside a shape hits it at once, with a zero normal. */
    @Nullable
    Hit raycast(double fromX, double fromY, double toX, double toY, int mask, @Nullable Node excluded, boolean areas) {
        space.sync();
        double dx = toX - fromX;
        double dy = toY - fromY;
        double length = Math.sqrt(dx * dx + dy * dy);
        int stretches = (int) Math.max(1, Math.min(MAX_STRETCHES, Math.ceil(length / RAY_STRETCH)));
        probe.setCircle(fromX, fromY, 0);
        Shape best = null;
        double nearest = Separation.MISS;
        double normalX = 0;
        double normalY = 0;
        for (int stretch = 0; stretch < stretches && nearest * stretches > stretch; stretch++) {
            double x0 = fromX + dx * stretch / stretches;
            double y0 = fromY + dy * stretch / stretches;
            double x1 = fromX + dx * (stretch + 1) / stretches;
            double y1 = fromY + dy * (stretch + 1) / stretches;
            gather(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1), mask, areas);
            for (int i = 0; i < near.size(); i++) {
                Shape shape = near.get(i);
                if (shape.collider.node == excluded) {
                    continue;
                }
                boolean inside = stretch == 0 && separation.measure(probe, 0, 0, shape.hull) < 0;
                double share = inside ? 0 : separation.sweep(probe, dx, dy, shape.hull, 0, 1);
                if (share < nearest) {
                    best = shape;
                    nearest = share;
                    normalX = inside ? 0 : separation.normalX();
                    normalY = inside ? 0 : separation.normalY();
                }
            }
        }
        return best == null
                ? null
                : new Hit(best, fromX + dx * nearest, fromY + dy * nearest, normalX, normalY, length * nearest);
    }

    List<Node> inCircle(double x, double y, double radius, int mask) {
        probe.setCircle(x, y, radius);
        return overlappingProbe(mask);
    }

    List<Node> inBox(double x, double y, double width, double height, double rotation, int mask) {
        double cos = PortableMath.cos(rotation);
        double sin = PortableMath.sin(rotation);
        probe.setTransformed(local.setBox(-width / 2, -height / 2, width / 2, height / 2), cos, sin, -sin, cos, x, y);
        return overlappingProbe(mask);
    }

    /** The areas, or else the bodies, that overlap a node's shapes. */
    List<Node> overlapping(Node node, boolean areas) {
        Collider collider = space.find(node);
        Set<Node> found = new LinkedHashSet<>();
        for (int i = 0; collider != null && i < collider.shapes.size(); i++) {
            Shape shape = collider.shapes.get(i);
            near.clear();
            shape.searchAround(areas ? space.sensors : space.solids, 0, near);
            for (Shape other : near) {
                if (collider.meets(other.collider) && separation.measure(shape.hull, 0, 0, other.hull) < 0) {
                    found.add(other.collider.node);
                }
            }
        }
        return inTreeOrder(found);
    }

    /** Where a body touches other bodies. */
    List<Hit> contacts(Node node) {
        Collider collider = space.find(node);
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; collider != null && i < collider.shapes.size(); i++) {
            Shape shape = collider.shapes.get(i);
            near.clear();
            shape.searchAround(space.solids, Contacts.SOLID_REACH, near);
            for (Shape other : near) {
                if (collider.meets(other.collider) && Contacts.solidsTouch(separation, shape, other)) {
                    hits.add(new Hit(
                            other,
                            separation.pointX(),
                            separation.pointY(),
                            separation.normalX(),
                            separation.normalY(),
                            separation.distance()));
                }
            }
        }
        return hits;
    }

    private List<Node> overlappingProbe(int mask) {
        space.sync();
        gather(probe.minX(), probe.minY(), probe.maxX(), probe.maxY(), mask, true);
        Set<Node> found = new LinkedHashSet<>();
        for (Shape shape : near) {
            if (separation.measure(probe, 0, 0, shape.hull) <= 0) {
                found.add(shape.collider.node);
            }
        }
        return inTreeOrder(found);
    }

    private void gather(double left, double top, double right, double bottom, int mask, boolean areas) {
        near.clear();
        space.solids.search(left, top, right, bottom, mask, near);
        if (areas) {
            space.sensors.search(left, top, right, bottom, mask, near);
        }
    }

    private static List<Node> inTreeOrder(Set<Node> nodes) {
        List<Node> sorted = new ArrayList<>(nodes);
        sorted.sort(Node::compareTreeOrder);
        return sorted;
    }
}
