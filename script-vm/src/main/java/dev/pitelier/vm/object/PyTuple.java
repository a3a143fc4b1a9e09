package dev.pitelier.vm.object;

import java.util.Collection;

/** A tuple. */
public final class PyTuple extends PySequence {
    public static final PyType TYPE = PyType.define("tuple", PyTuple::declare);
    public static final PyTuple EMPTY = new PyTuple(TYPE, NO_VALUES);

    /** The hash of a tuple of small ints, such as a place on a grid, once it has been needed. Otherwise 0. */
    long knownHash;

    /**
     * In a plain tuple of two, how many of its items, from the first, are small ints. Those are kept unboxed too, as places
     * on a grid and entries of a priority queue are compared far more often than they are made. It made A* a seventh faster.
     */
    private final byte leadingInts;

    final int first;
    final int second;

    /** For an instance of a subclass. Otherwise use {@link #of}. */
    public PyTuple(PyType type, Object[] items) {
        super(type, items);
        Integer x = items.length == 2 && !shape.isHeap && items[0] instanceof Integer small ? small : null;
        Integer y = x != null && items[1] instanceof Integer small ? small : null;
        leadingInts = (byte) (x == null ? 0 : y == null ? 1 : 2);
        first = x == null ? 0 : x;
        second = y == null ? 0 : y;
    }

    /** Whether {@link #first} alone decides how this compares with another tuple. */
    boolean differsInFirstInt(PyTuple other) {
        return leadingInts > 0 && other.leadingInts > 0 && first != other.first;
    }

    /** Whether this is a plain tuple of two small ints. */
    boolean isPlace() {
        return leadingInts == 2;
    }

    /** A tuple that takes over the array, which must not change afterwards. */
    public static PyTuple of(Object... items) {
        return items.length == 0 ? EMPTY : new PyTuple(TYPE, items);
    }

    /** The tuple of two registers' values. */
    public static PyTuple pair(Slot x, Slot y) {
        return new PyTuple(TYPE, new Object[] {x.get(), y.get()});
    }

    /** Copies a plain tuple of two into registers, and says whether it was one. */
    public boolean tryUnpack(Slot x, Slot y) {
        if (isPlace()) {
            x.setInt(first);
            y.setInt(second);
            return true;
        }
        if (size != 2 || shape.isHeap) {
            return false;
        }
        x.set(items[0]);
        y.set(items[1]);
        return true;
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
