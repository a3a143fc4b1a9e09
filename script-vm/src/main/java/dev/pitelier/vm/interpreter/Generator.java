package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** A frame that can be left and resumed: a generator, a coroutine or an asynchronous generator. */
public final class Generator extends PyIterator {
    public static final PyType TYPE = PyType.define("generator", GeneratorMethods::declareGenerator);
    public static final PyType COROUTINE_TYPE = PyType.define("coroutine", GeneratorMethods::declareCoroutine);
    public static final PyType ASYNC_TYPE = PyType.define("async_generator", GeneratorMethods::declareAsync);

    final Frame frame;
    String name;
    String qualifiedName;
    boolean started;
    boolean running;
    boolean finished;

    /** Whether {@code types.coroutine} has made this plain generator something to await. */
    boolean awaitable;

    /** Whether an asynchronous generator is part of the way through a step. */
    boolean stepping;

    /** The iterator of the {@code yield from} or {@code await} in progress. */
    @Nullable
    Object delegate;

    private final Code.Kind kind;

    /** Whether the body itself is running, and so needs its registers back from any generator that takes them. */
    private boolean executing;

    private Generator(PyType type, PyFunction function, Routine runner) {
        super(type);
        kind = function.routine.code.kind();
        frame = new Frame(runner, function.routine, null);
        name = function.name;
        qualifiedName = function.qualifiedName;
    }

    static Generator start(Vm vm, PyFunction function, Object[] parameters) {
        Routine runner = function.routine.vacancy(vm);
        Code.Kind kind = function.routine.code.kind();
        Generator generator = new Generator(
                kind == Code.Kind.GENERATOR ? TYPE : kind == Code.Kind.COROUTINE ? COROUTINE_TYPE : ASYNC_TYPE,
                function,
                runner);
        Frame frame = generator.frame;
        frame.generator = generator;
        frame.returns = Frame.TO_HOST;
        frame.at = runner.entry;
        if (runner.owner == null) {
            runner.owner = frame;
        } else {
            frame.startSaved();
        }
        Slot[] registers = frame.registers();
        for (int i = 0; i < parameters.length; i++) {
            registers[i].set(parameters[i]);
        }
        function.prepare(registers, registers[runner.parameterCount]);
        return generator;
    }

    /** Whether this is a plain generator. */
    boolean isIterator() {
        return kind == Code.Kind.GENERATOR;
    }

    /** Lets {@code await} take this plain generator, and lets it {@code yield from} a coroutine. */
    public Generator makeAwaitable() {
        awaitable = isIterator();
        return this;
    }

    boolean isCoroutine() {
        return kind == Code.Kind.COROUTINE;
    }

    @Override
    public @Nullable Object next(Vm vm) {
        if (!isIterator()) {
            throw Errors.type("'" + type().name() + "' object is not an iterator");
        }
        return resume(Interpreter.of(vm), Py.NONE, null)
                ? Interpreter.of(vm).result.get()
                : null;
    }

    /** {@code send(value)}, but giving null in place of StopIteration. */
    public @Nullable Object send(Vm vm, Object value) {
        return resume(Interpreter.of(vm), value, null)
                ? Interpreter.of(vm).result.get()
                : null;
    }

    /** {@code close()}. */
    public void close(Vm vm) {
        if (!started || finished) {
            finish();
            return;
        }
        try {
            if (resume(Interpreter.of(vm), Py.NONE, Errors.withArgs(Errors.GENERATOR_EXIT))) {
                throw Errors.runtime(noun() + " ignored GeneratorExit");
            }
        } catch (PyError error) {
            error.rethrowUnless(Errors.GENERATOR_EXIT);
        }
    }

    String noun() {
        return isIterator() ? "generator" : isCoroutine() ? "coroutine" : "async generator";
    }

    /**
     * Goes on with a value or an exception. Returns true at a yield and false at the end, with the value in the
     * interpreter's result.
     */
    boolean resume(Interpreter interpreter, Object sent, @Nullable PyError thrown) {
        if (running || finished || (!started && sent != Py.NONE)) {
            return refuse(interpreter, thrown);
        }
        interpreter.link(frame);
        running = true;
        boolean yielded = false;
        try {
            yielded = delegate != null
                    ? Delegation.drive(interpreter, this, sent, thrown)
                    : proceed(interpreter, sent, thrown)
                            && (delegate == null || Delegation.drive(interpreter, this, Py.NONE, null));
            return yielded;
        } catch (PyError error) {
            throw escaping(error);
        } finally {
            running = false;
            interpreter.unlink(frame);
            if (!yielded) {
                finish();
            }
        }
    }

    /** Whether a {@code for} loop can resume this without leaving its dispatch loop. */
    boolean canEnterFromLoop() {
        return frame.routine.owner == frame && started && !running && frame.routine.isSimpleGenerator;
    }

    /** Resumes for a {@code for} loop, and gives the op to run next. */
    Op enterFromLoop(Interpreter interpreter) {
        interpreter.link(frame);
        running = true;
        executing = true;
        frame.returns = Frame.FOR_LOOP;
        frame.at.a.setReference(Py.NONE);
        return frame.at.next;
    }

    /** Undoes {@link #enterFromLoop}. */
    void leaveToLoop(Interpreter interpreter, boolean ended) {
        interpreter.unlink(frame);
        running = false;
        executing = false;
        frame.returns = Frame.TO_HOST;
        if (ended) {
            finish();
        }
    }

    /** Gives up the routine's registers, which would otherwise keep what they hold in memory. */
    private void finish() {
        finished = true;
        if (frame.routine.owner == frame) {
            frame.routine.owner = null;
            for (Slot register = frame.routine.firstRegister; register != null; register = register.next) {
                register.clear();
            }
        }
    }

    /** Runs the body from where it stopped, until it yields, delegates or ends. Returns false if it ended. */
    boolean proceed(Interpreter interpreter, Object sent, @Nullable PyError thrown) {
        Routine routine = frame.routine;
        Frame displaced = routine.owner;
        boolean giveBack = false;
        if (displaced != frame) {
            if (displaced != null && displaced.generator != null) {
                displaced.save();
                giveBack = displaced.generator.executing;
            }
            frame.restore();
            routine.owner = frame;
        }
        if (!started) {
            // Tracing may have begun or ended since the call.
            frame.at = routine.entry;
        }
        PyError error = started ? accept(sent, thrown) : thrown;
        if (error != null && !error.chained) {
            // What is thrown in is chained to what this frame is handling, and not to what its caller is.
            error.chained = true;
            PyException handled = frame.handled();
            if (handled != null) {
                error.exception.chainTo(handled);
            }
        }
        started = true;
        executing = true;
        try {
            interpreter.run(frame, error);
        } finally {
            executing = false;
            if (giveBack && displaced != null) {
                frame.save();
                displaced.restore();
                routine.owner = displaced;
            }
        }
        return frame.at.kind != Op.RETURN;
    }

    /** Completes the op at which the frame stopped, and gives the error to raise there, if any. */
    private @Nullable PyError accept(Object sent, @Nullable PyError thrown) {
        Op op = frame.at;
        boolean loops = op.kind != Op.YIELD && op.opcode == Opcode.FOR_ASYNC_ITER;
        if (thrown == null) {
            (loops ? op.b : op.a).set(sent);
            frame.at = op.next;
        } else if (loops && thrown.is(Errors.STOP_ASYNC_ITERATION)) {
            frame.at = op.target;
            return null;
        }
        return thrown;
    }

    private boolean refuse(Interpreter interpreter, @Nullable PyError thrown) {
        if (running) {
            throw Errors.value(noun() + " already executing");
        }
        if (!finished) {
            throw Errors.type("can't send non-None value to a just-started " + noun());
        }
        if (isCoroutine()) {
            throw Errors.runtime("cannot reuse already awaited coroutine");
        }
        if (thrown != null) {
            throw thrown;
        }
        interpreter.result.setReference(Py.NONE);
        return false;
    }

    /** A StopIteration that escaped would look like the end, so it becomes a RuntimeError. */
    PyError escaping(PyError error) {
        boolean stops = error.is(Errors.STOP_ITERATION);
        if (!stops && !(kind == Code.Kind.ASYNC_GENERATOR && error.is(Errors.STOP_ASYNC_ITERATION))) {
            return error;
        }
        PyError replacement = Errors.runtime(noun() + " raised " + (stops ? "StopIteration" : "StopAsyncIteration"));
        replacement.chained = true;
        replacement.exception.cause = error.exception;
        replacement.exception.context = error.exception;
        replacement.exception.suppressContext = true;
        return replacement;
    }
}
