package dev.pitelier.engine.scripting;

import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The one way into Python. It sets the loop budget, and turns an exception into a message and a parked script. */
final class Runner {
    /** Hooks within hooks, as when {@code _ready} spawns a scene whose {@code _ready} spawns another. */
    private static final int MAX_NESTING = 100;

    /** How much of the project's loop budget a piece of work gets. */
    enum Allowance {
        HOOK(1),
        LOADING(10);

        final int times;

        Allowance(int times) {
            this.times = times;
        }
    }

    private final Scripting scripting;
    private final Vm vm;
    private @Nullable Script running;
    private long budget;
    private int nesting;

    Runner(Scripting scripting) {
        this.scripting = scripting;
        vm = scripting.vm;
        readSettings();
    }

    void readSettings() {
        double seconds = ((Value.Real) scripting.content.settings().option(ScriptingPlugin.LOOP_BUDGET)).value();
        double least = ScriptingPlugin.LOOP_BUDGET.min();
        budget = (long) (Limits.BUDGET_PER_SECOND * (seconds > least ? Math.min(seconds, 1e6) : least));
    }

    long budget() {
        return budget;
    }

    /** The script whose hook or handler is running. */
    @Nullable
    Script running() {
        return running;
    }

    /** The line of the project that is running. */
    Console.@Nullable Place place() {
        for (Frame frame = Interpreter.of(vm).currentFrame(); frame != null; frame = frame.caller()) {
            String file = frame.routine.module.fileName();
            if (Failures.isProjectFile(file)) {
                return new Console.Place(file, frame.span().line());
            }
        }
        return null;
    }

    /** Calls {@code _process} or {@code _physics_process}: the hot path, which allocates nothing and never nests. */
    void advance(Script script, Object function, int hookBit, double delta) {
        running = script;
        nesting = 1;
        vm.setBudget(budget);
        try {
            if (function instanceof PyFunction plain && plain.routine.code.kind() == Code.Kind.FUNCTION) {
                Interpreter.of(vm).call(plain, script.object, delta);
            } else {
                Task.startIfCoroutine(scripting, vm.callHook(function, script.object, delta), script, hookBit);
            }
        } catch (PyError error) {
            fail(script, function, error);
        } finally {
            running = null;
            nesting = 0;
        }
    }

    /** Lifts the budget after a round of {@link #advance}, for what the engine itself does with the VM. */
    void rest() {
        vm.setBudget(Long.MAX_VALUE);
    }

    /** Counts the engine's work against the running script, which notices at its next step. */
    void spend(int units) {
        vm.setBudget(Math.max(0, vm.budget.remaining() - units));
    }

    /** Calls any hook, and tells whether it did not raise. */
    boolean hook(Script script, Allowance allowance, Object function, Object... arguments) {
        return run(script, allowance, function, () -> {
            Task.startIfCoroutine(scripting, vm.callHook(function, script.object, arguments), script, 0);
        });
    }

    /**
     * Runs work on behalf of a script, and tells whether it did not raise.
     *
     * @param function what the work calls, or a {@link Console.Place}, to point at when the call itself is refused
     */
    boolean run(@Nullable Script script, Allowance allowance, @Nullable Object function, Runnable work) {
        Script outer = running;
        long outerBudget = vm.budget.remaining();
        long granted = budget * allowance.times;
        long used = 0;
        if (nesting == MAX_NESTING) {
            haltEndlessNesting(outer);
            return false;
        }
        running = script;
        nesting++;
        vm.setBudget(granted);
        try {
            work.run();
            used = granted - vm.budget.remaining();
            return true;
        } catch (PyError error) {
            // A runaway has been dealt with, so whoever started it does not pay for it too.
            used = error.isBudgetExceeded() ? 0 : granted - vm.budget.remaining();
            fail(script, function, error);
            return false;
        } finally {
            running = outer;
            vm.setBudget(--nesting == 0 ? Long.MAX_VALUE : Math.max(0, outerBudget - used));
        }
    }

    /** Calls a signal's handler within the emitter's call, so that what it raises reaches the emitter. */
    void within(@Nullable Script script, Object callable, Object[] arguments) {
        Script outer = running;
        running = script;
        try {
            Task.startIfCoroutine(scripting, vm.call(callable, arguments), script, 0);
        } finally {
            running = outer;
        }
    }

    private void fail(@Nullable Script script, @Nullable Object function, PyError error) {
        if (error.is(Errors.SYSTEM_EXIT)) {
            scripting.app.get(Run.class).quit();
            return;
        }
        // The calls that a runaway has left unfinished have nothing to add.
        if (script == null || !script.type.halted) {
            Problem problem = Failures.describe(scripting, error, script, function);
            PyException inHandler = ScriptSignal.handlerFailure(error);
            scripting.console.report(problem);
            scripting.failureListener.accept(inHandler == null ? error.exception : inHandler, problem);
        }
        if (script != null) {
            script.parked = true;
            if (error.isBudgetExceeded()) {
                scripting.scriptClasses.halt(script.type);
            }
        }
    }

    private void haltEndlessNesting(@Nullable Script script) {
        if (script != null && script.type.halted) {
            return;
        }
        Console.Place place = place();
        scripting.console.report(new Problem(
                Problem.Severity.ERROR,
                place == null ? "" : place.file(),
                place == null ? 0 : place.line(),
                Failures.nodeOf(script),
                "More than " + MAX_NESTING + " hooks started inside each other, so this script was stopped."
                        + " Does a scene spawn itself in _ready?",
                ""));
        if (script != null) {
            script.parked = true;
            scripting.scriptClasses.halt(script.type);
        }
    }
}
