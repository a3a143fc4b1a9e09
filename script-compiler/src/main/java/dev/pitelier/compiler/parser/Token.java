package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.Span;

/**
 * One word or sign of the source.
 *
 * @param text for strings, the value with escapes resolved; for names, the normal form; otherwise as written
 * @param start where it begins in the source, as an offset
 */
record Token(Kind kind, String text, Span span, int start) {
    enum Kind {
        NAME,
        KEYWORD,
        SYMBOL,
        NUMBER,
        STRING,
        BYTES,
        FSTRING_START,
        FSTRING_TEXT,
        FSTRING_END,
        NEWLINE,
        INDENT,
        DEDENT,
        END,
        /** The lexer gave up here. The parser reports that only if nothing earlier is wrong. */
        ERROR
    }

    /** Whether this is the given keyword or symbol. */
    boolean is(String word) {
        return (kind == Kind.SYMBOL || kind == Kind.KEYWORD) && text.equals(word);
    }

    /** Whether this is the given name, as soft keywords such as {@code match} are. */
    boolean isName(String name) {
        return kind == Kind.NAME && text.equals(name);
    }

    boolean startsString() {
        return kind == Kind.STRING || kind == Kind.BYTES || kind == Kind.FSTRING_START;
    }
}
