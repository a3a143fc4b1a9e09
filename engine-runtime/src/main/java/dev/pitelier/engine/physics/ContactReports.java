package dev.pitelier.engine.physics;

import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells scripts of contacts. Reports wait in a queue, because a handler may change what is being scanned. */
final class ContactReports {
    static final Hook START = Hook.of(
            "_on_collision_start(other: Node)", "Called when it begins to touch or overlap another body or area.");
    static final Hook STAY = Hook.of(
            "_on_collision_stay(other: Node)", "Called every tick for each body or area that it touches or overlaps.");
    static final Hook END = Hook.of(
            "_on_collision_end(other: Node)", "Called when it no longer touches or overlaps another body or area.");

    private static final class Report {
        @Nullable
        Collider receiver;

        @Nullable
        Collider other;

        @Nullable
        Signal signal;

        @Nullable
        Hook hook;
    }

    private final Space space;
    private final Hooks hooks;
    private final List<Report> queue = new ArrayList<>();
    private final Consumer<Node> stayQueuer = this::queueStaysOf;
    private final Object[] argument = new Object[1];
    private int head;
    private int tail;
    private int nesting;

    ContactReports(Space space, Hooks hooks) {
        this.space = space;
        this.hooks = hooks;
    }

    /** Whether a script listens to a body's contacts with other bodies. Nobody's are worked out otherwise. */
    boolean isWanted(Collider body, int tick) {
        if (body.listensTick != tick) {
            Node node = body.node;
            body.listensTick = tick;
            body.listens = body.kind != Collider.Kind.TERRAIN
                    && (hooks.has(node, START)
                            || hooks.has(node, STAY)
                            || hooks.has(node, END)
                            || hooks.isConnected(node, Bodies.COLLISION_STARTED)
                            || hooks.isConnected(node, Bodies.COLLISION_ENDED));
        }
        return body.listens;
    }

    /**
     * Notes that two shapes met or parted.
     *
     * @param whole whether the two colliders did, having no other shapes that touch
     */
    void queue(Collider first, Collider second, boolean began, boolean whole) {
        queueFor(first, second, began, whole);
        queueFor(second, first, began, whole);
    }

    void queueStays() {
        hooks.forEach(STAY, stayQueuer);
    }

    /** A handler that removes a node calls this again, and the inner call carries on from the same place. */
    void deliver() {
        nesting++;
        try {
            while (head < tail) {
                deliverNext();
            }
        } finally {
            nesting--;
        }
        head = 0;
        tail = 0;
    }

    private void deliverNext() {
        Report report = queue.get(head++);
        Collider receiver = Objects.requireNonNull(report.receiver);
        Collider other = Objects.requireNonNull(report.other);
        Signal signal = report.signal;
        Hook hook = report.hook;
        report.receiver = null;
        report.other = null;
        if (signal != null && !receiver.gone) {
            receiver.node.emit(signal, arguments(other.id));
        }
        if (hook != null && !receiver.gone && hooks.has(receiver.node, hook)) {
            hooks.call(receiver.node, hook, arguments(other.node));
        }
    }

    private Object[] arguments(Object only) {
        Object[] all = nesting == 1 ? argument : new Object[1];
        all[0] = only;
        return all;
    }

    private void queueFor(Collider receiver, Collider other, boolean began, boolean whole) {
        if (receiver.kind != Collider.Kind.TERRAIN) {
            Hook hook = began ? START : END;
            add(receiver, other, signalFor(receiver, other, began, whole), whole ? hook : null);
        }
    }

    private static @Nullable Signal signalFor(Collider receiver, Collider other, boolean began, boolean whole) {
        if (receiver.isArea() && other.isArea()) {
            return began ? Bodies.AREA_ENTERED : Bodies.AREA_EXITED;
        }
        if (receiver.isArea()) {
            return began ? Bodies.BODY_ENTERED : Bodies.BODY_EXITED;
        }
        if (other.isArea() || !whole) {
            return null;
        }
        return began ? Bodies.COLLISION_STARTED : Bodies.COLLISION_ENDED;
    }

    private void queueStaysOf(Node node) {
        Collider collider = space.find(node);
        if (collider == null) {
            return;
        }
        int visit = space.nextVisit();
        for (int i = 0; i < collider.shapes.size(); i++) {
            Shape shape = collider.shapes.get(i);
            for (int j = 0; j < shape.touches.size(); j++) {
                Collider other = shape.touches.get(j).other(shape).collider;
                if (other.visit != visit) {
                    other.visit = visit;
                    add(collider, other, null, STAY);
                }
            }
        }
    }

    private void add(Collider receiver, Collider other, @Nullable Signal signal, @Nullable Hook hook) {
        if (tail == queue.size()) {
            queue.add(new Report());
        }
        Report report = queue.get(tail++);
        report.receiver = receiver;
        report.other = other;
        report.signal = signal;
        report.hook = hook;
    }
}
