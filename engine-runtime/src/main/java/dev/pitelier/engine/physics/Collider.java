package dev.pitelier.engine.physics;

import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that has shapes: an area, a body, or a layer of tiles. */
final class Collider {
    enum Kind {
        AREA,
        STATIC,
        CHARACTER,
        RIGID,
        TERRAIN
    }

    final Node node;
    final String id;
    final Kind kind;
    final List<Shape> shapes = new ArrayList<>(1);

    int layer;
    int mask;
    double friction;
    double restitution;
    boolean gone;

    @Nullable
    Footing footing;

    @Nullable
    RigidBody rigid;

    /** Whether a script wants its contacts, and the tick in which that was asked. */
    boolean listens;

    int listensTick = -1;

    /** Lets one pass over shapes count each collider once. */
    int visit;

    Collider(Node node, String id, Kind kind) {
        this.node = node;
        this.id = id;
        this.kind = kind;
    }

    static Kind kindOf(Node node) {
        if (node.isA(Bodies.AREA)) {
            return Kind.AREA;
        }
        if (node.isA(Bodies.CHARACTER_BODY)) {
            return Kind.CHARACTER;
        }
        return node.isA(Bodies.RIGID_BODY) ? Kind.RIGID : Kind.STATIC;
    }

    boolean isArea() {
        return kind == Kind.AREA;
    }

    /** Each must be in the other's mask. */
    boolean meets(Collider other) {
        return other != this && (layer & other.mask) != 0 && (other.layer & mask) != 0;
    }
}
