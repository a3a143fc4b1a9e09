package dev.pitelier.compiler.scope;

import org.jspecify.annotations.Nullable;

/** Where a name is found, seen from one scope. */
public sealed interface Place {
    /** In the module, or else among the built-ins. */
    record Global(String name) implements Place {}

    /** In this function or one around it. */
    record Held(Variable variable) implements Place {}

    /**
     * In the namespace of a class being defined; or else in {@code outer}, or among the globals when there is none.
     * Writing goes to {@code outer} if there is one, since only {@code nonlocal} can bring that about.
     */
    record InClass(String name, Scope owner, @Nullable Variable outer) implements Place {}
}
