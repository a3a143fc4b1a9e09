package dev.pitelier.compiler.syntax;

import dev.pitelier.vm.numeric.FloatText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes an expression as CPython does for {@code from __future__ import annotations}: with no needless brackets. */
public final class Unparser {
    // How tightly each form binds. The binary operators stand between COMPARISON and AWAIT.
    private static final int TUPLE = 0;
    private static final int CHOICE = 1;
    private static final int OR = 2;
    private static final int AND = 3;
    private static final int NOT = 4;
    private static final int COMPARISON = 5;
    private static final int SIGN = COMPARISON + 7;
    private static final int AWAIT = COMPARISON + 9;
    private static final int ATOM = AWAIT + 1;

    private Unparser() {}

    public static String text(Expr expression) {
        return at(CHOICE, expression);
    }

    private static String at(int level, Expr expression) {
        String text = bare(expression);
        return levelOf(expression) < level ? "(" + text + ")" : text;
    }

    private static int levelOf(Expr expression) {
        return switch (expression) {
            case Expr.TupleOf e -> e.items().isEmpty() ? ATOM : TUPLE;
            case Expr.Lambda e -> CHOICE;
            case Expr.Conditional e -> CHOICE;
            case Expr.Logical e -> e.isAnd() ? AND : OR;
            case Expr.Unary e -> e.sign() == Expr.Sign.NOT ? NOT : SIGN;
            case Expr.Compare e -> COMPARISON;
            case Expr.Binary e -> COMPARISON + e.operator().precedence();
            case Expr.Await e -> AWAIT;
            default -> ATOM;
        };
    }

    private static String bare(Expr expression) {
        int level = levelOf(expression);
        return switch (expression) {
            case Expr.Name e -> e.id();
            case Expr.Int e -> e.value().toString();
            case Expr.Real e -> number(e.value());
            case Expr.Imaginary e -> number(e.value()).replaceFirst("\\.0$", "") + "j";
            case Expr.Str e -> quoted(e.value(), false);
            case Expr.Bytes e -> "b" + quoted(e.latin1(), true);
            case Expr.Bool e -> e.value() ? "True" : "False";
            case Expr.None e -> "None";
            case Expr.Ellipsis e -> "...";
            case Expr.FString e -> "f" + quoted(template(e), false);
            case Expr.Field e -> field(e);
            case Expr.TupleOf e ->
                e.items().isEmpty() ? "()" : list(e.items()) + (e.items().size() == 1 ? "," : "");
            case Expr.ListOf e -> "[" + list(e.items()) + "]";
            case Expr.SetOf e -> "{" + list(e.items()) + "}";
            case Expr.DictOf e -> e.entries().stream().map(Unparser::entry).collect(Collectors.joining(", ", "{", "}"));
            case Expr.Comprehension e -> comprehension(e);
            case Expr.Attribute e -> at(ATOM, e.owner()) + (e.owner() instanceof Expr.Int ? " ." : ".") + e.name();
            case Expr.Subscript e -> at(ATOM, e.owner()) + "[" + at(TUPLE, e.index()) + "]";
            case Expr.Slice e -> optional("", e.lower()) + ":" + optional("", e.upper()) + optional(":", e.step());
            case Expr.Starred e -> "*" + at(COMPARISON + 1, e.value());
            case Expr.Call e -> call(e);
            case Expr.Unary e -> sign(e.sign()) + at(level, e.operand());
            case Expr.Binary e -> {
                int rightward = e.operator() == Operator.POWER ? 1 : 0;
                yield at(level + rightward, e.left()) + " " + e.operator().symbol() + " "
                        + at(level + 1 - rightward, e.right());
            }
            case Expr.Logical e ->
                e.operands().stream()
                        .map(operand -> at(level + 1, operand))
                        .collect(Collectors.joining(e.isAnd() ? " and " : " or "));
            case Expr.Compare e -> comparison(e);
            case Expr.Conditional e -> at(OR, e.then()) + " if " + at(OR, e.test()) + " else " + text(e.otherwise());
            case Expr.Walrus e -> "(" + e.target().id() + " := " + text(e.value()) + ")";
            case Expr.Lambda e -> "lambda" + parameters(e.parameters()) + ": " + text(e.body());
            case Expr.Await e -> "await " + at(ATOM, e.value());
            case Expr.Yield e -> "(yield" + optional(" ", e.value()) + ")";
            case Expr.YieldFrom e -> "(yield from " + text(e.value()) + ")";
        };
    }

    private static String number(double value) {
        return Double.isInfinite(value) ? "1e309" : FloatText.repr(value);
    }

    private static String sign(Expr.Sign sign) {
        return switch (sign) {
            case PLUS -> "+";
            case MINUS -> "-";
            case INVERT -> "~";
            case NOT -> "not ";
        };
    }

    private static String optional(String before, @Nullable Expr expression) {
        return expression == null ? "" : before + text(expression);
    }

    private static String list(List<Expr> items) {
        return items.stream().map(Unparser::text).collect(Collectors.joining(", "));
    }

    private static String entry(Expr.Entry entry) {
        return entry.key() == null
                ? "**" + at(COMPARISON + 1, entry.value())
                : text(entry.key()) + ": " + text(entry.value());
    }

    private static String comparison(Expr.Compare compare) {
        StringBuilder text = new StringBuilder(at(COMPARISON + 1, compare.first()));
        for (int i = 0; i < compare.rest().size(); i++) {
            text.append(' ').append(compare.operators().get(i).symbol()).append(' ');
            text.append(at(COMPARISON + 1, compare.rest().get(i)));
        }
        return text.toString();
    }

    private static String call(Expr.Call call) {
        List<String> arguments =
                new ArrayList<>(call.arguments().stream().map(Unparser::text).toList());
        call.keywords().forEach(k -> arguments.add((k.name() == null ? "**" : k.name() + "=") + text(k.value())));
        boolean soleGenerator = arguments.size() == 1
                && call.keywords().isEmpty()
                && call.arguments().getFirst() instanceof Expr.Comprehension only
                && only.builds() == Expr.Builds.GENERATOR;
        return at(ATOM, call.function())
                + (soleGenerator ? arguments.getFirst() : "(" + String.join(", ", arguments) + ")");
    }

    private static String comprehension(Expr.Comprehension comprehension) {
        StringBuilder text = new StringBuilder(text(comprehension.element()) + optional(": ", comprehension.value()));
        for (Expr.Clause clause : comprehension.clauses()) {
            text.append(clause.isAsync() ? " async for " : " for ").append(at(TUPLE, clause.target()));
            text.append(" in ").append(at(OR, clause.iterable()));
            clause.conditions().forEach(condition -> text.append(" if ").append(at(OR, condition)));
        }
        return switch (comprehension.builds()) {
            case LIST -> "[" + text + "]";
            case GENERATOR -> "(" + text + ")";
            default -> "{" + text + "}";
        };
    }

    private static String parameters(Parameters parameters) {
        List<String> parts = new ArrayList<>();
        parameters.positional().forEach(p -> parts.add(p.name() + optional("=", p.defaultValue())));
        int positionalOnly = parameters.of(Parameters.Kind.POSITIONAL_ONLY).size();
        if (positionalOnly > 0) {
            parts.add(positionalOnly, "/");
        }
        List<Parameters.Parameter> extra = parameters.of(Parameters.Kind.EXTRA_POSITIONAL);
        List<Parameters.Parameter> keywordOnly = parameters.of(Parameters.Kind.KEYWORD_ONLY);
        if (!extra.isEmpty() || !keywordOnly.isEmpty()) {
            parts.add("*" + (extra.isEmpty() ? "" : extra.getFirst().name()));
        }
        keywordOnly.forEach(p -> parts.add(p.name() + optional("=", p.defaultValue())));
        parameters.of(Parameters.Kind.EXTRA_KEYWORD).forEach(p -> parts.add("**" + p.name()));
        return (parameters.positional().isEmpty() ? "" : " ") + String.join(", ", parts);
    }

    private static String template(Expr.FString text) {
        return text.parts().stream()
                .map(part -> part instanceof Expr.Str plain
                        ? plain.value().replace("{", "{{").replace("}", "}}")
                        : bare(part))
                .collect(Collectors.joining());
    }

    private static String field(Expr.Field field) {
        String value = at(OR, field.value());
        return (value.startsWith("{") ? "{ " : "{")
                + value
                + (field.conversion() == 0 ? "" : "!" + field.conversion())
                + (field.spec() == null ? "" : ":" + template(field.spec()))
                + "}";
    }

    private static String quoted(String value, boolean bytes) {
        char quote = value.contains("'") && !value.contains("\"") ? '"' : '\'';
        StringBuilder text = new StringBuilder().append(quote);
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            int named = "\n\r\t\\".indexOf(c);
            if (named >= 0 || c == quote) {
                text.append('\\').append(named >= 0 ? "nrt\\".charAt(named) : c);
            } else if (Character.isISOControl(c) || (bytes && c > '~')) {
                text.append("\\x%02x".formatted((int) c));
            } else {
                text.append(c);
            }
        }
        return text.append(quote).toString();
    }
}
