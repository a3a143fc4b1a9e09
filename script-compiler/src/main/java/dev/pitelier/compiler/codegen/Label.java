package dev.pitelier.compiler.codegen;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A place to jump to. */
final class Label {
    int position = -1;

    /** The locals that are bound on every way here; null while there is no way here. */
    @Nullable
    BitSet bound;

    void reachedWith(BitSet locals) {
        if (bound == null) {
            bound = (BitSet) locals.clone();
        } else {
            bound.and(locals);
        }
    }
}
