package dev.pitelier.compiler.syntax;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An expression, or the target of an assignment. {@link Literals} reads those that are plain values. */
public sealed interface Expr extends Node {
    record Name(Span span, String id) implements Expr {}

    record Int(Span span, BigInteger value) implements Expr {}

    record Real(Span span, double value) implements Expr {}

    /** {@code 2j}: parsed so that it can be named as missing. */
    record Imaginary(Span span, double value) implements Expr {}

    /** Adjacent literals are already joined. The span includes prefix and quotes. */
    record Str(Span span, String value) implements Expr {}

    /** Each character of {@code latin1} is one byte. */
    record Bytes(Span span, String latin1) implements Expr {}

    record Bool(Span span, boolean value) implements Expr {}

    record None(Span span) implements Expr {}

    record Ellipsis(Span span) implements Expr {}

    /** Each part is a {@link Str} or a {@link Field}. */
    record FString(Span span, List<Expr> parts) implements Expr {}

    /** {@code {value!conversion:spec}}, where the conversion is 's', 'r', 'a', or 0 for none. */
    record Field(
            Span span,
            Expr value,
            char conversion,
            @Nullable FString spec) implements Expr {}

    record TupleOf(Span span, List<Expr> items) implements Expr {}

    record ListOf(Span span, List<Expr> items) implements Expr {}

    record SetOf(Span span, List<Expr> items) implements Expr {}

    record DictOf(Span span, List<Entry> entries) implements Expr {}

    /** {@code key: value}, or {@code **value} when there is no key. */
    record Entry(@Nullable Expr key, Expr value) {}

    /** A comprehension or generator expression. Only a dict's has a {@code value}; its key is the element. */
    record Comprehension(
            Span span,
            Builds builds,
            Expr element,
            @Nullable Expr value,
            List<Clause> clauses) implements Expr {}

    /** What a comprehension makes. */
    enum Builds {
        LIST,
        SET,
        DICT,
        GENERATOR;

        /** As error messages call it. */
        public String description() {
            return this == GENERATOR ? "generator expression" : name().toLowerCase(Locale.ROOT) + " comprehension";
        }
    }

    /** {@code for target in iterable if condition …} */
    record Clause(Expr target, Expr iterable, List<Expr> conditions, boolean isAsync) {}

    record Attribute(Span span, Expr owner, String name) implements Expr {}

    record Subscript(Span span, Expr owner, Expr index) implements Expr {}

    record Slice(
            Span span,
            @Nullable Expr lower,
            @Nullable Expr upper,
            @Nullable Expr step) implements Expr {}

    record Starred(Span span, Expr value) implements Expr {}

    record Call(Span span, Expr function, List<Expr> arguments, List<Keyword> keywords) implements Expr {}

    /** {@code name=value}, or {@code **value} when there is no name. */
    record Keyword(Span span, @Nullable String name, Expr value) {}

    record Unary(Span span, Sign sign, Expr operand) implements Expr {}

    /** The operators that take one operand. */
    enum Sign {
        PLUS,
        MINUS,
        INVERT,
        NOT
    }

    record Binary(Span span, Expr left, Operator operator, Expr right) implements Expr {}

    /** A run of {@code and}, or of {@code or}. */
    record Logical(Span span, boolean isAnd, List<Expr> operands) implements Expr {}

    /** A chain: there is one operator for each of {@code rest}. */
    record Compare(Span span, Expr first, List<Comparison> operators, List<Expr> rest) implements Expr {}

    record Conditional(Span span, Expr test, Expr then, Expr otherwise) implements Expr {}

    record Walrus(Span span, Name target, Expr value) implements Expr {}

    record Lambda(Span span, Parameters parameters, Expr body) implements Expr {}

    record Await(Span span, Expr value) implements Expr {}

    record Yield(Span span, @Nullable Expr value) implements Expr {}

    record YieldFrom(Span span, Expr value) implements Expr {}
}
