package dev.pitelier.vm.library;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.Vm;

/** {@code _heapq}. Items end up where CPython puts them, which shows when they tie or the list is printed. */
final class HeapModule {
    private HeapModule() {}

    static void declare(ModuleBuilder m) {
        m.def2("heappush", (vm, value, item) -> {
            PyList heap = list(value, "heappush() argument 1");
            heap.add(item);
            raise(vm, heap, heap.size() - 1, 0);
            return Py.NONE;
        });
        m.def1("heappop", (vm, value) -> {
            PyList heap = filled(list(value, "heappop() argument"));
            Object last = heap.removeAt(heap.size() - 1);
            return heap.size() == 0 ? last : replaceLeast(vm, heap, last);
        });
        m.def2("heapreplace", (vm, value, item) -> replaceLeast(vm, list(value, "heapreplace() argument 1"), item));
        m.def2("heappushpop", (vm, value, item) -> {
            PyList heap = list(value, "heappushpop() argument 1");
            return heap.size() > 0 && vm.less(heap.get(0), item) ? replaceLeast(vm, heap, item) : item;
        });
        m.def1("heapify", (vm, value) -> {
            PyList heap = list(value, "heapify() argument");
            for (int at = heap.size() / 2 - 1; at >= 0; at--) {
                sink(vm, heap, at);
            }
            return Py.NONE;
        });
    }

    private static PyList list(Object value, String argument) {
        if (value instanceof PyList list) {
            return list;
        }
        throw Errors.type(argument + " must be list, not " + (value == Py.NONE ? "None" : Py.typeName(value)));
    }

    private static PyList filled(PyList heap) {
        if (heap.size() == 0) {
            throw Errors.index("index out of range");
        }
        return heap;
    }

    private static Object replaceLeast(Vm vm, PyList heap, Object item) {
        Object least = filled(heap).get(0);
        heap.set(0, item);
        sink(vm, heap, 0);
        return least;
    }

    /** Wegener's way: all the way down along the smaller children, then back up as far as needed. */
    private static void sink(Vm vm, PyList heap, int top) {
        int at = top;
        for (int child = 2 * at + 1; child < heap.size(); child = 2 * at + 1) {
            child += child + 1 < heap.size() && !less(vm, heap, child, child + 1) ? 1 : 0;
            swap(heap, at, child);
            at = child;
        }
        raise(vm, heap, at, top);
    }

    private static void raise(Vm vm, PyList heap, int from, int top) {
        for (int at = from; at > top && less(vm, heap, at, (at - 1) >> 1); at = (at - 1) >> 1) {
            swap(heap, at, (at - 1) >> 1);
        }
    }

    private static boolean less(Vm vm, PyList heap, int first, int second) {
        int size = heap.size();
        vm.charge(1);
        boolean less = vm.less(heap.get(first), heap.get(second));
        if (heap.size() != size) {
            throw Errors.runtime("list changed size during iteration");
        }
        return less;
    }

    private static void swap(PyList heap, int first, int second) {
        Object item = heap.get(first);
        heap.set(first, heap.get(second));
        heap.set(second, item);
    }
}
