package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out inherited transforms on demand. A stale node's descendants are all stale, so marking stops at the first
 * stale node, and moving a node a hundred times between two readings costs one walk.
 */
final class Transforms {
    final Transform world = new Transform();

    private final Tree tree;
    private final List<Node> flattened = new ArrayList<>();
    private final Pose scratch = new Pose();

    // At hand, because reading a static field and then its slot costs two calls on WebAssembly.
    private final int positionSlot = Nodes.POSITION.slot();
    private final int rotationSlot = Nodes.ROTATION.slot();
    private final int scaleSlot = Nodes.SCALE.slot();
    private final int visibleSlot = Nodes.VISIBLE.slot();
    private final int modulateSlot = Nodes.MODULATE.slot();

    /** The nodes whose drawn transform was worked out during a glide, and so holds for one frame. */
    private final List<Node> gliding = new ArrayList<>();

    private int tick;
    private boolean recording;
    private double fraction = 1;

    Transforms(Tree tree) {
        this.tree = tree;
    }

    void beginTick() {
        tick++;
        recording = true;
    }

    void endTicks(double tickFraction) {
        recording = false;
        fraction = tickFraction;
        for (int i = 0; i < gliding.size(); i++) {
            Node node = gliding.get(i);
            Objects.requireNonNull(node.pose).listed = false;
            invalidateDrawn(node);
        }
        gliding.clear();
    }

    void entered(Node node) {
        node.bornInTick = tick;
    }

    void willMove(Node node) {
        Pose pose = node.pose;
        if (recording) {
            if ((pose == null || pose.tick != tick) && node.bornInTick != tick && node.entity != Node.NO_ENTITY) {
                startGlide(node, pose == null ? newPose(node) : pose);
            }
        } else if (pose != null) {
            pose.glides = false;
        }
    }

    private void startGlide(Node node, Pose pose) {
        double[] numbers = node.numbers;
        int base = node.numberBase;
        pose.fromX = numbers[base + positionSlot];
        pose.fromY = numbers[base + positionSlot + 1];
        pose.fromRotation = numbers[base + rotationSlot];
        pose.fromScaleX = numbers[base + scaleSlot];
        pose.fromScaleY = numbers[base + scaleSlot + 1];
        pose.tick = tick;
        pose.glides = true;
    }

    private boolean glides(Pose pose) {
        return pose.glides && pose.tick == tick;
    }

    void snap(Node node) {
        node.bornInTick = tick;
        if (node.pose != null && node.pose.glides) {
            node.pose.glides = false;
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

    /** Follows a change to the node's own place or look. */
    void changed(Node node) {
        if (node.pose != null) {
            node.pose.stale = true;
        }
        if (!node.globalStale || !node.drawnStale) {
            invalidate(node);
        }
    }

    private void invalidate(Node node) {
        if (node.globalStale && node.drawnStale) {
            return;
        }
        tree.notify(node, node.table.globalWatchers | (node.drawnStale ? 0 : node.table.drawnWatchers));
        node.globalStale = true;
        node.drawnStale = true;
        if (node.hasFreshChild) {
            node.hasFreshChild = false;
            for (Node child = node.firstChild; child != null; child = child.next) {
                invalidate(child);
            }
        }
    }

    private void invalidateDrawn(Node node) {
        if (node.drawnStale) {
            return;
        }
        node.drawnStale = true;
        tree.notify(node, node.table.drawnWatchers);
        for (Node child = node.hasFreshChild ? node.firstChild : null; child != null; child = child.next) {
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
        Pose pose = node.pose;
        if (pose != null && glides(pose) && !pose.listed) {
            pose.listed = true;
            gliding.add(node);
        }
        compose(node, node.parent == null ? world : node.parent.drawn(), pose, result);
        return result;
    }

    Pose refreshPose(Node node) {
        Pose pose = node.pose == null ? newPose(node) : node.pose;
        pose.stale = glides(pose);
        pose.version++;
        read(node, pose, pose);
        return pose;
    }

    private static Pose newPose(Node node) {
        Pose pose = new Pose();
        node.pose = pose;
        return pose;
    }

    private void compose(Node node, Transform parent, @Nullable Pose glide, Transform result) {
        if (node.parent != null) {
            node.parent.hasFreshChild = true;
        }
        read(node, glide, scratch);
        result.version++;
        if (node.type().hasOwnSpace()) {
            result.place(world, scratch);
            result.shade(parent, scratch);
        } else {
            result.place(parent, scratch);
        }
    }

    private void read(Node node, @Nullable Pose glide, Pose out) {
        if (!node.table.is2d) {
            out.x = out.y = 0;
            out.scaleX = out.scaleY = 1;
            out.turnTo(0);
            out.shown = node.active;
            out.modulate = Value.Color.WHITE;
            return;
        }
        double[] numbers = node.numbers;
        int base = node.numberBase;
        double x = numbers[base + positionSlot];
        double y = numbers[base + positionSlot + 1];
        double rotation = numbers[base + rotationSlot];
        double scaleX = numbers[base + scaleSlot];
        double scaleY = numbers[base + scaleSlot + 1];
        if (glide != null && glides(glide)) {
            x = glide.fromX + (x - glide.fromX) * fraction;
            y = glide.fromY + (y - glide.fromY) * fraction;
            // A jump of half a turn or more is an angle wrapping around, and a change of sign is a flip.
            if (Math.abs(rotation - glide.fromRotation) < Math.PI) {
                rotation = glide.fromRotation + (rotation - glide.fromRotation) * fraction;
            }
            if (scaleX * glide.fromScaleX > 0) {
                scaleX = glide.fromScaleX + (scaleX - glide.fromScaleX) * fraction;
            }
            if (scaleY * glide.fromScaleY > 0) {
                scaleY = glide.fromScaleY + (scaleY - glide.fromScaleY) * fraction;
            }
        }
        out.x = x + node.anchorX;
        out.y = y + node.anchorY;
        out.scaleX = scaleX;
        out.scaleY = scaleY;
        out.turnTo(rotation);
        out.shown = node.active && numbers[base + visibleSlot] != 0;
        out.modulate = (int) numbers[base + modulateSlot];
    }
}
