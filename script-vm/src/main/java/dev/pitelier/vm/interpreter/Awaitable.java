package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The helpers that {@code await} drives: a coroutine's iterator, and one step of an asynchronous iterator. */
public final class Awaitable extends PyObject {
    private static final PyType WRAPPER = PyType.define("coroutine_wrapper", Awaitable::declare);
    private static final PyType SEND = PyType.define("async_generator_asend", Awaitable::declare);
    private static final PyType THROW = PyType.define("async_generator_athrow", Awaitable::declare);
    private static final PyType WITH_DEFAULT = PyType.define("anext_awaitable", Awaitable::declare);

    private final GeneratorMethods.Resumer<Awaitable> body;
    private @Nullable Generator wrapped;
    private boolean begun;
    private boolean done;

    private Awaitable(PyType type, GeneratorMethods.Resumer<Awaitable> body) {
        super(type);
        this.body = body;
    }

    static Awaitable wrap(Generator coroutine) {
        Awaitable wrapper = new Awaitable(
                WRAPPER, (interpreter, self, sent, thrown) -> coroutine.resume(interpreter, sent, thrown));
        wrapper.wrapped = coroutine;
        return wrapper;
    }

    /** {@code anext(iterator, fallback)}, given what {@code __anext__} gave. */
    public static Awaitable withDefault(Vm vm, Object step, Object fallback) {
        Object iterator = Delegation.awaited(vm, step);
        return new Awaitable(WITH_DEFAULT, (interpreter, self, sent, thrown) -> {
            try {
                return Delegation.step(interpreter, iterator, sent, thrown);
            } catch (PyError error) {
                error.rethrowUnless(Errors.STOP_ASYNC_ITERATION);
                interpreter.result.set(fallback);
                return false;
            }
        });
    }

    /** Runs an asynchronous generator to its next yield, starting with a value or an error. */
    static Awaitable step(Generator generator, Object value, @Nullable PyError error, boolean closing) {
        return new Awaitable(error == null ? SEND : THROW, (interpreter, self, sent, thrown) -> {
            if (self.done) {
                throw Errors.runtime("cannot reuse already awaited "
                        + (error == null ? "__anext__()/asend()" : "aclose()/athrow()"));
            }
            if (self.begun) {
                return self.advance(interpreter, generator, sent, thrown, closing);
            }
            if (generator.stepping) {
                throw Errors.runtime((error == null ? "anext(): " : closing ? "aclose(): " : "athrow(): ")
                        + "asynchronous generator is already running");
            }
            self.begun = true;
            if (error != null && generator.finished) {
                self.done = true;
                interpreter.result.set(Py.NONE);
                return false;
            }
            return self.advance(
                    interpreter, generator, sent == Py.NONE ? value : sent, thrown == null ? error : thrown, closing);
        });
    }

    private boolean advance(
            Interpreter interpreter, Generator generator, Object sent, @Nullable PyError thrown, boolean closing) {
        boolean yielded = false;
        generator.stepping = true;
        try {
            yielded = generator.resume(interpreter, sent, thrown);
        } catch (PyError error) {
            if (!closing || !error.is(Errors.GENERATOR_EXIT)) {
                throw error;
            }
            interpreter.result.set(Py.NONE);
        } finally {
            // What comes out while the generator is awaiting is for the event loop, and is not an item.
            generator.stepping = yielded && generator.delegate != null;
            done = !generator.stepping;
        }
        if (done && yielded == closing) {
            throw closing
                    ? Errors.runtime("async generator ignored GeneratorExit")
                    : Errors.withArgs(Errors.STOP_ASYNC_ITERATION);
        }
        return !done;
    }

    private void close(Vm vm) {
        done = true;
        if (wrapped != null) {
            wrapped.close(vm);
        }
    }

    private static void declare(TypeBuilder<Awaitable> t) {
        t.sealed();
        GeneratorMethods.declareProtocol(
                t, true, (interpreter, self, sent, thrown) -> self.body.resume(interpreter, self, sent, thrown));
        t.def0("__await__", (vm, self) -> self);
        t.action0("close", (vm, self) -> self.close(vm));
    }
}
