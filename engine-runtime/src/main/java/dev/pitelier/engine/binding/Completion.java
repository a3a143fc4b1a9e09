package dev.pitelier.engine.binding;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script object that {@code async} code can {@code await}. */
public abstract class Completion extends ScriptObject {
    private @Nullable List<Runnable> waiting;
    private @Nullable Object result;
    private boolean complete;

    protected Completion(String className) {
        super(className);
    }

    public final boolean isComplete() {
        return complete;
    }

    /** What {@code await} gives. */
    public final @Nullable Object result() {
        return result;
    }

    /** Runs the action on completion. */
    public final void whenComplete(Runnable action) {
        if (waiting == null) {
            waiting = new ArrayList<>();
        }
        waiting.add(action);
    }

    /** Resumes all that await it, now, with a result that a script function could return. */
    public final void complete(@Nullable Object value) {
        complete = true;
        result = value;
        List<Runnable> actions = waiting;
        waiting = null;
        for (int i = 0; actions != null && i < actions.size(); i++) {
            actions.get(i).run();
        }
    }

    /** Makes it awaitable again, as when a tween is replayed. */
    protected final void reopen() {
        complete = false;
    }
}
