package dev.pitelier.vm.builtins;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.interpreter.Awaitable;
import dev.pitelier.vm.interpreter.Delegation;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.List;

/** The built-ins that make and advance iterators. */
final class IteratorBuiltins {
    private static final PyType ENUMERATE =
            PyIterator.defineType("enumerate", "iterable, start=", IteratorBuiltins::enumerate);
    private static final PyType ZIP = PyIterator.defineType("zip", "*iterables, strict=", IteratorBuiltins::zip);
    private static final PyType MAP = PyIterator.defineType("map", "*arguments", IteratorBuiltins::map);
    private static final PyType FILTER =
            PyIterator.defineType("filter", "function, iterable, /", IteratorBuiltins::filter);
    private static final PyType CALLS = PyIterator.defineType("callable_iterator");
    private static final PyType REVERSED = PyType.<PyIterator>define("reversed", t -> {
        PyIterator.declareCounted(t);
        t.constructor("sequence, /", (vm, type, a) -> reversed(vm, type, a.get(0)));
    });

    private IteratorBuiltins() {}

    static void declare(ModuleBuilder m) {
        List.of(ENUMERATE, ZIP, MAP, FILTER, REVERSED).forEach(m::type);
        m.def("iter(object, sentinel=, /)", (vm, a) -> a.has(1) ? calls(vm, a.get(0), a.get(1)) : vm.iter(a.get(0)));
        m.def("next(iterator, default=, /)", (vm, a) -> {
            if (!a.has(1)) {
                return Hooks.require(vm, a.get(0), "__next__", "is not an iterator");
            }
            Object item = vm.next(a.get(0));
            return item == null ? a.get(1) : item;
        });
        m.def1(
                "aiter",
                (vm, x) -> Delegation.asyncIterator(vm, x, "'" + Py.typeName(x) + "' object is not an async iterable"));
        m.def("anext(iterator, default=, /)", (vm, a) -> {
            Object step = Hooks.require(vm, a.get(0), "__anext__", "is not an async iterator");
            return a.has(1) ? Awaitable.withDefault(vm, step, a.get(1)) : step;
        });
        m.def("sorted(iterable, /, *, key=, reverse=)", (vm, a) -> {
            PyList list = vm.toList(a.get(0));
            list.sort(vm, a.get(1), a.flag(2, false));
            return list;
        });
    }

    private static PyIterator.Source enumerate(Vm caller, Args a) {
        Object[] count = {caller.index(a.get(1, 0))};
        Object iterator = caller.iter(a.get(0));
        return vm -> {
            Object item = vm.next(iterator);
            if (item == null) {
                return null;
            }
            Object index = count[0];
            count[0] = index instanceof Integer small && small < Integer.MAX_VALUE
                    ? (Object) (small + 1)
                    : vm.binary(BinaryOperator.ADD, index, 1);
            return PyTuple.of(index, item);
        };
    }

    private static Object[] iterators(Vm vm, Object[] iterables, int from) {
        Object[] iterators = new Object[iterables.length - from];
        for (int i = 0; i < iterators.length; i++) {
            iterators[i] = vm.iter(iterables[from + i]);
        }
        return iterators;
    }

    /** Takes an item from each iterator, and gives how many had one. */
    private static int takeOneEach(Vm vm, Object[] iterators, Object[] items) {
        for (int i = 0; i < items.length; i++) {
            Object item = vm.next(iterators[i]);
            if (item == null) {
                return i;
            }
            items[i] = item;
        }
        return items.length;
    }

    private static PyIterator.Source zip(Vm caller, Args a) {
        Object[] iterators = iterators(caller, a.rest(), 0);
        boolean strict = a.flag(0, false);
        return vm -> {
            Object[] items = new Object[iterators.length];
            int taken = takeOneEach(vm, iterators, items);
            if (taken == items.length) {
                return taken == 0 ? null : PyTuple.of(items);
            }
            if (strict && taken > 0) {
                throw uneven(taken, "shorter");
            }
            for (int i = 1; strict && i < iterators.length; i++) {
                if (vm.next(iterators[i]) != null) {
                    throw uneven(i, "longer");
                }
            }
            return null;
        };
    }

    private static PyError uneven(int index, String how) {
        return Errors.value("zip() argument " + (index + 1) + " is " + how + " than argument"
                + (index == 1 ? " 1" : "s 1-" + index));
    }

    private static PyIterator.Source map(Vm caller, Args a) {
        if (a.rest().length < 2) {
            throw Errors.type("map() must have at least two arguments.");
        }
        Object function = a.rest()[0];
        Object[] iterators = iterators(caller, a.rest(), 1);
        return vm -> {
            Object[] items = new Object[iterators.length];
            return takeOneEach(vm, iterators, items) < items.length ? null : vm.call(function, items);
        };
    }

    private static PyIterator.Source filter(Vm caller, Args a) {
        Object test = a.get(0);
        Object iterator = caller.iter(a.get(1));
        return vm -> {
            Object item = vm.next(iterator);
            while (item != null && !vm.truth(test == Py.NONE ? item : vm.call(test, item))) {
                item = vm.next(iterator);
            }
            return item;
        };
    }

    private static Object reversed(Vm vm, PyType type, Object sequence) {
        PyType kind = PyType.of(sequence);
        Object hook = kind.lookup("__reversed__");
        if (hook == Py.NONE || (hook == null && kind.lookup("__getitem__") == null)) {
            throw Errors.type("'" + kind.name() + "' object is not reversible");
        }
        if (hook != null) {
            return vm.callHook(hook, sequence);
        }
        PyIterator items = Iteration.byIndex(sequence, vm.length(sequence) - 1, -1);
        return PyIterator.of(type, items::next, items::remaining);
    }

    private static Object calls(Vm caller, Object function, Object sentinel) {
        if (!caller.isCallable(function)) {
            throw Errors.type("iter(object, sentinel): object must be callable");
        }
        boolean[] ended = {false};
        return PyIterator.of(CALLS, vm -> {
            try {
                Object item = ended[0] ? sentinel : vm.call(function);
                ended[0] = vm.equal(sentinel, item);
                return ended[0] ? null : item;
            } catch (PyError error) {
                error.rethrowUnless(Errors.STOP_ITERATION);
                ended[0] = true;
                return null;
            }
        });
    }
}
