package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.numeric.PortableMath;

/** Where a node is drawn in its parent's space. It is the node's for life: see {@link Node#pose()}. */
public final class Pose {
    boolean stale = true;
    boolean shown;
    int version;
    int modulate = Value.Color.WHITE;
    double x;
    double y;
    double cos = 1;
    double sin;
    double scaleX = 1;
    double scaleY = 1;
    double rotation;

    // Where the node was before a tick moved it, and which tick that was.
    int tick;
    boolean glides;
    boolean listed;
    double fromX;
    double fromY;
    double fromRotation;
    double fromScaleX;
    double fromScaleY;

    Pose() {}

    /** Whether {@link Node#pose()} must be called again: the node has changed since, or is gliding. */
    public boolean isStale() {
        return stale;
    }

    /** Changes whenever the rest may have. */
    public int version() {
        return version;
    }

    void turnTo(double angle) {
        if (angle != rotation) {
            cos = angle == 0 ? 1 : PortableMath.cos(angle);
            sin = angle == 0 ? 0 : PortableMath.sin(angle);
        }
        rotation = angle;
    }
}
