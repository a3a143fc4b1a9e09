package dev.pitelier.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters of a function or lambda, in the order written. */
public record Parameters(List<Parameter> all) {
    /** How a parameter can be given. */
    public enum Kind {
        POSITIONAL_ONLY,
        POSITIONAL_OR_KEYWORD,
        /** {@code *args} */
        EXTRA_POSITIONAL,
        KEYWORD_ONLY,
        /** {@code **kwargs} */
        EXTRA_KEYWORD
    }

    /** One parameter. Its span covers the name. */
    public record Parameter(
            Span span,
            String name,
            Kind kind,
            @Nullable Expr annotation,
            @Nullable Expr defaultValue) {}

    public List<Parameter> of(Kind kind) {
        return all.stream().filter(parameter -> parameter.kind() == kind).toList();
    }

    /** Those that take one positional argument each. */
    public List<Parameter> positional() {
        return all.stream()
                .filter(p -> p.kind() == Kind.POSITIONAL_ONLY || p.kind() == Kind.POSITIONAL_OR_KEYWORD)
                .toList();
    }
}
