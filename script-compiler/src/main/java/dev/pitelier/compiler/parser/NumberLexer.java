package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Reader.Mark;
import dev.pitelier.compiler.syntax.Expr;
import dev.pitelier.compiler.syntax.ProblemException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** Reads one number, and gives the value of one that was read. */
final class NumberLexer {
    /** Python still accepts {@code 1if x else 2}. */
    private static final List<String> KEYWORDS_THAT_MAY_TOUCH =
            List.of("and", "else", "for", "if", "in", "is", "not", "or");

    private static final int DIGITS_READ_AT_ONCE = 1024;

    private final Reader in;
    private final Mark start;
    private String base = "decimal";

    NumberLexer(Reader in) {
        this.in = in;
        this.start = in.mark();
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static Expr valueOf(Token token) {
        String text = token.text().replace("_", "").toLowerCase(Locale.ROOT);
        int radix = text.length() > 2 && text.charAt(0) == '0' ? radixOf(text.charAt(1)) : 10;
        if (radix != 10) {
            return new Expr.Int(token.span(), binaryDigits(text.substring(2), radix));
        }
        if (text.endsWith("j")) {
            return new Expr.Imaginary(token.span(), Double.parseDouble(text.substring(0, text.length() - 1)));
        }
        if (text.contains(".") || text.contains("e")) {
            return new Expr.Real(token.span(), Double.parseDouble(text));
        }
        if (text.length() > SourceLimits.MAX_DECIMAL_DIGITS && text.charAt(0) != '0') {
            throw ProblemException.syntax(
                    token.span(),
                    "Exceeds the limit (%d digits) for integer string conversion: value has %d digits"
                            .formatted(SourceLimits.MAX_DECIMAL_DIGITS, text.length()),
                    "Write a number this large in hexadecimal.");
        }
        return new Expr.Int(token.span(), text.charAt(0) == '0' ? BigInteger.ZERO : new BigInteger(text));
    }

    /** By halves, because {@code BigInteger} reads digits in quadratic time even when the radix is a power of two. */
    private static BigInteger binaryDigits(String digits, int radix) {
        if (digits.length() <= DIGITS_READ_AT_ONCE) {
            return new BigInteger(digits, radix);
        }
        int half = digits.length() / 2;
        return binaryDigits(digits.substring(0, half), radix)
                .shiftLeft((digits.length() - half) * Integer.numberOfTrailingZeros(radix))
                .or(binaryDigits(digits.substring(half), radix));
    }

    private static int radixOf(int letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    void number() {
        int radix = in.peek() == '0' ? radixOf(in.peek(1)) : 10;
        if (radix == 10) {
            decimal();
        } else {
            prefixed(radix);
        }
        if (Lexer.isNamePart(in.peekCodePoint())
                && KEYWORDS_THAT_MAY_TOUCH.stream().noneMatch(in::sees)) {
            throw invalid();
        }
        in.emit(Token.Kind.NUMBER, in.textFrom(start), start);
    }

    private void prefixed(int radix) {
        base = radix == 16 ? "hexadecimal" : radix == 8 ? "octal" : "binary";
        in.skip(2);
        in.accept("_");
        boolean any = digits(radix);
        if (isDigit(in.peek())) {
            throw in.error(
                    in.mark(),
                    "invalid digit '" + (char) in.peek() + "' in " + base + " literal",
                    "Use only the digits 0 to " + (radix - 1) + ".");
        }
        if (!any) {
            throw invalid();
        }
    }

    private void decimal() {
        digits(10);
        boolean whole = true;
        if (in.accept(".")) {
            whole = false;
            digits(10);
        }
        int signWidth = in.peek(1) == '+' || in.peek(1) == '-' ? 1 : 0;
        if ((in.peek() == 'e' || in.peek() == 'E') && isDigit(in.peek(1 + signWidth))) {
            whole = false;
            in.skip(1 + signWidth);
            digits(10);
        }
        if (in.accept("j") || in.accept("J")) {
            base = "imaginary";
        } else if (whole && hasLeadingZero(in.textFrom(start))) {
            throw in.error(
                    start,
                    "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers",
                    "Remove the zeros in front.");
        }
    }

    private static boolean hasLeadingZero(String text) {
        return text.charAt(0) == '0' && text.chars().anyMatch(c -> c != '0' && c != '_');
    }

    private boolean digits(int radix) {
        boolean any = false;
        while (isDigit(in.peek(), radix)) {
            any = true;
            in.next();
            if (in.accept("_") && !isDigit(in.peek(), radix) && !isDigit(in.peek())) {
                throw invalid();
            }
        }
        return any;
    }

    private static boolean isDigit(int c, int radix) {
        return c > 0 && c < 0x80 && Character.digit(c, radix) >= 0;
    }

    private ProblemException invalid() {
        return in.error(
                start,
                "invalid " + base + " literal",
                "A name cannot start with a digit, and multiplying needs a *, as in 2 * x.");
    }
}
