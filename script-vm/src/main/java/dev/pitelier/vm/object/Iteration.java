package dev.pitelier.vm.object;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The iterator protocol. */
public final class Iteration {
    private static final PyType INDEXING = PyIterator.defineCounted("iterator");

    private Iteration() {}

    public static boolean isIterable(Object value) {
        PyType type = PyType.of(value);
        Object hook = type.lookup("__iter__");
        return hook == null ? type.lookup("__getitem__") != null : hook != Py.NONE;
    }

    static Object iter(Vm vm, Object iterable) {
        if (iterable instanceof PyObject object && !object.shape.isHeap) {
            if (iterable instanceof PySequence sequence) {
                return sequence.iterator();
            }
            if (iterable instanceof PyRange range) {
                return range.iterator();
            }
        }
        if (!isIterable(iterable)) {
            throw Errors.type("'" + Py.typeName(iterable) + "' object is not iterable");
        }
        Object iterator = Hooks.tryCall(vm, iterable, "__iter__");
        if (iterator == null) {
            return byIndex(iterable, 0, 1);
        }
        if (PyType.of(iterator).lookup("__next__") == null) {
            throw Errors.type("iter() returned non-iterator of type '" + Py.typeName(iterator) + "'");
        }
        return iterator;
    }

    /** Iterates with {@code __getitem__} until it raises IndexError, or the index falls below zero. */
    public static PyIterator byIndex(Object sequence, int start, int step) {
        int[] index = {start};
        return PyIterator.of(
                INDEXING,
                vm -> {
                    try {
                        Object item = index[0] < 0 ? null : vm.getItem(sequence, index[0]);
                        index[0] += item == null ? 0 : step;
                        return item;
                    } catch (PyError error) {
                        if (!error.is(Errors.STOP_ITERATION)) {
                            error.rethrowUnless(Errors.INDEX_ERROR);
                        }
                        index[0] = -1;
                        return null;
                    }
                },
                vm -> index[0] < 0 || PyType.of(sequence).lookup("__len__") == null
                        ? 0
                        : step < 0 ? index[0] + 1 : vm.length(sequence) - index[0]);
    }

    public static @Nullable Object next(Vm vm, Object iterator) {
        try {
            return iterator instanceof PyIterator direct && !direct.shape.isHeap
                    ? direct.next(vm)
                    : Hooks.require(vm, iterator, "__next__", "is not an iterator");
        } catch (PyError error) {
            error.rethrowUnless(Errors.STOP_ITERATION);
            return null;
        }
    }

    /** A Python iterator as a Java one. */
    static Iterator<Object> asJava(Vm vm, Object iterator) {
        return new Iterator<>() {
            private @Nullable Object ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null) {
                    ahead = vm.next(iterator);
                }
                return ahead != null;
            }

            @Override
            public Object next() {
                Object item = hasNext() ? ahead : null;
                if (item == null) {
                    throw new NoSuchElementException();
                }
                ahead = null;
                return item;
            }
        };
    }
}
