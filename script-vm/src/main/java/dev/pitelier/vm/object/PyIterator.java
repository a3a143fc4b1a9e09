package dev.pitelier.vm.object;

import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** An iterator written in Java, which loops drive without a StopIteration. */
public abstract class PyIterator extends PyObject {
    /** The body of an iterator made by {@link #of}. */
    public interface Source {
        /** The next item, or null at the end. */
        @Nullable
        Object next(Vm vm);
    }

    protected PyIterator(PyType type) {
        super(type);
    }

    /** The next item, or null at the end. */
    public abstract @Nullable Object next(Vm vm);

    /** How many items are still to come, for a type from {@link #defineCounted}. */
    public int remaining(Vm vm) {
        return 0;
    }

    /** An iterator of a type from {@link #defineType}, whose state is whatever the source captures. */
    public static PyIterator of(PyType type, Source source) {
        return of(type, source, vm -> 0);
    }

    /** As {@link #of(PyType, Source)}, for a type from {@link #defineCounted}. */
    public static PyIterator of(PyType type, Source source, ToIntFunction<Vm> remaining) {
        return new PyIterator(type) {
            @Override
            public int remaining(Vm vm) {
                return remaining.applyAsInt(vm);
            }

            @Override
            public @Nullable Object next(Vm vm) {
                // Sources pull from other iterators, and a script can chain any number of them.
                vm.enter();
                try {
                    return source.next(vm);
                } finally {
                    vm.leave();
                }
            }
        };
    }

    /** A type with nothing but the iterator hooks. */
    public static PyType defineType(String name) {
        return PyType.<PyIterator>define(name, t -> {
            t.sealed();
            declareHooks(t);
        });
    }

    /** The type of an iterator over a container, which also tells how much {@link #remaining remains}. */
    public static PyType defineCounted(String name) {
        return PyType.<PyIterator>define(name, t -> {
            t.sealed();
            declareCounted(t);
        });
    }

    /** Declares the iterator hooks and {@code __length_hint__}. */
    public static void declareCounted(TypeBuilder<PyIterator> t) {
        declareHooks(t);
        t.def0("__length_hint__", (vm, self) -> Math.max(0, self.remaining(vm)));
    }

    /** An iterator type that Python can call and subclass, such as {@code zip}. */
    public static PyType defineType(String name, String parameters, BiFunction<Vm, Args, Source> create) {
        return PyType.<PyIterator>define(name, t -> {
            declareHooks(t);
            t.generic();
            t.constructor(parameters, (vm, type, a) -> of(type, create.apply(vm, a)));
        });
    }

    /** Declares {@code __iter__} and {@code __next__}. */
    public static <T extends PyIterator> void declareHooks(TypeBuilder<T> t) {
        t.def0("__iter__", (vm, self) -> self);
        t.def0("__next__", (vm, self) -> {
            Object item = self.next(vm);
            if (item == null) {
                throw Errors.withArgs(Errors.STOP_ITERATION);
            }
            return item;
        });
    }
}
