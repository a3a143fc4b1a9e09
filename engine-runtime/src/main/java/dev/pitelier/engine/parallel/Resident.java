package dev.pitelier.engine.parallel;

import dev.pitelier.engine.scopes.Scope;
import dev.pitelier.engine.scopes.Scopes;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;

/** On a lane, the part of a component's record that each turn needs. {@code _parallel.worker} adds the rest. */
final class Resident extends PyObject {
    static final PyType TYPE = PyType.define("_workers.Resident", Resident::declare);

    final OwnNode ownNode = new OwnNode();
    int seat;
    Object node = Py.NONE;
    Object component = Py.NONE;
    boolean isParked;

    /** The names of the hooks whose last call is still waiting for something. */
    PyTuple busy = PyTuple.EMPTY;

    @SuppressWarnings("NullAway.Init") // The lane gives it one as it takes its seat.
    Scope scope;

    private Resident(PyType type) {
        super(type);
    }

    private static void declare(TypeBuilder<Resident> t) {
        t.allocator(Resident::new);
        t.initializer("seat, node", (vm, self, a) -> {
            self.seat = a.integer(0);
            self.node = a.get(1);
            Lane.of(vm).admit(self);
        });
        t.property("seat", (vm, self) -> self.seat);
        t.property("node", (vm, self) -> self.node);
        t.property("component", (vm, self) -> self.component, (vm, self, value) -> self.component = value);
        t.property("is_parked", (vm, self) -> self.isParked, (vm, self, value) -> self.isParked = vm.truth(value));
        t.property("busy", (vm, self) -> self.busy, (vm, self, value) -> self.busy = (PyTuple) value);

        // Between the first and the second of these, it has an empty scope in which its old objects still work.
        t.action0("begin_reload", (vm, self) -> self.scope = Lane.of(vm).scopes.open(self.scope));
        t.def2("end_reload", (vm, self, held, isWaiting) -> {
            Scopes scopes = Lane.of(vm).scopes;
            Scope old = scopes.previousOf(self.scope);
            scopes.release(held == Py.NONE ? self.scope : old);
            if (held == Py.NONE) {
                self.scope = old;
            } else {
                scopes.keepPreviousFor(vm.toArray(held), vm.truth(isWaiting));
            }
            return Py.NONE;
        });
        t.action0("leave", (vm, self) -> Lane.of(vm).dismiss(self));
    }
}
