package dev.pitelier.engine.binding;

/** A Python callable that the engine keeps for later. */
@FunctionalInterface
public interface Callback {
    /** Calls it. An exception is reported on the console, and never reaches the caller. */
    void call(Object... arguments);
}
