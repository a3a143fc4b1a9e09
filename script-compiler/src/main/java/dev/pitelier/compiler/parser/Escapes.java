package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.parser.Reader.Mark;
import dev.pitelier.compiler.syntax.ProblemException;

/** The backslash escapes of string and bytes literals. */
final class Escapes {
    private static final String LETTERS = "\\'\"abfnrtv";
    private static final String MEANINGS = "\\'\"\007\b\f\n\r\t\013";

    private Escapes() {}

    /** Reads the escape at the reader's backslash. One that Python does not know keeps its backslash. */
    static void read(Reader in, boolean bytes, StringBuilder value) {
        Mark start = in.mark();
        in.next();
        int c = in.peek();
        if (c == '\n') {
            in.next();
        } else if (LETTERS.indexOf(c) >= 0) {
            value.append(MEANINGS.charAt(LETTERS.indexOf(in.next())));
        } else if (isOctal(c)) {
            int code = 0;
            for (int i = 0; i < 3 && isOctal(in.peek()); i++) {
                code = code * 8 + in.next() - '0';
            }
            value.append((char) (bytes ? code & 0xff : code));
        } else if (c == 'x' || (!bytes && (c == 'u' || c == 'U'))) {
            value.appendCodePoint(hexadecimal(in, start, value.length(), bytes));
        } else if (c == 'N' && !bytes) {
            value.appendCodePoint(named(in, start, value.length()));
        } else {
            value.append('\\');
        }
    }

    private static boolean isOctal(int c) {
        return c >= '0' && c <= '7';
    }

    private static int hexadecimal(Reader in, Mark start, int position, boolean bytes) {
        char letter = in.next();
        int count = letter == 'x' ? 2 : letter == 'u' ? 4 : 8;
        long code = 0;
        for (int i = 0; i < count; i++) {
            int digit = in.peek() > 0 && in.peek() < 0x80 ? Character.digit(in.peek(), 16) : -1;
            if (digit < 0 && bytes) {
                throw in.error(start, "(value error) invalid \\x escape", "Put two hexadecimal digits after \\x.");
            }
            if (digit < 0) {
                throw bad(in, start, position, "truncated \\" + letter + "X".repeat(count) + " escape");
            }
            in.next();
            code = code * 16 + digit;
        }
        if (code > Character.MAX_CODE_POINT) {
            throw bad(in, start, position, "illegal Unicode character");
        }
        return (int) code;
    }

    private static int named(Reader in, Mark start, int position) {
        in.next();
        if (!in.accept("{")) {
            throw bad(in, start, position, "malformed \\N character escape");
        }
        Mark nameStart = in.mark();
        while (Character.isLetterOrDigit(in.peek()) || in.peek() == ' ' || in.peek() == '-') {
            in.next();
        }
        String name = in.textFrom(nameStart);
        if (name.isEmpty() || !in.accept("}")) {
            throw bad(in, start, position, "malformed \\N character escape");
        }
        // Java spells these two families differently from the Unicode standard.
        String javaName = name.replace("CJK UNIFIED IDEOGRAPH-", "CJK UNIFIED IDEOGRAPHS ")
                .replaceFirst("^LINE FEED$", "LINE FEED (LF)")
                .replaceFirst("^CARRIAGE RETURN$", "CARRIAGE RETURN (CR)");
        try {
            return Character.codePointOf(javaName);
        } catch (IllegalArgumentException unknown) {
            throw bad(in, start, position, "unknown Unicode character name");
        }
    }

    private static ProblemException bad(Reader in, Mark start, int position, String reason) {
        return in.error(
                start,
                "(unicode error) 'unicodeescape' codec can't decode bytes in position " + position + "-"
                        + (position + in.mark().offset() - start.offset() - 1) + ": " + reason,
                "To show a backslash, write \\\\, or put r before the opening quote.");
    }
}
