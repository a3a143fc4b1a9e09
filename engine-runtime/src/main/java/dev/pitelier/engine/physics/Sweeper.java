package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.physics.geometry.Separation;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves copies of a collider's shapes through the solids around them. One instance is reused. */
final class Sweeper {
    /** Pixels that a character keeps from what it meets. */
    static final double SKIN = 0.01;

    private static final int MAX_RECOVERIES = 8;

    private final Space space;
    private final Separation separation = new Separation();
    private final List<Hull> probes = new ArrayList<>();
    private final List<Shape> near = new ArrayList<>();
    private int probeCount;

    /** How far the copies have moved. */
    double movedX;

    double movedY;

    /** What the last {@link #cast} hit, with the normal toward the mover. */
    @Nullable
    Shape hit;

    double normalX;
    double normalY;
    double pointX;
    double pointY;

    /** A collider to pass through, such as the platform that is carrying the mover. */
    @Nullable
    Collider ignored;

    Sweeper(Space space) {
        this.space = space;
    }

    /** Copies the shapes, and gathers the solids that a move of up to {@code reach} pixels could meet. */
    void begin(Collider mover, boolean firstShapeOnly, double reach) {
        probeCount = 0;
        movedX = 0;
        movedY = 0;
        ignored = null;
        Shape first = firstShapeOnly ? firstShape(mover) : null;
        for (int i = 0; i < mover.shapes.size(); i++) {
            Shape shape = mover.shapes.get(i);
            if (shape.isInGrid() && (first == null || shape == first)) {
                if (probeCount == probes.size()) {
                    probes.add(new Hull());
                }
                probes.get(probeCount++).setTransformed(shape.hull, 1, 0, 0, 1, 0, 0);
            }
        }
        gather(mover, reach);
    }

    /** Gathers anew, around where the copies are now. */
    void gather(Collider mover, double reach) {
        near.clear();
        if (probeCount == 0) {
            return;
        }
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < probeCount; i++) {
            Hull probe = probes.get(i);
            left = Math.min(left, probe.minX());
            top = Math.min(top, probe.minY());
            right = Math.max(right, probe.maxX());
            bottom = Math.max(bottom, probe.maxY());
        }
        double margin = reach + 2 * SKIN;
        space.solids.search(left - margin, top - margin, right + margin, bottom + margin, mover.mask, near);
        for (int i = near.size() - 1; i >= 0; i--) {
            if (!mover.meets(near.get(i).collider)) {
                drop(i);
            }
        }
    }

    /** Leaves out what the solver deals with: solids that it already touches or is joined to, and perhaps rigid ones. */
    void keepOnlyDistant(boolean withoutRigid, List<Node> joined) {
        for (int i = near.size() - 1; i >= 0; i--) {
            Shape solid = near.get(i);
            boolean solved = (withoutRigid && solid.collider.rigid != null) || joined.contains(solid.collider.node);
            for (int j = 0; j < probeCount && !solved; j++) {
                solved = separation.measure(probes.get(j), 0, 0, solid.hull) < 0;
            }
            if (solved) {
                drop(i);
            }
        }
    }

    void translate(double dx, double dy) {
        movedX += dx;
        movedY += dy;
        for (int i = 0; i < probeCount; i++) {
            probes.get(i).translate(dx, dy);
        }
    }

    /**
     * The share of a motion that is free, leaving the skin's width; sets {@link #hit}.
     *
     * <p>It looks for half that width and then backs off. So what rests a skin above a row of boxes never meets their
     * corners.
     */
    double cast(double motionX, double motionY) {
        hit = null;
        double nearest = 1;
        for (int i = 0; i < near.size(); i++) {
            Shape solid = near.get(i);
            for (int j = 0; j < probeCount && solid.collider != ignored; j++) {
                Hull probe = probes.get(j);
                if (solid.oneWay && separation.measure(probe, 0, 0, solid.hull) < -Shape.ONE_WAY_DEPTH) {
                    continue;
                }
                double share = separation.sweep(probe, motionX, motionY, solid.hull, SKIN / 2, nearest);
                if (share < nearest && solid.resists(separation.normalX(), separation.normalY())) {
                    nearest = share;
                    keep(solid);
                }
            }
        }
        return hit == null ? 1 : Math.max(0, nearest + SKIN / 2 / (motionX * normalX + motionY * normalY));
    }

    /** Moves out of what it overlaps, deepest first, and says whether it had to. Rigid bodies move themselves. */
    boolean recover() {
        for (int round = 0; round < MAX_RECOVERIES; round++) {
            hit = null;
            double deepest = SKIN / 2;
            for (int i = 0; i < near.size(); i++) {
                Shape solid = near.get(i);
                for (int j = 0; solid.collider.kind != Collider.Kind.RIGID && j < probeCount; j++) {
                    double distance = separation.measure(probes.get(j), 0, 0, solid.hull);
                    boolean passing = solid.oneWay && distance < -Shape.ONE_WAY_DEPTH;
                    if (distance < deepest && !passing && solid.resists(separation.normalX(), separation.normalY())) {
                        deepest = distance;
                        keep(solid);
                    }
                }
            }
            if (hit == null) {
                return round > 0;
            }
            translate(normalX * (SKIN - deepest), normalY * (SKIN - deepest));
        }
        return true;
    }

    private void drop(int index) {
        near.set(index, near.get(near.size() - 1));
        near.remove(near.size() - 1);
    }

    private void keep(Shape solid) {
        hit = solid;
        normalX = separation.normalX();
        normalY = separation.normalY();
        pointX = separation.pointX();
        pointY = separation.pointY();
    }

    private static @Nullable Shape firstShape(Collider mover) {
        Shape first = null;
        for (int i = 0; i < mover.shapes.size(); i++) {
            Shape shape = mover.shapes.get(i);
            if (first == null || Node.compareTreeOrder(shape.node, first.node) < 0) {
                first = shape;
            }
        }
        return first;
    }
}
