package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** Joins adjacent string literals, and parses the fields of f-strings. */
final class StringParser {
    private final Tokens in;
    private final ExpressionParser expressions;

    StringParser(Tokens in, ExpressionParser expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    Expr adjacent() {
        Token start = in.peek();
        boolean bytes = start.kind() == Kind.BYTES;
        boolean formatted = false;
        Parts parts = new Parts();
        while (in.peek().startsString()) {
            Token token = in.next();
            if (bytes != (token.kind() == Kind.BYTES)) {
                throw ProblemException.syntax(
                        in.from(start), "cannot mix bytes and nonbytes literals", "Put b before each part, or none.");
            }
            if (token.kind() == Kind.FSTRING_START) {
                formatted = true;
                textAndFields(parts);
                in.next();
            } else {
                parts.text.append(token.text());
            }
        }
        Span span = in.from(start);
        if (formatted) {
            return parts.finish(span);
        }
        return bytes ? new Expr.Bytes(span, parts.text.toString()) : new Expr.Str(span, parts.text.toString());
    }

    private void textAndFields(Parts parts) {
        while (in.at(Kind.FSTRING_TEXT) || in.at("{")) {
            if (in.at("{")) {
                field(parts);
            } else {
                parts.text.append(in.next().text());
            }
        }
    }

    private void field(Parts parts) {
        Token open = in.next();
        Expr value = value();
        boolean showsSource = in.accept("=");
        if (showsSource) {
            parts.text.append(in.sourceAfter(open));
        }
        char conversion = in.accept("!") ? conversion() : 0;
        Expr.FString spec = null;
        Token colon = in.peek();
        if (in.accept(":")) {
            Parts specParts = new Parts();
            textAndFields(specParts);
            spec = specParts.finish(in.from(colon));
        }
        if (!in.accept("}")) {
            throw in.error(
                    "f-string: expecting '}'", "A field holds one expression: {value}, {value!r} or {value:.2f}");
        }
        boolean usesRepr = showsSource && conversion == 0 && spec == null;
        parts.add(new Expr.Field(in.from(open), value, usesRepr ? 'r' : conversion, spec));
    }

    private Expr value() {
        if (in.at("}") || in.at("!") || in.at(":") || in.at("=")) {
            throw in.error(
                    "f-string: valid expression required before '" + in.peek().text() + "'",
                    "Put a value in the braces, or write {{ and }} to show them.");
        }
        if (in.at("lambda")) {
            throw in.error(
                    "f-string: lambda expressions are not allowed without parentheses", "Put the lambda in brackets.");
        }
        if (!expressions.atExpression() && !in.at("yield")) {
            throw in.error("f-string: expecting a valid expression after '{'", "To show a brace, write {{.");
        }
        return expressions.yieldOrList();
    }

    private char conversion() {
        Token letter = in.peek();
        String fix = "Write !r, !s or !a.";
        if (letter.kind() != Kind.NAME) {
            throw in.error(
                    letter.is("}") || letter.is(":")
                            ? "f-string: conversion type not specified"
                            : "f-string: invalid conversion character",
                    fix);
        }
        if (letter.start() != in.peek(-1).start() + 1) {
            throw in.error("f-string: conversion type must come right after the exclamation mark", fix);
        }
        if (!List.of("s", "r", "a").contains(letter.text())) {
            throw in.error(
                    "f-string: invalid conversion character '" + letter.text() + "': expected 's', 'r', or 'a'", fix);
        }
        return in.next().text().charAt(0);
    }

    /** The parts so far, with neighbouring texts run together. */
    private static final class Parts {
        final StringBuilder text = new StringBuilder();
        private final List<Expr> done = new ArrayList<>();

        void add(Expr.Field field) {
            flush(field.span());
            done.add(field);
        }

        Expr.FString finish(Span span) {
            flush(span);
            return new Expr.FString(span, List.copyOf(done));
        }

        private void flush(Span span) {
            if (!text.isEmpty()) {
                done.add(new Expr.Str(span, text.toString()));
                text.setLength(0);
            }
        }
    }
}
