package dev.pitelier.vm.object;

import java.util.Collection;
import java.util.List;

/** A list. Its Python methods are in {@link ListMethods}. */
public final class PyList extends PySequence {
    public static final PyType TYPE = PyType.define("list", ListMethods::declare);

    public PyList() {
        this(TYPE, NO_VALUES);
    }

    PyList(PyType type, Object[] items) {
        super(type, items);
    }

    /** A list that takes over the array. */
    public static PyList of(Object... items) {
        return new PyList(TYPE, items);
    }

    public static PyList copyOf(Collection<?> items) {
        return of(items.toArray(new Object[0]));
    }

    public static PyList ofStrings(Collection<String> texts) {
        PyList list = new PyList();
        for (String text : texts) {
            list.add(PyStr.of(text));
        }
        return list;
    }

    @Override
    PySequence withItems(Object[] array) {
        return of(array);
    }

    public void set(int index, Object item) {
        items[index] = item;
    }

    /** Copies a register into a plain list at an index in range, and says whether it was both. */
    public boolean tryStore(double index, Slot source) {
        if (shape.isHeap || index < 0 || index >= size) {
            return false;
        }
        items[(int) index] = source.get();
        return true;
    }

    public void add(Object item) {
        if (size == items.length) {
            reserve(size + 1L);
        }
        items[size++] = item;
    }

    public void insert(int index, Object item) {
        reserve(size + 1L);
        System.arraycopy(items, index, items, index + 1, size - index);
        items[index] = item;
        size++;
    }

    public Object removeAt(int index) {
        Object item = items[index];
        size--;
        if (index < size) {
            System.arraycopy(items, index + 1, items, index, size - index);
        }
        items[size] = Py.NONE;
        return item;
    }

    public void clear() {
        setItems(NO_VALUES);
    }

    /** Trades contents with another list, in constant time. */
    public void exchange(PyList other) {
        Object[] ownItems = items;
        items = other.items;
        other.items = ownItems;
        int ownSize = size;
        size = other.size;
        other.size = ownSize;
    }

    public void reverse() {
        reverse(items, 0, size);
    }

    public void extend(Vm vm, Object iterable) {
        if (iterable instanceof PySequence other
                && (other == this || !other.type().isHeap())) {
            int count = other.size;
            vm.charge(count >> 4);
            reserve((long) size + count);
            System.arraycopy(other.items, 0, items, size, count);
            size += count;
            return;
        }
        if (iterable instanceof PyRange range) {
            reserve((long) size + Ints.clamp(range.length()));
        }
        Object iterator = vm.iter(iterable);
        if (PyType.of(iterable).isHeap()) {
            askLength(vm, iterable);
        }
        for (Object item = vm.next(iterator); item != null; item = vm.next(iterator)) {
            add(item);
        }
    }

    /** Sorts stably. The key may be None. Meanwhile the list looks empty, so that hooks cannot disturb the sort. */
    public void sort(Vm vm, Object key, boolean descending) {
        Object[] sorted = toArray();
        Object[] untouched = new Object[0];
        setItems(untouched);
        try {
            Sorting.sort(vm, sorted, key, descending);
            if (items != untouched) {
                throw Errors.value("list modified during sort");
            }
        } finally {
            setItems(sorted);
        }
    }

    void setItems(Object[] array) {
        items = array;
        size = array.length;
    }

    /** Replaces count items from start with others. */
    void splice(int start, int count, Object[] others) {
        int newSize = size - count + others.length;
        reserve(newSize);
        if (newSize != size) {
            System.arraycopy(items, start + count, items, start + others.length, size - start - count);
        }
        System.arraycopy(others, 0, items, start, others.length);
        for (int i = newSize; i < size; i++) {
            items[i] = Py.NONE;
        }
        size = newSize;
    }

    static void reverse(Object[] array, int start, int end) {
        for (int low = start, high = end - 1; low < high; low++, high--) {
            Object item = array[low];
            array[low] = array[high];
            array[high] = item;
        }
    }

    private void reserve(long needed) {
        if (needed > items.length) {
            items = copy(0, size, Math.max(Limits.checkSize(needed), Math.min(size + (size >> 1) + 4, Limits.SIZE)));
        }
    }

    /** CPython asks for a length before it collects items, and a class can notice: the hook runs, and may raise. */
    private static void askLength(Vm vm, Object iterable) {
        for (String hook : List.of("__len__", "__length_hint__")) {
            try {
                if (Hooks.tryCall(vm, iterable, hook) != null) {
                    return;
                }
            } catch (PyError error) {
                error.rethrowUnless(Errors.TYPE_ERROR);
            }
        }
    }
}
