package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.vm.interpreter.Generator;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyType;
import org.jspecify.annotations.Nullable;

/** A coroutine that the engine drives. It ends early when its script is freed, parked or restarted. */
final class Task extends Completion {
    private static final String CLASS_NAME = "Task";

    private final Scripting scripting;
    private final Object coroutine;
    private final @Nullable Script script;
    private final int hookBit;
    private final int start;
    private boolean ended;

    private Task(Scripting scripting, Object coroutine, @Nullable Script script, int hookBit) {
        super(CLASS_NAME);
        this.scripting = scripting;
        this.coroutine = coroutine;
        this.script = script;
        this.hookBit = hookBit;
        start = script == null ? 0 : script.starts;
    }

    static void declare(ScriptApi api) {
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "start(coroutine: Coroutine[Any, Any, Any]) -> Task",
                        "Runs the call of an async function alongside the caller, as in pite.start(self.blink()).",
                        call -> {
                            Scripting scripting = call.get(Scripting.class);
                            Task task = startIfCoroutine(scripting, call.opaque(0), scripting.runner.running(), 0);
                            if (task == null) {
                                throw ScriptError.type("start() needs the call of an async def, not "
                                        + Values.describe(call.opaque(0)) + ". Write pite.start(self.blink()).");
                            }
                            return task;
                        });
        api.objectType(CLASS_NAME, "An async function that is under way.")
                .since(ApiLevel.ONE)
                .procedure("cancel()", "Stops it where it is waiting. Whoever awaits it gets None.", call -> {
                    call.self(Task.class).end(null);
                })
                .function(
                        "is_running() -> bool",
                        "Whether it has not ended.",
                        call -> call.self(Task.class).isAlive())
                .awaitable("Waits until it ends, and gives what it returned.", call -> call.self(Task.class));
    }

    /**
     * Runs what a hook or handler returned up to its first wait, if it is a coroutine. What that raises is thrown.
     *
     * @param hookBit the hook that is not to be called again until this ends, or zero
     */
    static @Nullable Task startIfCoroutine(Scripting scripting, Object result, @Nullable Script script, int hookBit) {
        if (PyType.of(result) != Generator.COROUTINE_TYPE) {
            return null;
        }
        Task task = new Task(scripting, result, script, hookBit);
        if (script != null) {
            script.awaiting |= hookBit;
        }
        task.step();
        return task;
    }

    private boolean isAlive() {
        return !ended && (script == null || !(script.isGone() || script.type.halted || script.starts != start));
    }

    private void step() {
        Object yielded;
        try {
            yielded = scripting.vm.callMethod(coroutine, "send", Py.NONE);
        } catch (PyError error) {
            if (error.is(Errors.STOP_ITERATION)) {
                end(error.exception.argument(0));
                return;
            }
            release();
            throw error;
        }
        if (!(yielded instanceof Awaiter awaiter)) {
            release();
            throw Errors.runtime(
                    "A game can await pite.wait, a signal, a tween or an async function, and nothing else.");
        }
        awaiter.completion.whenComplete(this::resume);
    }

    private void resume() {
        if (isAlive() && (script == null || !script.parked)) {
            scripting.runner.run(script, Runner.Allowance.HOOK, null, this::step);
        } else {
            release();
        }
    }

    private void end(@Nullable Object result) {
        if (!ended) {
            release();
            complete(result);
        }
    }

    private void release() {
        if (script != null && !ended) {
            script.awaiting &= ~hookBit;
        }
        ended = true;
    }
}
