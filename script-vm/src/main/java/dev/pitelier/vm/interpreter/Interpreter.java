package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.Limits;
import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.container.PyDict;
import dev.pitelier.vm.error.Errors;
import dev.pitelier.vm.error.PyError;
import dev.pitelier.vm.error.PyException;
import dev.pitelier.vm.error.PyTraceback;
import dev.pitelier.vm.object.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One VM's stack of frames: entering and leaving them, and carrying exceptions through them. */
public final class Interpreter {
    public final Budget budget = new Budget();

    final Vm vm;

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
    private int classChanges;
    private int depth;
    private int depthLimit = Limits.CALL_DEPTH;

    public Interpreter(Vm vm) {
        this.vm = vm;
    }

    /** The innermost frame, or null when no Python code is running. Follow {@link Frame#caller} for the rest. */
    public @Nullable Frame currentFrame() {
        return current;
    }

    /** The globals of the innermost frame. */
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

    public int depthLimit() {
        return depthLimit;
    }

    /** Python's calls take none of the host's stack, so a script may ask for more of them, within reason. */
    public void setDepthLimit(int limit) {
        depthLimit = Math.min(limit, Limits.RAISED_CALL_DEPTH);
    }

    /** Drops every inline cache, because a class has changed. Caches then need no check of their own for that. */
    public void forgetCaches() {
        for (Op op : cachingOps) {
            op.forget();
        }
        cachingOps.clear();
        classChanges++;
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
        function.routine.registers[0].set(self);
        run(frame, null);
    }

    /** Calls {@code function(self, x)} and drops the result, with no allocation. */
    public void call(PyFunction function, Object self, double x) {
        if (function.routine.simpleArity != 2) {
            vm.call(function, self, x);
            return;
        }
        Frame frame = push(function, Frame.TO_HOST);
        Slot[] registers = function.routine.registers;
        registers[0].set(self);
        registers[1].setFloat(x);
        run(frame, null);
    }

    /** Runs a function whose parameters have these values. */
    Object call(PyFunction function, Object[] parameters) {
        run(push(function, parameters, Frame.TO_HOST), null);
        return result.get();
    }

    Frame push(PyFunction function, Object[] parameters, int returns) {
        Frame frame = push(function, returns);
        Slot[] registers = function.routine.registers;
        for (int i = 0; i < parameters.length; i++) {
            registers[i].set(parameters[i]);
        }
        return frame;
    }

    /** Enters an ordinary function, taking its first parameters from some slots. The caller sets any others. */
    Frame push(PyFunction function, Slot[] arguments, int from, int to, int returns) {
        Routine routine = function.routine;
        Slot[] registers = routine.registers;
        int count = arguments.length - from;
        if (routine.depth == 0) {
            for (int i = 0; i < count; i++) {
                registers[to + i].copy(arguments[from + i]);
            }
            return push(function, returns);
        }
        // In recursion the arguments may be in the very registers that they are bound for.
        Slot[] staging = routine.frame(routine.depth).storage();
        for (int i = 0; i < count; i++) {
            staging[i].copy(arguments[from + i]);
        }
        Frame frame = push(function, returns);
        for (int i = 0; i < count; i++) {
            registers[to + i].copy(staging[i]);
        }
        return frame;
    }

    /** Enters an ordinary function. The caller then sets the parameters. */
    Frame push(PyFunction function, int returns) {
        Routine routine = function.routine;
        int level = routine.depth;
        Frame frame = level == 0 ? routine.firstFrame : routine.frame(level);
        link(frame);
        if (level > 0) {
            routine.frame(level - 1).save();
        }
        routine.depth = level + 1;
        frame.returns = returns;
        if (frame.at != routine.entry) {
            frame.at = routine.entry;
        }
        function.prepare(routine.registers);
        return frame;
    }

    /** Leaves an ordinary function. */
    void pop(Frame frame) {
        unlink(frame);
        Routine routine = frame.routine;
        if (--routine.depth > 0) {
            routine.frame(routine.depth - 1).restore();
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
                if (error != null && !unwind(entry, error)) {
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

    /** Leaves frames until one has a handler, and goes there. Returns false if the entry frame had to be left too. */
    private boolean unwind(Frame entry, PyError error) {
        PyException exception = error.exception;
        boolean traced = raisedAgain;
        raisedAgain = false;
        if (!error.chained) {
            error.chained = true;
            PyException handled = handledException();
            if (handled != null) {
                exception.chainTo(handled);
            }
        }
        while (true) {
            Frame frame = Objects.requireNonNull(current);
            if (!traced) {
                exception.traceback = new PyTraceback(frame.routine, frame.span(), exception.traceback);
            }
            traced = false;
            if (!error.isBudgetExceeded() && goToHandler(frame, exception)) {
                return true;
            }
            if (frame.generator == null) {
                pop(frame);
            }
            if (frame == entry) {
                return false;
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
