package dev.pitelier.compiler.findings;

import dev.pitelier.compiler.syntax.Comparison;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.Script;
import dev.pitelier.compiler.syntax.Stmt;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Valid Python that almost never does what its writer meant. */
record Slips(List<Problem> problems) {
    private static final Set<String> MISSPELT_INITIALIZERS =
            Set.of("_init_", "__init", "__init_", "_init__", "__int__");

    void examine(Script script) {
        for (Stmt statement : script.all(Stmt.class)) {
            switch (statement) {
                case Stmt.ClassDef definition -> definition.body().forEach(this::member);
                case Stmt.Evaluate line -> discarded(line.value());
                case Stmt.Assert assertion
                when assertion.test() instanceof Expr.TupleOf tuple
                        && !tuple.items().isEmpty() ->
                    problems.add(Problem.warning(
                            tuple.span(),
                            "assertion is always true, perhaps remove parentheses?",
                            "Write: assert condition, \"message\""));
                default -> {}
            }
        }
        script.all(Expr.Compare.class).forEach(this::identity);
    }

    private void member(Stmt member) {
        if (!(member instanceof Stmt.FunctionDef method) || !method.decorators().isEmpty()) {
            return;
        }
        var parameters = method.parameters().all();
        if (parameters.isEmpty()) {
            problems.add(Problem.warning(
                    method.span(),
                    "the method '" + method.name() + "' has no self",
                    "Write: def " + method.name() + "(self):"));
        } else if (parameters.getFirst().name().equals("delta")) {
            problems.add(Problem.warning(
                    method.span(),
                    "the method '" + method.name() + "' has no self",
                    "Write: def " + method.name() + "(self, delta):"));
        }
        boolean isConversion = method.name().equals("__int__") && parameters.size() == 1;
        if (MISSPELT_INITIALIZERS.contains(method.name()) && !isConversion) {
            problems.add(Problem.warning(
                    method.span(),
                    "'" + method.name() + "' does not run when an object is made",
                    "Spell it __init__, with two underscores on each side."));
        }
    }

    private void discarded(Expr value) {
        if (value instanceof Expr.Compare compare && compare.operators().equals(List.of(Comparison.EQUAL))) {
            problems.add(Problem.warning(
                    value.span(), "this line compares two values and ignores the answer", "To store a value, use =."));
        }
    }

    private void identity(Expr.Compare compare) {
        Expr left = compare.first();
        for (int i = 0; i < compare.rest().size(); i++) {
            Comparison operator = compare.operators().get(i);
            Expr right = compare.rest().get(i);
            String type = literalType(left) != null ? literalType(left) : literalType(right);
            if (type != null && (operator == Comparison.IS || operator == Comparison.IS_NOT)) {
                String meant = operator == Comparison.IS ? "==" : "!=";
                problems.add(Problem.warning(
                        compare.span(),
                        "\"%s\" with '%s' literal. Did you mean \"%s\"?".formatted(operator.symbol(), type, meant),
                        "Compare values with " + meant + ". Keep is for None, True and False."));
            }
            left = right;
        }
    }

    private static @Nullable String literalType(Expr expression) {
        return switch (expression) {
            case Expr.Int e -> "int";
            case Expr.Real e -> "float";
            case Expr.Str e -> "str";
            case Expr.Bytes e -> "bytes";
            default -> null;
        };
    }
}
