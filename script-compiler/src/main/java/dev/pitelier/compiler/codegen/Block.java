package dev.pitelier.compiler.codegen;

import org.jspecify.annotations.Nullable;

/**
 * What surrounds the code being generated, innermost first.
 *
 * @param catcher where an exception goes
 * @param handling the register of the exception that is being handled, or {@link #NO_EXCEPTION}
 * @param cleanup generates what must run when {@code break}, {@code continue} or {@code return} leaves this block
 * @param loop set on the block that is a loop's body
 */
record Block(
        @Nullable Block parent,
        @Nullable Catcher catcher,
        int handling,
        @Nullable Runnable cleanup,
        @Nullable Loop loop) {
    static final int NO_EXCEPTION = -1;
    static final Block OUTERMOST = new Block(null, null, NO_EXCEPTION, null, null);

    record Catcher(Label target, int register) {}

    record Loop(Label next, Label end) {}

    Block guardedBy(Catcher guard, @Nullable Runnable onLeaving) {
        return new Block(this, guard, handling, onLeaving, null);
    }

    Block handling(Catcher caught) {
        return new Block(this, catcher, caught.register(), null, null);
    }

    Block looping(Loop body) {
        return new Block(this, catcher, handling, null, body);
    }
}
