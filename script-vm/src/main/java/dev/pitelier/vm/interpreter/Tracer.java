package dev.pitelier.vm.interpreter;

import org.jspecify.annotations.Nullable;

/** Follows code line by line, for a debugger or a profiler. See {@link Tracing}. */
public interface Tracer {
    /** What is about to happen in a frame. */
    enum Event {
        /** The first line of a call will run. */
        CALL,
        /** Another line will run, or a loop's next turn. */
        LINE,
        /** The call will return a value. */
        RETURN,
        /** The call will yield or await. */
        SUSPEND,
        /** An exception has reached the frame, which still has its variables. */
        RAISE
    }

    /** Hears of one function, class body or module. It must neither run Python nor throw. */
    interface Observer {
        /** @param value what is returned or raised; null for the other events */
        void at(Frame frame, Event event, int line, @Nullable Object value);
    }

    /** The observer for some code, or null to let it run at full speed. It may be asked more than once. */
    @Nullable
    Observer observe(Routine routine);
}
