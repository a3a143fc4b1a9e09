package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Reader.Mark;
import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts clean source text into tokens. */
final class Lexer {
    /**
     * @param failure why the tokens end in an error token, if they do
     * @param unclosed the innermost bracket that was open at the failure
     */
    record Result(
            List<Token> tokens,
            @Nullable Problem failure,
            @Nullable Token unclosed) {}

    static final Set<String> KEYWORDS = Set.of(("False None True and as assert async await break class continue def del"
                    + " elif else except finally for from global if import in is lambda nonlocal not or pass raise"
                    + " return try while with yield")
            .split(" ", -1));

    private static final Set<String> STRING_PREFIXES = Set.of("r", "u", "b", "f", "br", "rb", "fr", "rf");

    /** Longer symbols stand before those that they begin with. */
    private static final List<String> LONG_SYMBOLS =
            List.of("**= //= >>= <<= ... ** // >> << <= >= == != -> := += -= *= /= %= &= |= ^= @=".split(" ", -1));

    private static final String SHORT_SYMBOLS = "+-*/%&|^~@<>=.,:;!$?`";
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    private final Reader in;
    private final Indentation indentation;
    private final StringLexer strings;
    private final Deque<Token> brackets = new ArrayDeque<>();

    private Lexer(String source) {
        in = new Reader(source);
        indentation = new Indentation(in);
        strings = new StringLexer(in, this);
    }

    static Result tokenize(String source) {
        Lexer lexer = new Lexer(source);
        try {
            lexer.lines();
            return new Result(lexer.in.tokens(), null, null);
        } catch (ProblemException failure) {
            lexer.in.emit(Kind.ERROR, "", lexer.in.mark());
            return new Result(lexer.in.tokens(), failure.problem(), lexer.brackets.peek());
        }
    }

    private void lines() {
        while (indentation.startLine()) {
            Mark end = in.mark();
            for (skipBlanks(); in.peek() != '\n' && in.peek() != Reader.END; skipBlanks()) {
                token();
                end = in.mark();
            }
            if (!brackets.isEmpty()) {
                throw neverClosed(brackets.element());
            }
            in.tokens().add(new Token(Kind.NEWLINE, "", Reader.oneColumn(end), end.offset()));
            in.accept("\n");
        }
        indentation.closeAll();
        in.emit(Kind.END, "", in.mark());
    }

    private static ProblemException neverClosed(Token bracket) {
        char closer = CLOSERS.charAt(OPENERS.indexOf(bracket.text()));
        return ProblemException.syntax(
                bracket.span(), "'" + bracket.text() + "' was never closed", "Add the matching " + closer + ".");
    }

    /** Passes spaces, comments, continued lines and, inside brackets, line ends. */
    void skipBlanks() {
        while (true) {
            int c = in.peek();
            if (c == ' ' || c == '\t' || c == '\f' || (c == '\n' && !brackets.isEmpty())) {
                in.next();
            } else if (c == '#') {
                in.skipComment();
            } else if (c == '\\') {
                continueLine(in);
            } else {
                return;
            }
        }
    }

    static void continueLine(Reader in) {
        Mark backslash = in.mark();
        in.next();
        if (in.peek() != Reader.END && !in.accept("\n")) {
            throw in.error(
                    backslash,
                    "unexpected character after line continuation character",
                    "Outside a string, \\ must be the last thing on its line. To divide, use /.");
        }
        if (in.peek() == Reader.END) {
            throw in.error(backslash, "unexpected EOF while parsing", "Remove the \\ at the end of the file.");
        }
    }

    int bracketDepth() {
        return brackets.size();
    }

    /** Reads the one token that starts here; for an f-string, all of its tokens. */
    void token() {
        int c = in.peekCodePoint();
        if (isNameStart(c)) {
            name();
        } else if (NumberLexer.isDigit(c) || (c == '.' && NumberLexer.isDigit(in.peek(1)))) {
            new NumberLexer(in).number();
        } else if (c == '"' || c == '\'') {
            strings.string(in.mark(), "");
        } else if (OPENERS.indexOf(c) >= 0) {
            open();
        } else if (CLOSERS.indexOf(c) >= 0) {
            close();
        } else if (SHORT_SYMBOLS.indexOf(c) >= 0) {
            symbol(symbolHere());
        } else {
            throw Mistakes.strayCharacter(c, Reader.oneColumn(in.mark()));
        }
    }

    private String symbolHere() {
        for (String symbol : LONG_SYMBOLS) {
            if (symbol.charAt(0) == in.peek() && in.sees(symbol)) {
                return symbol;
            }
        }
        return Character.toString(in.peek());
    }

    Token symbol(String text) {
        Mark start = in.mark();
        in.skip(text.length());
        return in.emit(Kind.SYMBOL, text, start);
    }

    private void open() {
        if (brackets.size() >= SourceLimits.MAX_NESTING) {
            throw in.error(
                    in.mark(),
                    "too many nested parentheses",
                    "Brackets may be " + SourceLimits.MAX_NESTING + " deep. Give the inner parts names of their own.");
        }
        brackets.push(symbol(Character.toString(in.peek())));
    }

    private void close() {
        char closer = (char) in.peek();
        char wanted = OPENERS.charAt(CLOSERS.indexOf(closer));
        Token opener = brackets.poll();
        if (opener == null) {
            throw in.error(in.mark(), "unmatched '" + closer + "'", "Remove it, or add the " + wanted + " it closes.");
        }
        if (opener.text().charAt(0) != wanted) {
            String where = opener.span().line() == in.line()
                    ? ""
                    : " on line " + opener.span().line();
            throw in.error(
                    in.mark(),
                    "closing parenthesis '%s' does not match opening parenthesis '%s'%s"
                            .formatted(closer, opener.text(), where),
                    "Close the %s with %s.".formatted(opener.text(), CLOSERS.charAt(OPENERS.indexOf(opener.text()))));
        }
        symbol(String.valueOf(closer));
    }

    private void name() {
        Mark start = in.mark();
        boolean ascii = true;
        for (int c = in.peekCodePoint(); isNamePart(c); c = in.peekCodePoint()) {
            ascii &= c < 0x80;
            in.skip(Character.charCount(c));
        }
        String text = in.textFrom(start);
        if ((in.peek() == '"' || in.peek() == '\'') && STRING_PREFIXES.contains(text.toLowerCase(Locale.ROOT))) {
            strings.string(start, text.toLowerCase(Locale.ROOT));
        } else if (KEYWORDS.contains(text)) {
            in.emit(Kind.KEYWORD, text, start);
        } else {
            in.emit(Kind.NAME, ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFKC), start);
        }
    }

    private static boolean isNameStart(int c) {
        return c == '_' || (c > 0 && Character.isUnicodeIdentifierStart(c));
    }

    static boolean isNamePart(int c) {
        return c > 0 && Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }
}
