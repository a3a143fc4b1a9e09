package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Operator;
import dev.pitelier.compiler.syntax.Pattern;
import dev.pitelier.compiler.syntax.ProblemException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pattern of one {@code case}. */
final class PatternParser {
    private final Tokens in;
    private final ExpressionParser expressions;

    PatternParser(Tokens in, ExpressionParser expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    /** One pattern, or a sequence without brackets. */
    Pattern patterns() {
        Token start = in.peek();
        Pattern first = item();
        if (!in.at(",")) {
            if (first instanceof Pattern.Rest) {
                throw in.invalid();
            }
            return first;
        }
        List<Pattern> items = new ArrayList<>(List.of(first));
        while (in.accept(",") && !in.at(":") && !in.at("if") && !in.at(")")) {
            items.add(item());
        }
        return new Pattern.Sequence(in.from(start), List.copyOf(items));
    }

    private Pattern item() {
        Token start = in.peek();
        if (!in.accept("*")) {
            return pattern();
        }
        String name = captureName();
        return new Pattern.Rest(in.from(start), name);
    }

    private @Nullable String captureName() {
        String name = in.name();
        return name.equals("_") ? null : name;
    }

    private Pattern pattern() {
        Token start = in.peek();
        List<Pattern> options = new ArrayList<>();
        do {
            options.add(closed());
        } while (in.accept("|"));
        Pattern pattern = options.size() == 1
                ? options.getFirst()
                : new Pattern.Alternatives(in.from(start), List.copyOf(options));
        if (!in.accept("as")) {
            return pattern;
        }
        if (!in.at(Kind.NAME) || in.peek().isName("_")) {
            throw in.error(
                    in.at(Kind.NAME) ? "cannot use '_' as a target" : "invalid pattern target", "Put a name after as.");
        }
        String name = in.name();
        return new Pattern.Capture(in.from(start), pattern, name);
    }

    private Pattern closed() {
        Token start = in.peek();
        if (in.accept("(")) {
            Pattern inside = in.at(")") ? new Pattern.Sequence(start.span(), List.of()) : patterns();
            in.expect(")");
            return inside;
        }
        if (in.accept("[")) {
            List<Pattern> items = new ArrayList<>();
            until("]", () -> items.add(item()));
            return new Pattern.Sequence(in.from(start), List.copyOf(items));
        }
        if (in.accept("{")) {
            return mapping(start);
        }
        if (in.at(Kind.NAME) && !in.peek(1).is(".") && !in.peek(1).is("(")) {
            return new Pattern.Capture(start.span(), null, captureName());
        }
        Expr value = value();
        return start.kind() == Kind.NAME && in.accept("(")
                ? instance(start, value)
                : new Pattern.Value(in.from(start), value);
    }

    private void until(String closer, Runnable item) {
        while (!in.at(closer)) {
            item.run();
            if (!in.accept(",")) {
                break;
            }
        }
        in.expect(closer);
    }

    /** A literal or a dotted name. */
    private Expr value() {
        Token start = in.peek();
        if (in.at(Kind.NAME)) {
            Expr value = expressions.atom();
            while (in.accept(".")) {
                String name = in.name();
                value = new Expr.Attribute(in.from(start), value, name);
            }
            return value;
        }
        if (!start.startsString() && !in.at("None") && !in.at("True") && !in.at("False")) {
            return number(start);
        }
        Expr literal = expressions.atom();
        if (literal instanceof Expr.FString) {
            throw ProblemException.syntax(
                    literal.span(),
                    "patterns may only match literals and attribute lookups",
                    "Compare in a guard: case text if text == f\"…\":");
        }
        return literal;
    }

    private Expr number(Token start) {
        boolean negative = in.accept("-");
        Expr number = unsigned();
        if (negative) {
            number = new Expr.Unary(in.from(start), Expr.Sign.MINUS, number);
        }
        if (!in.at("+") && !in.at("-")) {
            return number;
        }
        Operator operator = in.next().is("+") ? Operator.ADD : Operator.SUBTRACT;
        Expr imaginary = unsigned();
        if (!(imaginary instanceof Expr.Imaginary)) {
            throw ProblemException.syntax(
                    imaginary.span(),
                    "imaginary number required in complex literal",
                    "A pattern cannot do arithmetic. Write the result, or compare in a guard.");
        }
        return new Expr.Binary(in.from(start), number, operator, imaginary);
    }

    private Expr unsigned() {
        if (!in.at(Kind.NUMBER)) {
            throw in.error("invalid syntax", "A case takes a pattern. For a condition, write: case x if x > 0:");
        }
        return expressions.atom();
    }

    private Pattern mapping(Token start) {
        List<Expr> keys = new ArrayList<>();
        List<Pattern> values = new ArrayList<>();
        List<String> rest = new ArrayList<>();
        until("}", () -> {
            if (!rest.isEmpty() || (in.at("**") && in.peek(1).isName("_"))) {
                throw in.error("invalid syntax", "**rest comes last, and has a name. Other keys are ignored anyway.");
            }
            if (in.accept("**")) {
                rest.add(in.name());
                return;
            }
            keys.add(value());
            if (keys.getLast() instanceof Expr.Name) {
                throw in.error("invalid syntax", "A key in a pattern is a literal or a dotted name.");
            }
            in.expect(":");
            values.add(pattern());
        });
        return new Pattern.Mapping(
                in.from(start), List.copyOf(keys), List.copyOf(values), rest.isEmpty() ? null : rest.getFirst());
    }

    private Pattern instance(Token start, Expr type) {
        List<Pattern> positional = new ArrayList<>();
        List<String> keywords = new ArrayList<>();
        List<Pattern> keywordPatterns = new ArrayList<>();
        until(")", () -> {
            if (in.at(Kind.NAME) && in.peek(1).is("=")) {
                keywords.add(in.name());
                in.next();
                keywordPatterns.add(pattern());
            } else if (keywords.isEmpty()) {
                positional.add(pattern());
            } else {
                throw in.error("positional patterns follow keyword patterns", "Put those without a name first.");
            }
        });
        return new Pattern.Instance(
                in.from(start), type, List.copyOf(positional), List.copyOf(keywords), List.copyOf(keywordPatterns));
    }
}
