package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.physics.geometry.SpatialGrid;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One convex piece of a collider. Its {@code hull} is in the world's space. */
final class Shape extends SpatialGrid.Item<Shape> {
    /** A surface whose normal leans from "up" by less than about 45 degrees is a floor. */
    static final double FLOOR_NORMAL_MIN = 0.7;

    /** What has sunk further than this into a one-way shape is passing through it. */
    static final double ONE_WAY_DEPTH = 0.5;

    final Collider collider;

    /** The CollisionShape2D, or the tile map: the node whose space {@link #local} is in. */
    final Node node;

    final Hull local = new Hull();

    /** What touches are counted against. All pieces of a tile layer share one, so that crossing a seam is no event. */
    Shape identity = this;

    boolean oneWay;
    double upX;
    double upY = -1;

    final List<Touch> touches = new ArrayList<>(0);
    boolean awaitsScan;
    int scannedTick = -1;

    /** During another shape's scan, the touch between the two. */
    @Nullable
    Touch known;

    @Nullable
    Mirror mirror;

    boolean awaitsSolver;

    /** Its place in its collider's list. */
    int place;

    Shape(Collider collider, Node node) {
        this.collider = collider;
        this.node = node;
    }

    String id() {
        return collider.kind == Collider.Kind.TERRAIN ? collider.id : node.id();
    }

    /** Follows its node and collider. False when a scale of zero has flattened it. */
    boolean follow() {
        Transform at = node.global();
        if (at.a() * at.d() - at.b() * at.c() == 0) {
            return false;
        }
        layer = collider.layer;
        hull.setTransformed(local, at.a(), at.b(), at.c(), at.d(), at.x(), at.y());
        if (oneWay) {
            double length = Math.sqrt(at.c() * at.c() + at.d() * at.d());
            upX = -at.c() / length;
            upY = -at.d() / length;
        }
        return true;
    }

    /** Appends the shapes of a grid that are in its collider's mask and whose bounds come within {@code reach}. */
    void searchAround(SpatialGrid<Shape> grid, double reach, List<Shape> found) {
        grid.search(
                hull.minX() - reach,
                hull.minY() - reach,
                hull.maxX() + reach,
                hull.maxY() + reach,
                collider.mask,
                found);
    }

    /** Whether it resists something that it would push along this normal. */
    boolean resists(double normalX, double normalY) {
        return !oneWay || normalX * upX + normalY * upY > FLOOR_NORMAL_MIN;
    }
}
