package dev.pitelier.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads plain values out of the syntax tree, so that a tool can know them without running the script. */
public final class Literals {
    private Literals() {}

    /**
     * The value of a literal: a {@code Boolean}, {@code BigInteger}, {@code Double}, {@code String}, or a {@code List}
     * of these for a tuple or list. Numbers may carry a sign. Empty for {@code None} and for anything that would have
     * to be computed.
     */
    public static Optional<Object> valueOf(Expr expression) {
        return switch (expression) {
            case Expr.Bool e -> Optional.of(e.value());
            case Expr.Int e -> Optional.of(e.value());
            case Expr.Real e -> Optional.of(e.value());
            case Expr.Str e -> Optional.of(e.value());
            case Expr.TupleOf e -> valuesOf(e.items());
            case Expr.ListOf e -> valuesOf(e.items());
            case Expr.Unary e -> Optional.ofNullable(signed(e)).flatMap(Literals::valueOf);
            default -> Optional.empty();
        };
    }

    /** {@code -1} or {@code +0.5} as one number, or null when the operand is not a number written out. */
    public static @Nullable Expr signed(Expr.Unary unary) {
        boolean minus = unary.sign() == Expr.Sign.MINUS;
        if (!minus && unary.sign() != Expr.Sign.PLUS) {
            return null;
        }
        return switch (unary.operand()) {
            case Expr.Int e -> new Expr.Int(unary.span(), minus ? e.value().negate() : e.value());
            case Expr.Real e -> new Expr.Real(unary.span(), minus ? -e.value() : e.value());
            default -> null;
        };
    }

    private static Optional<Object> valuesOf(List<Expr> items) {
        List<Object> values = new ArrayList<>();
        for (Expr item : items) {
            Optional<Object> value = valueOf(item);
            if (value.isEmpty()) {
                return Optional.empty();
            }
            values.add(value.get());
        }
        return Optional.of(List.copyOf(values));
    }
}
