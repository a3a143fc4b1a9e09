package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.console.Console;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.BoundMethod;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Python callable that is kept for later, with the script that it belongs to and does not outlive. */
final class Listener implements Callback {
    /** Whom to blame when it raises: the script that is its {@code self}, or else the one that handed it over. */
    final @Nullable Script script;

    /** Whether it is a method of a node or a component. */
    final boolean isMethod;

    private final Scripting scripting;
    private final boolean needsScript;

    /** Where it was handed over, if it has no lines of its own for an error to point at. */
    private final Console.@Nullable Place origin;

    private Object callable;
    private int reloads;

    Listener(Scripting scripting, Object callable) {
        this.scripting = scripting;
        this.callable = callable;
        Script receiver = callable instanceof BoundMethod method ? Script.of(method.self) : null;
        isMethod = receiver != null;
        Script owner = isMethod ? receiver : capturedSelf(scripting.vm, callable);
        needsScript = owner != null;
        script = owner == null ? scripting.runner.running() : owner;
        reloads = scripting.scriptClasses.migrations.size();
        Object function = callable instanceof BoundMethod method ? method.function : callable;
        origin = function instanceof PyFunction ? null : scripting.runner.place();
    }

    /** The callable, as it is after every hot reload so far. */
    Object callable() {
        List<Migration> migrations = scripting.scriptClasses.migrations;
        while (reloads < migrations.size()) {
            callable = migrations.get(reloads++).migrate(callable);
        }
        return callable;
    }

    boolean isGone() {
        return needsScript && script != null && script.isGone();
    }

    /** Whether to leave it out for now. The handlers of a script that raised go on, but not those of a runaway. */
    boolean isSilenced() {
        return isGone() || (script != null && script.type.halted);
    }

    @Override
    public void call(Object... arguments) {
        if (!isSilenced()) {
            attempt(scripting.values.toPython(arguments));
        }
    }

    /** Calls it from the engine, and tells whether it did not raise. */
    boolean attempt(Object[] arguments) {
        Runner runner = scripting.runner;
        Object blamed = origin == null ? callable : origin;
        return runner.run(script, Runner.Allowance.HOOK, blamed, () -> runner.within(script, callable(), arguments));
    }

    /** The script that a lambda or inner function knows as {@code self}. */
    private static @Nullable Script capturedSelf(Vm vm, Object callable) {
        if (callable instanceof PyFunction function && vm.findAttr(callable, "__closure__") instanceof PyTuple cells) {
            Code code = function.routine.code;
            for (int i = 0; i < cells.size(); i++) {
                if (code.localNames().get(code.freeRegisters().get(i)).equals("self")
                        && cells.get(i) instanceof Cell cell) {
                    return Script.of(Py.orNone(cell.slot.getOrNull()));
                }
            }
        }
        return null;
    }
}
