package dev.pitelier.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows {@code case}. A missing name stands for {@code _}. */
public sealed interface Pattern extends Node {
    /** The variable that this pattern itself sets, leaving aside those of the patterns in it. */
    default @Nullable String capturedName() {
        return switch (this) {
            case Capture p -> p.name();
            case Rest p -> p.name();
            case Mapping p -> p.rest();
            default -> null;
        };
    }

    /** A literal or a dotted name. {@code None}, {@code True} and {@code False} are compared by identity. */
    record Value(Span span, Expr value) implements Pattern {}

    /** {@code pattern as name}, a bare name, or {@code _}. */
    record Capture(
            Span span, @Nullable Pattern pattern, @Nullable String name) implements Pattern {}

    /** {@code *name} inside a sequence. */
    record Rest(Span span, @Nullable String name) implements Pattern {}

    record Alternatives(Span span, List<Pattern> options) implements Pattern {}

    record Sequence(Span span, List<Pattern> items) implements Pattern {}

    record Mapping(
            Span span,
            List<Expr> keys,
            List<Pattern> values,
            @Nullable String rest) implements Pattern {}

    /** {@code Point(0, y=1)}: there is one keyword pattern for each keyword. */
    record Instance(
            Span span, Expr type, List<Pattern> positional, List<String> keywords, List<Pattern> keywordPatterns)
            implements Pattern {}
}
