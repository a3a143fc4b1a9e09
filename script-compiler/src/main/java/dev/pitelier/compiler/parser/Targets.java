package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which expressions can be assigned to or deleted, and what to call those that cannot. */
final class Targets {
    static final String ONLY_VARIABLES = "Only a variable, an attribute or an item can be given a value.";

    private Targets() {}

    static boolean isSingle(Expr e) {
        return e instanceof Expr.Name || e instanceof Expr.Attribute || e instanceof Expr.Subscript;
    }

    static Expr requireAssignable(Expr target) {
        Expr bad = firstInvalid(target, true);
        if (bad != null) {
            throw ProblemException.syntax(bad.span(), "cannot assign to " + describe(bad), ONLY_VARIABLES);
        }
        return target;
    }

    static Expr requireDeletable(Expr target) {
        Expr bad = firstInvalid(target, false);
        if (bad != null) {
            throw ProblemException.syntax(
                    bad.span(), "cannot delete " + describe(bad), "del takes a variable, an attribute or an item.");
        }
        return target;
    }

    private static @Nullable Expr firstInvalid(Expr target, boolean starAllowed) {
        List<Expr> parts = switch (target) {
            case Expr.TupleOf e -> e.items();
            case Expr.ListOf e -> e.items();
            case Expr.Starred e when starAllowed -> List.of(e.value());
            default -> null;
        };
        if (parts == null) {
            return isSingle(target) ? null : target;
        }
        for (Expr part : parts) {
            Expr bad = firstInvalid(part, starAllowed);
            if (bad != null) {
                return bad;
            }
        }
        return null;
    }

    /** Whether {@code e = …} reads more like a comparison with a sign missing than like an assignment. */
    static boolean looksCompared(Expr e) {
        return switch (e) {
            case Expr.Unary unary -> unary.sign() != Expr.Sign.NOT;
            case Expr.Comprehension comprehension -> comprehension.builds() != Expr.Builds.GENERATOR;
            default ->
                !(e instanceof Expr.TupleOf
                        || e instanceof Expr.ListOf
                        || e instanceof Expr.Bool
                        || e instanceof Expr.None
                        || e instanceof Expr.Compare
                        || e instanceof Expr.Logical
                        || e instanceof Expr.Conditional
                        || e instanceof Expr.Lambda
                        || e instanceof Expr.Starred);
        };
    }

    static ProblemException meantComparison(Expr left, String fix) {
        return ProblemException.syntax(
                left.span(), "cannot assign to " + describe(left) + " here. Maybe you meant '==' instead of '='?", fix);
    }

    /** CPython's word for this kind of expression. */
    static String describe(Expr expression) {
        return switch (expression) {
            case Expr.Name e -> "name";
            case Expr.Attribute e -> "attribute";
            case Expr.Subscript e -> "subscript";
            case Expr.Starred e -> "starred";
            case Expr.TupleOf e -> "tuple";
            case Expr.ListOf e -> "list";
            case Expr.SetOf e -> "set display";
            case Expr.DictOf e -> "dict literal";
            case Expr.Lambda e -> "lambda";
            case Expr.Call e -> "function call";
            case Expr.Yield e -> "yield expression";
            case Expr.YieldFrom e -> "yield expression";
            case Expr.Await e -> "await expression";
            case Expr.FString e -> "f-string expression";
            case Expr.Compare e -> "comparison";
            case Expr.Conditional e -> "conditional expression";
            case Expr.Walrus e -> "named expression";
            case Expr.None e -> "None";
            case Expr.Bool e -> e.value() ? "True" : "False";
            case Expr.Ellipsis e -> "ellipsis";
            case Expr.Comprehension e -> e.builds().description();
            case Expr.Unary e -> "expression";
            case Expr.Binary e -> "expression";
            case Expr.Logical e -> "expression";
            default -> "literal";
        };
    }
}
