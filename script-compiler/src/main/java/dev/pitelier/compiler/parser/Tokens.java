package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Token.Kind;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parser's place in the tokens. */
final class Tokens {
    private final String source;
    private final Lexer.Result lexed;
    private final List<Token> tokens;
    private int index;

    Tokens(String source) {
        this.source = source;
        this.lexed = Lexer.tokenize(source);
        this.tokens = lexed.tokens();
    }

    Token peek() {
        Token token = tokens.get(index);
        if (token.kind() == Kind.ERROR) {
            throw new ProblemException(Objects.requireNonNull(lexed.failure()));
        }
        return token;
    }

    /** The token that stands {@code ahead} places on, or back when that is negative. */
    Token peek(int ahead) {
        return tokens.get(Math.clamp((long) index + ahead, 0, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        if (token.kind() != Kind.END) {
            index++;
        }
        return token;
    }

    boolean at(String word) {
        return peek().is(word);
    }

    boolean at(Kind kind) {
        return peek().kind() == kind;
    }

    boolean accept(String word) {
        boolean found = at(word);
        index += found ? 1 : 0;
        return found;
    }

    boolean accept(Kind kind) {
        boolean found = at(kind);
        index += found ? 1 : 0;
        return found;
    }

    void expect(String word) {
        if (!accept(word)) {
            throw invalid();
        }
    }

    String name() {
        if (!at(Kind.NAME)) {
            throw invalid();
        }
        return next().text();
    }

    /** From the start of {@code first} to the end of the last token taken. */
    Span from(Token first) {
        return first.span().to(peek(-1).span());
    }

    /** The source between the end of a one-character token and the start of the next token. */
    String sourceAfter(Token symbol) {
        return source.substring(symbol.start() + 1, peek().start());
    }

    /** Tries a reading; if it fails or gives null, goes back to where it began and gives null. */
    <T> @Nullable T attempt(Supplier<@Nullable T> reading) {
        int start = index;
        T result;
        try {
            result = reading.get();
        } catch (ProblemException wrongGuess) {
            result = null;
        }
        if (result == null) {
            index = start;
        }
        return result;
    }

    /** A mistake at the next token. */
    ProblemException error(String message, String fix) {
        return ProblemException.syntax(peek().span(), message, fix);
    }

    /** The next token fits nothing. */
    ProblemException invalid() {
        if (at(Kind.INDENT)) {
            return new ProblemException(new Problem(
                    Problem.Kind.INDENTATION,
                    peek().span(),
                    "unexpected indent",
                    "Line this up with the line above. Only a line that ends in : opens an indented block."));
        }
        return error("invalid syntax", Mistakes.fixFor(peek(-2), peek(-1), peek()));
    }

    /** A bracket left open on an earlier line explains whatever went wrong after it better than that does itself. */
    ProblemException likelyCause(ProblemException failure) {
        Token unclosed = lexed.unclosed();
        Problem lexical = lexed.failure();
        if (lexical == null || !failure.problem().message().startsWith("invalid syntax")) {
            return failure;
        }
        if (!lexical.message().endsWith("was never closed")) {
            return lexical.line() <= failure.problem().line() ? new ProblemException(lexical) : failure;
        }
        boolean opensEarlier =
                unclosed != null && unclosed.span().line() < peek(0).span().line();
        return opensEarlier ? new ProblemException(lexical) : failure;
    }
}
