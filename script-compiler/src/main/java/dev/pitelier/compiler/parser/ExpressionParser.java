package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Comparison;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.Operator;
import dev.pitelier.compiler.syntax.Parameters;
import dev.pitelier.compiler.syntax.ProblemException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Operators, from the loosest to the tightest. What stands in brackets is {@link BracketParser}'s. */
final class ExpressionParser {
    static final Map<String, Operator> OPERATORS =
            Arrays.stream(Operator.values()).collect(Collectors.toUnmodifiableMap(Operator::symbol, o -> o));

    private static final Map<String, Comparison> COMPARISONS =
            Arrays.stream(Comparison.values()).collect(Collectors.toUnmodifiableMap(Comparison::symbol, c -> c));

    private static final Set<String> OPENING_WORDS =
            Set.of("(", "[", "{", "+", "-", "~", "*", "...", "not", "lambda", "await", "None", "True", "False");

    private final Tokens in;
    private final BracketParser brackets;
    private final StringParser strings;
    private int depth;

    ExpressionParser(Tokens in) {
        this.in = in;
        this.brackets = new BracketParser(in, this);
        this.strings = new StringParser(in, this);
    }

    BracketParser brackets() {
        return brackets;
    }

    boolean atExpression() {
        Token token = in.peek();
        return switch (token.kind()) {
            case NAME, NUMBER, STRING, BYTES, FSTRING_START -> true;
            case SYMBOL, KEYWORD -> OPENING_WORDS.contains(token.text());
            default -> false;
        };
    }

    /** What may stand on either side of {@code =}. */
    Expr yieldOrList() {
        Token start = in.peek();
        if (!in.accept("yield")) {
            return list();
        }
        if (in.accept("from")) {
            Expr source = expression();
            return new Expr.YieldFrom(in.from(start), source);
        }
        Expr value = atExpression() ? list() : null;
        return new Expr.Yield(in.from(start), value);
    }

    /** One expression, or a tuple without brackets. */
    Expr list() {
        return listOf(() -> starredOr(this::expression));
    }

    /** The targets of {@code for}, which must stop before {@code in}. */
    Expr targets() {
        return Targets.requireAssignable(listOf(() -> starredOr(this::arithmetic)));
    }

    Expr listOf(Supplier<Expr> item) {
        Token start = in.peek();
        Expr first = item.get();
        if (!in.at(",")) {
            return first;
        }
        List<Expr> items = new ArrayList<>(List.of(first));
        while (in.accept(",") && atExpression()) {
            items.add(item.get());
        }
        return new Expr.TupleOf(in.from(start), List.copyOf(items));
    }

    Expr starredOr(Supplier<Expr> plain) {
        Token start = in.peek();
        if (!in.accept("*")) {
            return plain.get();
        }
        Expr value = arithmetic();
        return new Expr.Starred(in.from(start), value);
    }

    /** An expression where {@code =} can only be a mistake for {@code ==}. */
    Expr condition() {
        Token start = in.peek();
        Expr test = named();
        if (!in.at("=")) {
            return test;
        }
        String fix = "= stores a value in a variable. To compare two values, use ==.";
        Expr left = test instanceof Expr.Logical logical ? logical.operands().getLast() : test;
        if (left instanceof Expr.Name) {
            throw ProblemException.syntax(
                    start.span().to(in.peek().span()),
                    "invalid syntax. Maybe you meant '==' or ':=' instead of '='?",
                    fix);
        }
        throw Targets.looksCompared(left) ? Targets.meantComparison(left, fix) : in.invalid();
    }

    /** An expression that may be {@code name := value} without brackets. */
    Expr named() {
        Token start = in.peek();
        if (start.kind() == Kind.NAME && in.peek(1).is(":=")) {
            Expr.Name target = new Expr.Name(start.span(), in.name());
            in.next();
            Expr value = expression();
            return new Expr.Walrus(in.from(start), target, value);
        }
        Expr value = expression();
        if (in.at(":=")) {
            throw ProblemException.syntax(
                    value.span(),
                    "cannot use assignment expressions with " + Targets.describe(value),
                    "Only a plain name can stand before :=.");
        }
        return value;
    }

    Expr expression() {
        Token start = in.peek();
        if (in.accept("lambda")) {
            Parameters parameters = deeper(() -> ParameterParser.ofLambda(in, this));
            in.expect(":");
            Expr body = deeper(this::expression);
            return new Expr.Lambda(in.from(start), parameters, body);
        }
        Expr then = disjunction();
        if (!in.accept("if")) {
            return then;
        }
        Expr test = disjunction();
        if (!in.accept("else")) {
            throw in.at(":") || in.at("=")
                    ? in.invalid()
                    : ProblemException.syntax(
                            in.from(start),
                            "expected 'else' after 'if' expression",
                            "A choice needs both values: a if condition else b");
        }
        Expr otherwise = deeper(this::expression);
        return new Expr.Conditional(in.from(start), test, then, otherwise);
    }

    Expr disjunction() {
        return logical(false);
    }

    private Expr logical(boolean isAnd) {
        Token start = in.peek();
        String word = isAnd ? "and" : "or";
        Expr first = isAnd ? inversion() : logical(true);
        if (!in.at(word)) {
            return first;
        }
        List<Expr> operands = new ArrayList<>(List.of(first));
        while (in.accept(word)) {
            operands.add(isAnd ? inversion() : logical(true));
        }
        return new Expr.Logical(in.from(start), isAnd, List.copyOf(operands));
    }

    private Expr inversion() {
        Token start = in.peek();
        if (!in.accept("not")) {
            return comparison();
        }
        Expr operand = deeper(this::inversion);
        return new Expr.Unary(in.from(start), Expr.Sign.NOT, operand);
    }

    private Expr comparison() {
        Token start = in.peek();
        Expr first = arithmetic();
        Comparison operator = comparisonOperator();
        if (operator == null) {
            return first;
        }
        List<Comparison> operators = new ArrayList<>();
        List<Expr> rest = new ArrayList<>();
        for (; operator != null; operator = comparisonOperator()) {
            operators.add(operator);
            rest.add(arithmetic());
        }
        return new Expr.Compare(in.from(start), first, List.copyOf(operators), List.copyOf(rest));
    }

    private @Nullable Comparison comparisonOperator() {
        if (in.at("not") && in.peek(1).is("in")) {
            in.next();
            in.next();
            return Comparison.NOT_IN;
        }
        Comparison operator = COMPARISONS.get(in.peek().text());
        if (operator == null || !in.accept(operator.symbol())) {
            return null;
        }
        return operator == Comparison.IS && in.accept("not") ? Comparison.IS_NOT : operator;
    }

    /** Everything that binds tighter than a comparison. */
    Expr arithmetic() {
        return binary(Operator.OR.precedence());
    }

    private Expr binary(int weakest) {
        Token start = in.peek();
        Expr left = signed();
        while (true) {
            Operator operator = in.at(Kind.SYMBOL) ? OPERATORS.get(in.peek().text()) : null;
            if (operator == null || operator.precedence() < weakest) {
                return left;
            }
            in.next();
            Expr right = binary(operator.precedence() + 1);
            left = new Expr.Binary(in.from(start), left, operator, right);
        }
    }

    private Expr signed() {
        Token start = in.peek();
        Expr.Sign sign = start.is("-")
                ? Expr.Sign.MINUS
                : start.is("+") ? Expr.Sign.PLUS : start.is("~") ? Expr.Sign.INVERT : null;
        if (sign == null) {
            return power();
        }
        in.next();
        Expr operand = deeper(this::signed);
        return new Expr.Unary(in.from(start), sign, operand);
    }

    private Expr power() {
        Token start = in.peek();
        boolean awaited = in.accept("await");
        Expr base = primary();
        if (awaited) {
            base = new Expr.Await(in.from(start), base);
        }
        if (!in.accept("**")) {
            return base;
        }
        Expr exponent = deeper(this::signed);
        return new Expr.Binary(in.from(start), base, Operator.POWER, exponent);
    }

    private Expr primary() {
        Token start = in.peek();
        Expr value = atom();
        while (true) {
            if (in.accept(".")) {
                String name = in.name();
                value = new Expr.Attribute(in.from(start), value, name);
            } else if (in.at("(")) {
                BracketParser.Arguments arguments = brackets.arguments(true);
                value = new Expr.Call(in.from(start), value, arguments.positional(), arguments.keywords());
            } else if (in.at("[")) {
                Expr index = brackets.index();
                value = new Expr.Subscript(in.from(start), value, index);
            } else {
                return value;
            }
        }
    }

    Expr atom() {
        Token token = in.peek();
        if (token.startsString()) {
            return strings.adjacent();
        }
        if (in.accept(Kind.NAME)) {
            return new Expr.Name(token.span(), token.text());
        }
        if (in.accept(Kind.NUMBER)) {
            return NumberLexer.valueOf(token);
        }
        if (in.accept("True") || in.accept("False")) {
            return new Expr.Bool(token.span(), token.is("True"));
        }
        if (in.accept("None")) {
            return new Expr.None(token.span());
        }
        return in.accept("...") ? new Expr.Ellipsis(token.span()) : brackets.display();
    }

    /** Guards the recursion that no bracket bounds. */
    private <T> T deeper(Supplier<T> part) {
        if (depth >= SourceLimits.MAX_TREE_HEIGHT) {
            throw Parser.tooDeep(in.peek().span());
        }
        depth++;
        try {
            return part.get();
        } finally {
            depth--;
        }
    }
}
