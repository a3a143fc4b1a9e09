package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The members of generators, coroutines and asynchronous generators. */
final class GeneratorMethods {
    private GeneratorMethods() {}

    /** Resumes something, as {@link Generator#resume} does. */
    interface Resumer<T> {
        boolean resume(Interpreter interpreter, T self, Object sent, @Nullable PyError thrown);
    }

    static void declareGenerator(TypeBuilder<Generator> t) {
        declareShared(t, "gi_", "yieldfrom");
        declareProtocol(t, true, GeneratorMethods::resume);
        t.action0("close", (vm, self) -> self.close(vm));
    }

    static void declareCoroutine(TypeBuilder<Generator> t) {
        declareShared(t, "cr_", "await");
        declareProtocol(t, false, GeneratorMethods::resume);
        t.action0("close", (vm, self) -> self.close(vm));
        t.def0("__await__", (vm, self) -> Awaitable.wrap(self));
    }

    static void declareAsync(TypeBuilder<Generator> t) {
        declareShared(t, "ag_", "await");
        t.def0("__aiter__", (vm, self) -> self);
        t.def0("__anext__", (vm, self) -> Awaitable.step(self, Py.NONE, null, false));
        t.def1("asend", (vm, self, value) -> Awaitable.step(self, value, null, false));
        t.def(
                "athrow(type, value=, traceback=, /)",
                (vm, self, a) -> Awaitable.step(self, Py.NONE, thrown(vm, a), false));
        t.def0("aclose", (vm, self) -> Awaitable.step(self, Py.NONE, Errors.withArgs(Errors.GENERATOR_EXIT), true));
    }

    /** Declares {@code send} and {@code throw}, and for an iterator its hooks too. */
    static <T> void declareProtocol(TypeBuilder<T> t, boolean isIterator, Resumer<T> resumer) {
        t.def1("send", (vm, self, value) -> outcome(vm, resumer.resume(Interpreter.of(vm), self, value, null)));
        t.def(
                "throw(type, value=, traceback=, /)",
                (vm, self, a) -> outcome(vm, resumer.resume(Interpreter.of(vm), self, Py.NONE, thrown(vm, a))));
        if (isIterator) {
            t.def0("__iter__", (vm, self) -> self);
            t.def0("__next__", (vm, self) -> outcome(vm, resumer.resume(Interpreter.of(vm), self, Py.NONE, null)));
        }
    }

    private static boolean resume(Interpreter interpreter, Generator self, Object sent, @Nullable PyError thrown) {
        return self.resume(interpreter, sent, thrown);
    }

    private static void declareShared(TypeBuilder<Generator> t, String prefix, String delegate) {
        t.sealed();
        t.generic();
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<" + self.type().name() + " object " + self.qualifiedName + " at "
                        + vm.identities.address(self) + ">"));
        t.property(
                "__name__",
                (vm, self) -> PyStr.of(self.name),
                (vm, self, value) -> self.name = PyFunction.text("__name__", value));
        t.property(
                "__qualname__",
                (vm, self) -> PyStr.of(self.qualifiedName),
                (vm, self, value) -> self.qualifiedName = PyFunction.text("__qualname__", value));
        t.property(prefix + "running", (vm, self) -> self.running || self.stepping);
        t.property(prefix + "suspended", (vm, self) -> self.started && !self.running && !self.finished);
        t.property(prefix + "code", (vm, self) -> self.frame.routine.view());
        t.property(prefix + "frame", (vm, self) -> self.finished ? Py.NONE : FrameView.of(self.frame));
        t.property(prefix + delegate, (vm, self) -> Py.orNone(self.delegate));
    }

    private static Object outcome(Vm vm, boolean yielded) {
        Object value = Interpreter.of(vm).result.get();
        if (yielded) {
            return value;
        }
        throw value == Py.NONE ? Errors.withArgs(Errors.STOP_ITERATION) : Errors.withArgs(Errors.STOP_ITERATION, value);
    }

    /** The error that the arguments of {@code throw} describe. */
    private static PyError thrown(Vm vm, Args a) {
        Object value = a.get(0);
        if (a.given(2) && !(a.get(2) instanceof PyTraceback)) {
            throw Errors.type("throw() third argument must be a traceback object");
        }
        if (a.given(1) && value instanceof PyException) {
            throw Errors.type("instance exception may not have a separate value");
        }
        if (a.given(1) && value instanceof PyType type && type.isSubtypeOf(Errors.BASE_EXCEPTION)) {
            value = type.isInstance(a.get(1))
                    ? a.get(1)
                    : vm.call(type, a.get(1) instanceof PyTuple args ? args.toArray() : new Object[] {a.get(1)});
        }
        PyException exception = PyException.from(
                vm,
                value,
                "exceptions must be classes or instances deriving from BaseException, not " + Py.typeName(value));
        if (a.get(2) instanceof PyTraceback traceback) {
            exception.traceback = traceback;
        }
        return new PyError(exception);
    }
}
