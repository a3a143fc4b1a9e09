package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.Comparison;
import java.util.List;

/** What list and tuple share: items at the start of an array. Loops re-read the size, as a hook may change a list. */
public abstract class PySequence extends PyObject {
    Object[] items;
    int size;

    PySequence(PyType type, Object[] items) {
        super(type);
        this.items = items;
        size = items.length;
    }

    public final int size() {
        return size;
    }

    /** The item at an index from 0 up to the size. */
    public final Object get(int index) {
        return items[index];
    }

    /** Copies the item at an index from 0 up to the size into a register. */
    public final void loadItem(int index, Slot target) {
        target.set(items[index]);
    }

    /** As {@link #loadItem}, for a plain list or tuple and an index in range. Says whether it was both. */
    public final boolean tryLoad(double index, Slot target) {
        if (shape.isHeap || index < 0 || index >= size) {
            return false;
        }
        target.set(items[(int) index]);
        return true;
    }

    /** The items, in a new array. */
    public final Object[] toArray() {
        return copy(0, size, size);
    }

    public final PyIterator iterator() {
        return new SequenceIterator(this);
    }

    /** A plain list or tuple, as this is, that takes over an array. */
    abstract PySequence withItems(Object[] array);

    final Object[] copy(int start, int count, int capacity) {
        Object[] array = new Object[capacity];
        System.arraycopy(items, start, array, 0, count);
        return array;
    }

    /** The items' reprs, with commas between them. */
    public final String joinReprs(Vm vm) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++) {
            String item = vm.repr(items[i]);
            vm.charge(1 + (item.length() >> 5));
            Limits.checkSize((long) text.length() + item.length());
            text.append(i == 0 ? "" : ", ").append(item);
        }
        return text.toString();
    }

    /** A rich comparison, decided by the first items that differ. */
    public final Object compare(Vm vm, Comparison comparison, PySequence other) {
        if (size != other.size && comparison.isEquality()) {
            return comparison == Comparison.NOT_EQUAL;
        }
        for (int i = 0; i < size && i < other.size; i++) {
            Object mine = items[i];
            Object theirs = other.items[i];
            if (!vm.equal(mine, theirs)) {
                vm.charge(i >> 2);
                return comparison.isEquality()
                        ? comparison == Comparison.NOT_EQUAL
                        : vm.compare(comparison, mine, theirs);
            }
        }
        vm.charge(size >> 2);
        return comparison.holds(size - other.size);
    }

    /** The first index of an equal item from start up to end, or -1. */
    final int indexOf(Vm vm, Object item, int start, int end) {
        for (int i = start; i < end && i < size; i++) {
            if (vm.equal(items[i], item)) {
                vm.charge((i - start) >> 2);
                return i;
            }
        }
        vm.charge(Math.max(0, size - start) >> 2);
        return -1;
    }

    final Object[] repeated(Vm vm, Object times) {
        int count = Items.repeatCount(vm, times, size);
        Object[] array = new Object[count * size];
        for (int i = 0; i < array.length; i++) {
            array[i] = i < size ? items[i] : array[i - size];
        }
        return array;
    }

    final int position(Vm vm, Object key, String action) {
        String kind = this instanceof PyList ? "list" : "tuple";
        if (!Conversions.isIndex(key)) {
            throw Errors.type(kind + " indices must be integers or slices, not " + Py.typeName(key));
        }
        Number index = vm.index(key);
        return Items.position(vm, index, size, kind + action + " index out of range");
    }

    /** The slice's positions in this sequence, after its bounds' hooks have had their chance to change the size. */
    final PySlice.Indices select(Vm vm, PySlice slice) {
        PySlice plain = slice.resolved(vm);
        return plain.indices(vm, size);
    }

    /** {@code this[key]}. */
    public final Object getItem(Vm vm, Object key) {
        if (!(key instanceof PySlice slice)) {
            int position = key instanceof Integer index && index >= 0 && index < size ? index : position(vm, key, "");
            return items[position];
        }
        PySlice.Indices range = select(vm, slice);
        if (type() == PyTuple.TYPE && range.count() == size && range.step() == 1) {
            return this;
        }
        vm.charge(range.count() >> 4);
        Object[] picked = new Object[range.count()];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = items[range.at(i)];
        }
        return withItems(picked);
    }

    private Object times(Vm vm, Number count) {
        return type() == PyTuple.TYPE && count.equals(1) ? this : withItems(repeated(vm, count));
    }

    private Object concatenate(Vm vm, PySequence other) {
        if (type() == PyTuple.TYPE && other.type() == PyTuple.TYPE && (size == 0 || other.size == 0)) {
            return size == 0 ? other : this;
        }
        Object[] joined = copy(0, size, Limits.checkSize((long) size + other.size));
        vm.charge(joined.length >> 4);
        System.arraycopy(other.items, 0, joined, size, other.size);
        return withItems(joined);
    }

    private Object index(Vm vm, Args a) {
        int start = Items.bound(vm, a.get(1, 0), size);
        int found = indexOf(vm, a.get(0), start, Items.bound(vm, a.get(2, size), size));
        if (found < 0) {
            throw Errors.value(
                    this instanceof PyList ? vm.repr(a.get(0)) + " is not in list" : "tuple.index(x): x not in tuple");
        }
        return found;
    }

    private int count(Vm vm, Object item) {
        int count = 0;
        for (int i = indexOf(vm, item, 0, size); i >= 0; i = indexOf(vm, item, i + 1, size)) {
            vm.charge(1);
            count++;
        }
        return count;
    }

    @SuppressWarnings("unchecked") // A method of any sequence is a method of a list.
    static void declareShared(TypeBuilder<? extends PySequence> builder) {
        TypeBuilder<PySequence> t = (TypeBuilder<PySequence>) builder;
        PyType kind = t.type();
        t.generic();
        t.def0("__len__", (vm, self) -> self.size);
        t.def0("__iter__", (vm, self) -> self.iterator());
        t.def1("__getitem__", (vm, self, key) -> self.getItem(vm, key));
        t.def1("__contains__", (vm, self, item) -> self.indexOf(vm, item, 0, Integer.MAX_VALUE) >= 0);
        t.def1(
                "__add__",
                (vm, self, other) ->
                        kind.isInstance(other) ? self.concatenate(vm, (PySequence) other) : Py.NOT_IMPLEMENTED);
        for (String name : List.of("__mul__", "__rmul__")) {
            t.def1(
                    name,
                    (vm, self, times) ->
                            Conversions.isIndex(times) ? self.times(vm, vm.index(times)) : Py.NOT_IMPLEMENTED);
        }
        t.comparisons((vm, self, comparison, other) ->
                kind.isInstance(other) ? self.compare(vm, comparison, (PySequence) other) : Py.NOT_IMPLEMENTED);
        t.def("index(value, start=, stop=, /)", (vm, self, a) -> self.index(vm, a));
        t.def1("count", (vm, self, item) -> self.count(vm, item));
    }
}
