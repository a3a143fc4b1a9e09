package dev.pitelier.engine.parallel;

import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import org.jspecify.annotations.Nullable;

/** What the game knows of a component on a lane. */
final class Remote extends PyObject {
    private static final PyType TYPE = PyType.define("_workers.Remote", Remote::declare);

    final Object component;
    final Node node;
    final NodeView view;
    final Object key;
    final int lane;
    final int seat;

    /** How many of its turns have yet to be sent. */
    int turns;

    /** Whether it has been sent a turn, the first of which is its {@code _ready}. */
    boolean isReady;

    boolean isDropped;

    /** The ends of the chain of its commands that have yet to be carried out. */
    @Nullable
    Command first;

    private @Nullable Command last;

    Remote(Object component, Node node, NodeView view, Object key, int lane, int seat) {
        super(TYPE);
        this.component = component;
        this.node = node;
        this.view = view;
        this.key = key;
        this.lane = lane;
        this.seat = seat;
    }

    void add(Command command) {
        if (last == null) {
            first = command;
        } else {
            last.next = command;
        }
        last = command;
    }

    @Nullable
    Command takeCommands() {
        Command chain = first;
        first = null;
        last = null;
        return chain;
    }

    private static void declare(TypeBuilder<Remote> t) {
        t.sealed();
        t.property("component", (vm, self) -> self.component);
        t.property("node", (vm, self) -> Py.orNone(self.node.script()));
        t.property("key", (vm, self) -> self.key);
        t.property("lane", (vm, self) -> self.lane);
        t.property("seat", (vm, self) -> self.seat);
        t.property("has_turns", (vm, self) -> self.turns > 0);
        t.property("is_ready", (vm, self) -> self.isReady);
    }
}
