package dev.pitelier.engine.timer;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.binding.Completion;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Delays that need no node: {@code pite.wait}, {@code pite.next_frame} and {@code pite.after}. */
final class Waits {
    private static final String CLASS_NAME = "Delay";

    /** It counts only while the node whose script made it is running, or is gone. */
    private static final class Wait extends Completion {
        final @Nullable Node owner;
        final int frame;

        @Nullable
        Callback callback;

        double left;
        boolean cancelled;

        Wait(@Nullable Node owner, int frame, double seconds) {
            super(CLASS_NAME);
            this.owner = owner;
            this.frame = frame;
            left = seconds;
        }
    }

    private final Clock clock;
    private final List<Wait> waits = new ArrayList<>();

    Waits(App app) {
        clock = app.get(Clock.class);
    }

    static void declare(ScriptApi api) {
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "wait(seconds: float) -> Coroutine[Any, Any, None]",
                        "To await: ends after this much game time, which stands still while the node is paused.",
                        call -> start(call, call.number(0)))
                .function(
                        "next_frame() -> Coroutine[Any, Any, None]",
                        "To await: ends in the next frame.",
                        call -> start(call, 0))
                .function(
                        "after(seconds: float, function: Callable[[], Any]) -> Delay",
                        "Calls a function once, after this much game time. A method of a freed node is not called.",
                        call -> {
                            Callback callback = call.callback(1);
                            Wait wait = start(call, call.number(0));
                            wait.callback = callback;
                            return wait;
                        });
        api.objectType(CLASS_NAME, "A call that pite.after has planned.")
                .since(ApiLevel.ONE)
                .procedure("cancel()", "Calls it off.", call -> call.self(Wait.class).cancelled = true)
                .attribute(
                        "time_left: float",
                        "Seconds until it is due.",
                        call -> Math.max(0, call.self(Wait.class).left));
    }

    private static Wait start(Call call, double seconds) {
        if (Double.isNaN(seconds)) {
            throw ScriptError.value("The seconds to wait cannot be NaN.");
        }
        Waits all = call.get(Waits.class);
        Wait wait = new Wait(call.caller(), all.clock.frame(), seconds);
        all.waits.add(wait);
        return wait;
    }

    void advance() {
        int kept = 0;
        // What a resumed script starts is appended, and passed over here because it is of this frame.
        for (int i = 0; i < waits.size(); i++) {
            Wait wait = waits.get(i);
            if (goesOn(wait)) {
                waits.set(kept++, wait);
            }
        }
        while (waits.size() > kept) {
            waits.remove(waits.size() - 1);
        }
    }

    private boolean goesOn(Wait wait) {
        Node owner = wait.owner;
        boolean orphaned = owner != null && owner.isFreed();
        // A planned call outlives its node, so that a dying hero can plan the restart.
        if (wait.cancelled || (orphaned && wait.callback == null)) {
            return false;
        }
        if (wait.frame == clock.frame() || (owner != null && !orphaned && !owner.isRunning())) {
            return true;
        }
        wait.left -= clock.delta();
        if (wait.left > Clock.EPSILON) {
            return true;
        }
        if (wait.callback != null) {
            wait.callback.call();
        }
        wait.complete(null);
        return false;
    }
}
