package dev.pitelier.vm.object;

import java.util.Collection;

/** A tuple. */
public final class PyTuple extends PySequence {
    public static final PyType TYPE = PyType.define("tuple", PyTuple::declare);
    public static final PyTuple EMPTY = new PyTuple(TYPE, NO_VALUES);

    /** The hash of a tuple of small ints, such as a place on a grid, once it has been needed. Otherwise 0. */
    long knownHash;

    /** For an instance of a subclass. Otherwise use {@link #of}. */
    public PyTuple(PyType type, Object[] items) {
        super(type, items);
    }

    /** A tuple that takes over the array, which must not change afterwards. */
    public static PyTuple of(Object... items) {
        return items.length == 0 ? EMPTY : new PyTuple(TYPE, items);
    }

    public static PyTuple copyOf(Collection<?> items) {
        return of(items.toArray(new Object[0]));
    }

    @Override
    PySequence withItems(Object[] array) {
        return of(array);
    }

    @Override
    protected boolean isShared() {
        return this == EMPTY;
    }

    private static Object create(Vm vm, PyType type, Object source) {
        if (type != TYPE) {
            return new PyTuple(type, vm.toArray(source));
        }
        return PyType.of(source) == TYPE ? source : of(vm.toArray(source));
    }

    private static void declare(TypeBuilder<PySequence> t) {
        declareShared(t);
        t.constructor("iterable=, /", (vm, type, a) -> create(vm, type, a.get(0, EMPTY)));
        t.def0("__hash__", (vm, self) -> Ints.of(Hashes.ofTuple(vm, (PyTuple) self)));
        t.def0("__getnewargs__", (vm, self) -> of(of(self.toArray())));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(
                        vm.reprOnce(self, "(...)", () -> "(" + self.joinReprs(vm) + (self.size == 1 ? ",)" : ")"))));
    }
}
