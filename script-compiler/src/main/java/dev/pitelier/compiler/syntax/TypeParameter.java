package dev.pitelier.compiler.syntax;

import org.jspecify.annotations.Nullable;

/** One entry in the brackets of {@code def first[T: int, *Ts, **P]}. */
public record TypeParameter(
        Span span, String name, Kind kind, @Nullable Expr bound) {
    /** With no star, one or two. */
    public enum Kind {
        TYPE_VAR,
        TYPE_VAR_TUPLE,
        PARAM_SPEC
    }
}
