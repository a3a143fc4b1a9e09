package dev.pitelier.engine.physics;

import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.physics.geometry.Separation;
import java.util.ArrayList;
import java.util.List;

/** Keeps track of what touches what. Only shapes that changed are looked at, so still things cost nothing. */
final class Contacts implements Space.Observer {
    /** Pixels. Solids never quite meet: a character keeps its skin, and a resting body trembles. */
    static final double SOLID_REACH = 0.1;

    /** Shapes that only share an edge do not overlap, as with neighbours on a grid. */
    private static final double AREA_REACH = -1e-7;

    private static final int MAX_SPARE = 4096;

    private final Space space;
    private final ContactReports reports;
    private final Separation separation = new Separation();
    private final List<Shape> changed = new ArrayList<>();
    private final List<Shape> near = new ArrayList<>();
    private final List<Touch> spare = new ArrayList<>();
    private int tick;

    Contacts(Space space, Hooks hooks) {
        this.space = space;
        reports = new ContactReports(space, hooks);
        space.observe(this);
    }

    /** Finds what began and ended since the last tick, and tells the scripts. */
    void update() {
        space.sync();
        tick++;
        for (int i = 0; i < changed.size(); i++) {
            Shape shape = changed.get(i);
            shape.awaitsScan = false;
            if (shape.isInGrid()) {
                scan(shape);
            }
        }
        changed.clear();
        reports.queueStays();
        reports.deliver();
    }

    @Override
    public void placed(Shape shape) {
        if (shape.collider.kind == Collider.Kind.TERRAIN) {
            disturbed(shape);
        } else if (!shape.awaitsScan) {
            shape.awaitsScan = true;
            changed.add(shape);
        }
    }

    /** Terrain never scans for itself: what stands near the piece does. */
    @Override
    public void disturbed(Shape piece) {
        gather(piece);
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).collider.kind != Collider.Kind.TERRAIN) {
                placed(near.get(i));
            }
        }
        near.clear();
    }

    @Override
    public void removed(Shape shape) {
        while (!shape.touches.isEmpty()) {
            end(shape.touches.get(shape.touches.size() - 1));
        }
    }

    @Override
    public void settled() {
        reports.deliver();
    }

    private void gather(Shape shape) {
        shape.searchAround(space.solids, SOLID_REACH, near);
        shape.searchAround(space.sensors, 0, near);
    }

    private void scan(Shape shape) {
        List<Touch> touches = shape.touches;
        for (int i = 0; i < touches.size(); i++) {
            touches.get(i).other(shape).known = touches.get(i);
        }
        gather(shape);
        for (int i = 0; i < near.size(); i++) {
            Shape other = near.get(i);
            Touch known = other.identity.known;
            // One that was scanned earlier in this tick has settled the matter already.
            if (other.scannedTick != tick && (known == null || known.seenTick != tick) && touch(shape, other)) {
                if (known == null) {
                    known = begin(shape, other.identity);
                    other.identity.known = known;
                }
                known.seenTick = tick;
            }
        }
        near.clear();
        shape.scannedTick = tick;
        for (int i = touches.size() - 1; i >= 0; i--) {
            Touch touch = touches.get(i);
            touch.other(shape).known = null;
            if (touch.seenTick != tick) {
                end(touch);
            }
        }
    }

    private boolean touch(Shape shape, Shape other) {
        Collider mine = shape.collider;
        Collider theirs = other.collider;
        if (!mine.meets(theirs)) {
            return false;
        }
        if (mine.isArea() || theirs.isArea()) {
            return separation.measure(shape.hull, 0, 0, other.hull) < AREA_REACH;
        }
        return (reports.isWanted(mine, tick) || reports.isWanted(theirs, tick))
                && solidsTouch(separation, shape, other);
    }

    /** Leaves the point, and the normal toward {@code shape}, in {@code separation}. */
    static boolean solidsTouch(Separation separation, Shape shape, Shape other) {
        double distance = separation.measure(shape.hull, 0, 0, other.hull);
        if ((shape.oneWay || other.oneWay) && distance < -Shape.ONE_WAY_DEPTH) {
            return false;
        }
        return distance < SOLID_REACH
                && other.resists(separation.normalX(), separation.normalY())
                && shape.resists(-separation.normalX(), -separation.normalY());
    }

    private Touch begin(Shape first, Shape second) {
        Touch touch = spare.isEmpty() ? new Touch(first, second) : spare.remove(spare.size() - 1);
        touch.first = first;
        touch.second = second;
        reports.queue(first.collider, second.collider, true, !touch.hasTwin());
        touch.link();
        return touch;
    }

    private void end(Touch touch) {
        touch.unlink();
        reports.queue(touch.first.collider, touch.second.collider, false, !touch.hasTwin());
        if (spare.size() < MAX_SPARE) {
            spare.add(touch);
        }
    }
}
