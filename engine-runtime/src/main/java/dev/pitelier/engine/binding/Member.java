package dev.pitelier.engine.binding;

import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/**
 * A function, method, attribute or hook that scripts can use.
 *
 * @param signature for an attribute, its name and type, with no parameters
 * @param body the function or getter; null for a hook, which scripts define, and for what a library module supplies
 * @param setter null when it is read-only; it gets the new value as argument 0
 */
public record Member(
        Kind kind,
        Signature signature,
        int level,
        @Nullable Body body,
        @Nullable Action setter) {
    /** What sort of member it is. */
    public enum Kind {
        FUNCTION,
        ATTRIBUTE,
        HOOK
    }

    /**
     * Java behind a script's call. It may return null, a Boolean, Integer, Long, Double or String, a {@link Value}, a
     * {@link Node}, a {@link ScriptObject}, or of those a List, a Map by strings, or an {@code Object[]} for a tuple.
     */
    @FunctionalInterface
    public interface Body {
        @Nullable
        Object call(Call call);
    }

    /** A body that returns {@code None}. */
    @FunctionalInterface
    public interface Action {
        void call(Call call);
    }

    public String name() {
        return signature.name();
    }
}
