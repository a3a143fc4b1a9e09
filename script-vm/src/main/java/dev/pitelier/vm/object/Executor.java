package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.CompiledModule;

/** What the object model needs from whatever runs bytecode. */
public interface Executor {
    /** Runs a module's code in that module's namespace. */
    void execute(PyModule module, CompiledModule code);

    /** The globals of the innermost frame, or an empty dict. */
    PyDict globals();

    /** Drops every inline cache, because a class has changed. Caches then need no check of their own for that. */
    void forgetCaches();
}
