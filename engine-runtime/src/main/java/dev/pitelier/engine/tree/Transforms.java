package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out inherited transforms on demand. A stale node's descendants are all stale, so marking stops at the first
 * stale node, and moving a node a hundred times between two readings costs one walk.
 */
final class Transforms {
    /** A node's local transform before the last tick moved it. */
    static final class Before {
        double x;
        double y;
        double rotation;
        double scaleX;
        double scaleY;
        int tick;
        boolean glides;
    }

    final Transform world = new Transform();

    private final Tree tree;
    private final List<Node> gliding = new ArrayList<>();
    private final List<Node> flattened = new ArrayList<>();
    private int tick;
    private boolean recording;
    private double fraction = 1;

    Transforms(Tree tree) {
        this.tree = tree;
    }

    void beginTick() {
        for (int i = 0; i < gliding.size(); i++) {
            snap(gliding.get(i));
        }
        gliding.clear();
        tick++;
        recording = true;
    }

    void endTicks(double tickFraction) {
        recording = false;
        fraction = tickFraction;
        for (int i = 0; i < gliding.size(); i++) {
            invalidateDrawn(gliding.get(i));
        }
    }

    void entered(Node node) {
        node.bornInTick = tick;
    }

    void willMove(Node node) {
        Before before = node.before;
        if (!recording) {
            if (before != null) {
                before.glides = false;
            }
            return;
        }
        if (node.bornInTick == tick || !node.isInTree() || (before != null && before.tick == tick)) {
            return;
        }
        if (before == null) {
            before = new Before();
            node.before = before;
        }
        before.x = node.x(Nodes.POSITION);
        before.y = node.y(Nodes.POSITION);
        before.rotation = node.number(Nodes.ROTATION);
        before.scaleX = node.x(Nodes.SCALE);
        before.scaleY = node.y(Nodes.SCALE);
        before.tick = tick;
        before.glides = true;
        gliding.add(node);
    }

    void snap(Node node) {
        node.bornInTick = tick;
        if (node.before != null && node.before.glides) {
            node.before.glides = false;
            invalidateDrawn(node);
        }
    }

    /** Notes a scale of zero. It is only worth a warning if it stays, since things often grow from nothing. */
    void flattened(Node node) {
        if (flattened.isEmpty() || !flattened.get(flattened.size() - 1).equals(node)) {
            flattened.add(node);
        }
    }

    void warnOfFlatNodes() {
        for (int i = 0; i < flattened.size(); i++) {
            Node node = flattened.get(i);
            if (node.isActive() && node.bool(Nodes.VISIBLE) && (node.x(Nodes.SCALE) == 0 || node.y(Nodes.SCALE) == 0)) {
                node.warn("scale is zero, so the node cannot be seen or touched. To hide it, set visible = False.");
            }
        }
        flattened.clear();
    }

    void invalidate(Node node) {
        if (node.globalStale && node.drawnStale) {
            return;
        }
        node.globalStale = true;
        node.drawnStale = true;
        tree.notify(node, node.table.globalWatchers | node.table.drawnWatchers);
        for (Node child = node.firstChild; child != null; child = child.next) {
            invalidate(child);
        }
    }

    private void invalidateDrawn(Node node) {
        if (node.drawnStale) {
            return;
        }
        node.drawnStale = true;
        tree.notify(node, node.table.drawnWatchers);
        for (Node child = node.firstChild; child != null; child = child.next) {
            invalidateDrawn(child);
        }
    }

    Transform refreshGlobal(Node node) {
        Transform result = node.global == null ? new Transform() : node.global;
        node.global = result;
        node.globalStale = false;
        compose(node, node.parent == null ? world : node.parent.global(), null, result);
        return result;
    }

    Transform refreshDrawn(Node node) {
        Transform result = node.drawn == null ? new Transform() : node.drawn;
        node.drawn = result;
        node.drawnStale = false;
        compose(node, node.parent == null ? world : node.parent.drawn(), node.before, result);
        return result;
    }

    private void compose(Node node, Transform parent, @Nullable Before before, Transform result) {
        Transform space = node.type().hasOwnSpace() ? world : parent;
        if (!node.table.is2d) {
            result.place(space, 0, 0, 0, 1, 1);
            result.shade(parent, node.active, Value.Color.WHITE);
            return;
        }
        double x = node.x(Nodes.POSITION);
        double y = node.y(Nodes.POSITION);
        double rotation = node.number(Nodes.ROTATION);
        double scaleX = node.x(Nodes.SCALE);
        double scaleY = node.y(Nodes.SCALE);
        if (before != null && before.glides) {
            x = between(before.x, x);
            y = between(before.y, y);
            // A jump of half a turn or more is an angle wrapping around, and a change of sign is a flip.
            rotation = Math.abs(rotation - before.rotation) < Math.PI ? between(before.rotation, rotation) : rotation;
            scaleX = scaleX * before.scaleX > 0 ? between(before.scaleX, scaleX) : scaleX;
            scaleY = scaleY * before.scaleY > 0 ? between(before.scaleY, scaleY) : scaleY;
        }
        result.place(space, x + node.anchorX, y + node.anchorY, rotation, scaleX, scaleY);
        result.shade(parent, node.active && node.bool(Nodes.VISIBLE), node.color(Nodes.MODULATE));
    }

    private double between(double from, double to) {
        return from + (to - from) * fraction;
    }
}
