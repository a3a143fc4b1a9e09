package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** A position in the source that knows its line and column, and the tokens made so far. */
final class Reader {
    /** What {@link #peek} gives past the end. */
    static final int END = -1;

    /** A place that was passed. */
    record Mark(int offset, int line, int column) {}

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int offset;
    private int line = 1;
    private int lineStart;

    Reader(String source) {
        this.source = source;
    }

    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        return offset + ahead < source.length() ? source.charAt(offset + ahead) : END;
    }

    int peekCodePoint() {
        return offset < source.length() ? source.codePointAt(offset) : END;
    }

    boolean sees(String text) {
        return source.startsWith(text, offset);
    }

    char next() {
        char c = source.charAt(offset++);
        if (c == '\n') {
            line++;
            lineStart = offset;
        }
        return c;
    }

    void skip(int count) {
        for (int i = 0; i < count; i++) {
            next();
        }
    }

    boolean accept(String text) {
        boolean seen = sees(text);
        if (seen) {
            skip(text.length());
        }
        return seen;
    }

    int line() {
        return line;
    }

    /** The line of the last character that was read. */
    int lastLine() {
        return offset == lineStart && line > 1 ? line - 1 : line;
    }

    Mark mark() {
        return new Mark(offset, line, offset - lineStart);
    }

    String textFrom(Mark mark) {
        return source.substring(mark.offset(), offset);
    }

    Span spanFrom(Mark mark) {
        return new Span(mark.line(), mark.column(), line, offset - lineStart);
    }

    static Span oneColumn(Mark mark) {
        return new Span(mark.line(), mark.column(), mark.line(), mark.column() + 1);
    }

    Token emit(Token.Kind kind, String text, Mark from) {
        Token token = new Token(kind, text, spanFrom(from), from.offset());
        tokens.add(token);
        return token;
    }

    List<Token> tokens() {
        return tokens;
    }

    ProblemException error(Mark from, String message, String fix) {
        boolean stretches = from.offset() < offset && from.line() == line;
        return ProblemException.syntax(stretches ? spanFrom(from) : oneColumn(from), message, fix);
    }

    /** Stops at the line's end, or at a null character, which is refused even here. */
    void skipComment() {
        while (peek() != '\n' && peek() != END && peek() != 0) {
            next();
        }
    }
}
