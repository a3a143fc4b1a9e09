package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.object.Budget;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Executor;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.PyModule;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One VM's stack of frames: entering and leaving them, and carrying exceptions through them. */
public final class Interpreter implements Executor {
    /** What an exception costs for each frame, as a throw takes microseconds on WebAssembly. */
    private static final int UNWIND_COST = 100;

    public final Tracing tracing = new Tracing();

    final Vm vm;
    final Budget budget;

    /** What the last frame to return or yield to Java gave. */
    final Slot result = new Slot();

    /** The innermost frame. */
    @Nullable
    Frame current;

    /** An exception that an op raised, handed over without a Java throw, which is slow on WebAssembly. */
    @Nullable
    PyError raised;

    /** Whether {@link #raised} already has this frame in its traceback. */
    boolean raisedAgain;

    private final List<Op> cachingOps = new ArrayList<>();
    private int releasedOps;
    private int classChanges;
    private int depth;
    private int depthLimit = Limits.CALL_DEPTH;

    public Interpreter(Vm vm) {
        this.vm = vm;
        budget = vm.budget;
    }

    public static Interpreter of(Vm vm) {
        return (Interpreter) vm.executor;
    }

    @Override
    public void execute(PyModule module, CompiledModule code) {
        module.globals.put("__doc__", Py.textOrNone(code.code().doc()));
        vm.call(new PyFunction(new Routine(code, code.code(), module.globals), PyFunction.NO_CELLS));
    }

    /** The innermost frame, or null when no Python code is running. Follow {@link Frame#caller} for the rest. */
    public @Nullable Frame currentFrame() {
        return current;
    }

    @Override
    public PyDict globals() {
        return globals(0);
    }

    /** The globals of the frame that is some calls further out, or an empty dict. */
    public PyDict globals(int levels) {
        Frame frame = current;
        for (int i = 0; i < levels && frame != null; i++) {
            frame = frame.caller;
        }
        return frame == null ? new PyDict() : frame.routine.globals;
    }

    /** The exception being handled, as {@code sys.exception()} gives it. */
    public @Nullable PyException handledException() {
        for (Frame frame = current; frame != null; frame = frame.caller) {
            PyException exception = frame.handled();
            if (exception != null) {
                return exception;
            }
        }
        return null;
    }

    /** How many frames there are. */
    public int depth() {
        return depth;
    }

    public int depthLimit() {
        return depthLimit;
    }

    /** Python's calls take none of the host's stack, so a script may ask for more of them, within reason. */
    public void setDepthLimit(int limit) {
        depthLimit = Math.min(limit, Limits.RAISED_CALL_DEPTH);
    }

    @Override
    public void forgetCaches() {
        for (Op op : cachingOps) {
            op.forget();
        }
        cachingOps.clear();
        releasedOps = 0;
        classChanges++;
    }

    /** Lets go of the linked code of a module that is no longer used, which would keep all of that module in memory. */
    public void release(PyModule module) {
        for (Routine routine : tracing.remove(module.globals)) {
            for (Op op : routine.ops) {
                releasedOps += op.remembered ? 1 : 0;
                op.forget();
            }
        }
        // Sweeping at each release would take quadratic time when thousands go at once.
        if (2 * releasedOps > cachingOps.size()) {
            cachingOps.removeIf(op -> !op.remembered);
            releasedOps = 0;
        }
    }

    /** Counts the calls of {@link #forgetCaches}, for an embedder that keeps lookups of its own. */
    public int classChanges() {
        return classChanges;
    }

    void remember(Op op) {
        if (!op.remembered) {
            op.remembered = true;
            cachingOps.add(op);
        }
    }

    /** Calls {@code function(self)} and drops the result, with no allocation. */
    public void call(PyFunction function, Object self) {
        if (function.routine.simpleArity != 1) {
            vm.call(function, self);
            return;
        }
        Frame frame = push(function, Frame.TO_HOST);
        frame.routine.firstRegister.set(self);
        run(frame, null);
    }

    /** Calls {@code function(self, x)} and drops the result, with no allocation. */
    public void call(PyFunction function, Object self, double x) {
        if (function.routine.simpleArity != 2) {
            vm.call(function, self, x);
            return;
        }
        Frame frame = push(function, Frame.TO_HOST);
        Slot first = frame.routine.firstRegister;
        first.set(self);
        first.next.setFloat(x);
        run(frame, null);
    }

    /** Runs a function whose parameters have these values. */
    Object call(PyFunction function, Object[] parameters) {
        run(push(function, parameters, Frame.TO_HOST), null);
        return result.get();
    }

    Frame push(PyFunction function, Object[] parameters, int returns) {
        Frame frame = push(function, returns);
        Slot[] registers = frame.routine.registers;
        for (int i = 0; i < parameters.length; i++) {
            registers[i].set(parameters[i]);
        }
        return frame;
    }

    /** Enters an ordinary function, with arguments for its parameters after the first 0 or 1. The caller sets others. */
    Frame push(PyFunction function, Operand arguments, int skipped, int returns) {
        Frame frame = nextFrame(function.routine);
        // If the registers are in use, the arguments may be in the very ones that they are bound for.
        boolean inUse = frame.displaced != null;
        Slot register = inUse ? frame.storage()[0] : frame.routine.firstRegister;
        if (skipped > 0) {
            register = register.next;
        }
        for (Operand argument = arguments; argument != null; argument = argument.next) {
            register.copy(argument.slot);
            register = register.next;
        }
        enter(frame, function, returns);
        if (inUse) {
            frame.restoreParameters();
        }
        return frame;
    }

    /** Enters an ordinary function. The caller then sets the parameters. */
    Frame push(PyFunction function, int returns) {
        Frame frame = nextFrame(function.routine);
        enter(frame, function, returns);
        return frame;
    }

    private Frame nextFrame(Routine routine) {
        Frame outer = routine.innermost;
        return outer == null ? routine.firstFrame : outer.deeper != null ? outer.deeper : routine.frameBelow(vm, outer);
    }

    private void enter(Frame frame, PyFunction function, int returns) {
        link(frame);
        if (frame.displaced != null) {
            frame.displaced.save();
        }
        frame.original.innermost = frame;
        frame.returns = returns;
        frame.at = frame.routine.entry;
        if (frame.routine.localCount > frame.routine.parameterCount) {
            function.prepare(frame.routine.registers, frame.routine.firstLocal);
        }
    }

    /** Leaves an ordinary function. */
    void pop(Frame frame) {
        unlink(frame);
        frame.original.innermost = frame.outer;
        if (frame.displaced != null) {
            frame.displaced.restore();
        }
    }

    void link(Frame frame) {
        if (depth >= depthLimit) {
            throw Errors.recursion();
        }
        depth++;
        if (frame.caller != current) {
            frame.caller = current;
        }
        current = frame;
    }

    void unlink(Frame frame) {
        depth--;
        current = frame.caller;
    }

    /** Runs the innermost frame until it returns, yields or raises, first raising an error in it if there is one. */
    void run(Frame entry, @Nullable PyError thrown) {
        PyError error = thrown;
        if (!vm.tryEnterPython()) {
            if (entry.generator == null) {
                pop(entry);
            }
            throw Errors.recursion();
        }
        try {
            while (true) {
                error = error == null ? null : unwind(entry, error);
                if (error != null) {
                    throw error;
                }
                try {
                    budget.charge(1);
                    if (Dispatch.run(this)) {
                        return;
                    }
                    error = raised;
                    raised = null;
                } catch (PyError failure) {
                    error = failure;
                } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
                    error = Errors.fromHost(failure);
                }
            }
        } finally {
            vm.leavePython();
        }
    }

    /** Leaves frames until one has a handler, and goes there. Gives the error if the entry frame had to be left too. */
    private @Nullable PyError unwind(Frame entry, PyError thrown) {
        PyError error = thrown;
        PyException exception = error.exception;
        boolean traced = raisedAgain;
        raisedAgain = false;
        if (!error.chained) {
            error.chained = true;
            PyException handled = handledException();
            if (handled != null) {
                budget.fuel -= exception.chainTo(handled);
            }
        }
        while (true) {
            Frame frame = Objects.requireNonNull(current);
            if (!traced) {
                exception.traceback = new PyTraceback(frame.routine, frame.span(), PyTraceback.of(exception));
            }
            traced = false;
            Tracing.raised(frame, exception);
            budget.fuel -= UNWIND_COST;
            if (!error.isBudgetExceeded() && goToHandler(frame, exception)) {
                return null;
            }
            if (frame.generator == null) {
                pop(frame);
            } else if (frame.returns == Frame.FOR_LOOP) {
                frame.generator.leaveToLoop(this, true);
                error = frame.generator.escaping(error);
                exception = error.exception;
            }
            if (frame == entry) {
                return error;
            }
        }
    }

    private static boolean goToHandler(Frame frame, PyException exception) {
        List<Code.Region> regions = frame.routine.code.handlers();
        for (int i = 0; i < regions.size(); i++) {
            Code.Region region = regions.get(i);
            if (region.covers(frame.at.index)) {
                frame.routine.registers[region.register()].setReference(exception);
                frame.at = frame.routine.ops[region.target()];
                return true;
            }
        }
        return false;
    }
}
