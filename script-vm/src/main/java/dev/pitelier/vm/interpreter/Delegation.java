package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** {@code yield from} and {@code await}: passes values and exceptions between a generator's caller and an iterator. */
public final class Delegation {
    private Delegation() {}

    /** The iterator that a delegating op drives. */
    static Object begin(Vm vm, Generator generator, Op op) {
        Opcode opcode = op.opcode;
        if (opcode == Opcode.FOR_ASYNC_ITER) {
            Object step = Hooks.require(vm, op.c.get(), "__anext__", "is not an async iterator");
            if (!isAwaitable(step)) {
                throw Errors.type("'async for' received an invalid object from __anext__: " + Py.typeName(step));
            }
            return awaited(vm, step);
        }
        Object source = op.b.get();
        if (opcode == Opcode.AWAIT) {
            return awaited(vm, source);
        }
        if (source instanceof Generator other && other.isCoroutine()) {
            if (generator.awaitable) {
                return source;
            }
            throw Errors.type("cannot 'yield from' a coroutine object in a non-coroutine generator");
        }
        return vm.iter(source);
    }

    /** {@code aiter(source)}. */
    public static Object asyncIterator(Vm vm, Object source, String refusal) {
        Object iterator = Hooks.tryCall(vm, source, "__aiter__");
        if (iterator == null) {
            throw Errors.type(refusal);
        }
        if (PyType.of(iterator).lookup("__anext__") == null) {
            throw Errors.type("'async for' received an object from __aiter__ that does not implement __anext__: "
                    + Py.typeName(iterator));
        }
        return iterator;
    }

    private static boolean isAwaitable(Object value) {
        return PyType.of(value).lookup("__await__") != null
                || (value instanceof Generator generator && generator.awaitable);
    }

    /** The iterator behind {@code await value}. */
    static Object awaited(Vm vm, Object value) {
        if (value instanceof Generator coroutine && (coroutine.isCoroutine() || coroutine.awaitable)) {
            if (coroutine.delegate != null) {
                throw Errors.runtime("coroutine is being awaited already");
            }
            return value;
        }
        Object iterator = Hooks.tryCall(vm, value, "__await__");
        if (iterator == null) {
            throw Errors.type("object " + Py.typeName(value) + " can't be used in 'await' expression");
        }
        if (PyType.of(iterator).lookup("__next__") == null) {
            throw Errors.type(
                    PyType.of(iterator) == Generator.COROUTINE_TYPE
                            ? "__await__() returned a coroutine"
                            : "__await__() returned non-iterator of type '" + Py.typeName(iterator) + "'");
        }
        return iterator;
    }

    /** Drives a generator's delegates, and its body between them, until something yields or the body ends. */
    static boolean drive(
            Interpreter interpreter, Generator generator, Object firstSent, @Nullable PyError firstThrown) {
        Object sent = firstSent;
        PyError thrown = firstThrown;
        for (Object delegate = generator.delegate; delegate != null; delegate = generator.delegate) {
            Object outcome = Py.NONE;
            try {
                if (thrown != null && thrown.is(Errors.GENERATOR_EXIT) && generator.type() != Generator.ASYNC_TYPE) {
                    Object close = interpreter.vm.findAttr(delegate, "close");
                    if (close != null) {
                        interpreter.vm.call(close);
                    }
                } else if (step(interpreter, delegate, sent, thrown)) {
                    return true;
                } else {
                    outcome = interpreter.result.get();
                    thrown = null;
                }
            } catch (PyError error) {
                // What comes back from a throw is thrown in here in turn, and so is chained afresh.
                error.chained &= thrown == null;
                thrown = error;
            }
            generator.delegate = null;
            if (!generator.proceed(interpreter, outcome, thrown)) {
                return false;
            }
            sent = Py.NONE;
            thrown = null;
        }
        return true;
    }

    /** As {@link Generator#resume}, for any iterator. */
    static boolean step(Interpreter interpreter, Object iterator, Object sent, @Nullable PyError thrown) {
        Vm vm = interpreter.vm;
        vm.enter();
        try {
            if (iterator instanceof Generator generator) {
                return generator.resume(interpreter, sent, thrown);
            }
            Object method = thrown == null ? null : vm.findAttr(iterator, "throw");
            if (thrown != null && method == null) {
                throw thrown;
            }
            return stepOther(interpreter, iterator, method, thrown == null ? sent : thrown.exception);
        } finally {
            vm.leave();
        }
    }

    private static boolean stepOther(Interpreter interpreter, Object iterator, @Nullable Object method, Object value) {
        Vm vm = interpreter.vm;
        Object item;
        try {
            if (method != null || value != Py.NONE) {
                item = vm.call(method != null ? method : vm.getAttr(iterator, "send"), value);
            } else if (iterator instanceof PyIterator direct && !direct.type().isHeap()) {
                item = direct.next(vm);
            } else {
                item = Hooks.require(vm, iterator, "__next__", "is not an iterator");
            }
        } catch (PyError error) {
            error.rethrowUnless(Errors.STOP_ITERATION);
            interpreter.result.set(error.exception.detail("value", error.exception.argument(0)));
            return false;
        }
        interpreter.result.set(Py.orNone(item));
        return item != null;
    }
}
