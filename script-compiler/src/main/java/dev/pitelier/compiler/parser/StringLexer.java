package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Reader.Mark;
import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.ProblemException;

/** Reads string, bytes and f-string literals. The fields of an f-string go back to the lexer, as ordinary tokens. */
final class StringLexer {
    /** A field, one in its format spec, and one in that one's. */
    private static final int MAX_FIELD_NESTING = 3;

    private record Literal(Mark start, String quote, boolean raw, boolean bytes, boolean formatted) {
        boolean triple() {
            return quote.length() == 3;
        }
    }

    private final Reader in;
    private final Lexer lexer;

    StringLexer(Reader in, Lexer lexer) {
        this.in = in;
        this.lexer = lexer;
    }

    /** Reads from the opening quote on. The prefix, in lower case, is already passed. */
    void string(Mark start, String prefix) {
        String mark = Character.toString(in.peek());
        String quote = in.sees(mark.repeat(3)) ? mark.repeat(3) : mark;
        in.skip(quote.length());
        Literal literal = new Literal(start, quote, prefix.contains("r"), prefix.contains("b"), prefix.contains("f"));
        if (literal.formatted()) {
            in.emit(Kind.FSTRING_START, quote, start);
            textAndFields(literal, 0);
            Mark end = in.mark();
            in.skip(quote.length());
            in.emit(Kind.FSTRING_END, quote, end);
            return;
        }
        StringBuilder value = new StringBuilder();
        while (!in.accept(quote)) {
            character(literal, value);
        }
        in.emit(literal.bytes() ? Kind.BYTES : Kind.STRING, value.toString(), start);
    }

    /** Stops before the closing quote or, in the format spec of a field, before the closing brace. */
    private void textAndFields(Literal literal, int fieldNesting) {
        boolean inSpec = fieldNesting > 0;
        StringBuilder text = new StringBuilder();
        Mark start = in.mark();
        while (!in.sees(literal.quote()) && !(inSpec && endsSpec(literal))) {
            if (!inSpec && (in.sees("{{") || in.sees("}}"))) {
                text.append(in.next());
                in.next();
            } else if (in.peek() == '{') {
                flush(text, start);
                field(literal, fieldNesting + 1);
                start = in.mark();
            } else if (in.peek() == '}') {
                throw in.error(in.mark(), "f-string: single '}' is not allowed", "Write }} to show a brace.");
            } else {
                character(literal, text);
            }
        }
        flush(text, start);
    }

    private boolean endsSpec(Literal literal) {
        return in.peek() == '}' || (in.peek() == '\n' && !literal.triple());
    }

    private void flush(StringBuilder text, Mark start) {
        if (!text.isEmpty()) {
            in.emit(Kind.FSTRING_TEXT, text.toString(), start);
            text.setLength(0);
        }
    }

    private void field(Literal literal, int fieldNesting) {
        Mark start = in.mark();
        if (fieldNesting > MAX_FIELD_NESTING) {
            throw in.error(start, "f-string: expressions nested too deeply", "Build the format spec beforehand.");
        }
        lexer.token();
        int depth = lexer.bracketDepth();
        while (lexer.bracketDepth() >= depth) {
            lexer.skipBlanks();
            if (in.peek() == Reader.END) {
                throw unclosedField(start);
            }
            if (in.peek() == ':' && lexer.bracketDepth() == depth) {
                lexer.symbol(":");
                // A line's end stops a spec's text, but more fields may follow it.
                do {
                    textAndFields(literal, fieldNesting);
                    lexer.skipBlanks();
                } while (in.peek() == '{');
                if (in.peek() != '}') {
                    throw unclosedField(start);
                }
            }
            tokenInField(literal, start);
        }
    }

    private void tokenInField(Literal literal, Mark field) {
        boolean atOwnQuote = in.sees(literal.quote());
        try {
            lexer.token();
        } catch (ProblemException failure) {
            // The quote was meant to end the f-string, not to open a string inside the field.
            throw atOwnQuote && failure.problem().message().startsWith("unterminated") ? unclosedField(field) : failure;
        }
    }

    private ProblemException unclosedField(Mark start) {
        return ProblemException.syntax(
                Reader.oneColumn(start),
                "f-string: expecting '}'",
                "Close this { with }, or write {{ to show a brace.");
    }

    private void character(Literal literal, StringBuilder value) {
        int c = in.peek();
        if (c == Reader.END || (c == '\n' && !literal.triple())) {
            throw unterminated(literal);
        }
        if (c == 0 || (c == '\\' && in.peek(1) == 0)) {
            throw Mistakes.strayCharacter(0, Reader.oneColumn(in.mark()));
        }
        if (c >= 0x80 && literal.bytes()) {
            throw in.error(
                    literal.start(),
                    "bytes can only contain ASCII literal characters",
                    "Write a string and call .encode() on it.");
        }
        if (c != '\\') {
            value.append(in.next());
        } else if (in.peek(1) == Reader.END) {
            throw unterminated(literal);
        } else if (literal.formatted() && (in.peek(1) == '{' || in.peek(1) == '}')) {
            value.append(in.next());
        } else if (literal.raw()) {
            value.append(in.next()).append(in.next());
        } else {
            Escapes.read(in, literal.bytes(), value);
        }
    }

    private ProblemException unterminated(Literal literal) {
        String text = in.textFrom(literal.start());
        boolean curly = text.chars().anyMatch(Mistakes::isCurlyQuote);
        int line = in.peek() == Reader.END ? in.lastLine() : in.line();
        return ProblemException.syntax(
                Reader.oneColumn(literal.start()),
                "unterminated %s%s literal (detected at line %d)"
                        .formatted(
                                literal.triple() ? "triple-quoted " : "",
                                literal.formatted() ? "f-string" : "string",
                                line),
                "End the text with " + literal.quote() + "."
                        + (curly && !literal.triple() ? " A curly quote from a document does not end it." : ""));
    }
}
