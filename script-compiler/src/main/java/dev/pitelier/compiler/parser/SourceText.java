package dev.pitelier.compiler.parser;

import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.compiler.syntax.ProblemException;
import dev.pitelier.compiler.syntax.Span;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a script as people save it into the clean text that the lexer reads. */
public final class SourceText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int DECLARATION_BYTES = 512;
    private static final Pattern ENCODING_DECLARATION =
            Pattern.compile("\\A(?:[ \\t\\f]*(?:#[^\\n]*)?\\r?\\n)??[ \\t\\f]*#[^\\n]*?coding[:=][ \\t]*([-\\w.]+)");

    private SourceText() {}

    /** Without a byte-order mark, and with every line ending in a line feed alone. */
    public static String clean(String source) {
        String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /**
     * The text of a file: UTF-8, unless it has a UTF-16 byte-order mark or a {@code # coding:} line.
     *
     * @throws ProblemException at the first byte that does not fit
     */
    public static String decode(byte[] bytes) {
        requireSize(bytes.length);
        Charset charset = charsetOf(bytes);
        ByteBuffer input = ByteBuffer.wrap(bytes);
        CharBuffer output = CharBuffer.allocate(bytes.length * 2);
        boolean failed = charset.newDecoder().decode(input, output, true).isError();
        String text = output.flip().toString();
        if (failed) {
            throw ProblemException.syntax(
                    endOf(clean(text)),
                    "the file is not valid %s: it has the byte 0x%02x".formatted(charset.name(), input.get()),
                    "Save the file again with the encoding UTF-8.");
        }
        return text;
    }

    static void requireSize(String source) {
        // A character takes at most three bytes, so most scripts need no encoding to be measured.
        if (source.length() > SourceLimits.MAX_BYTES / 3) {
            requireSize(source.length());
            requireSize(source.getBytes(StandardCharsets.UTF_8).length);
        }
    }

    private static void requireSize(int bytes) {
        if (bytes > SourceLimits.MAX_BYTES) {
            throw new ProblemException(new Problem(
                    Problem.Kind.UNSUPPORTED,
                    new Span(1, 0, 1, 0),
                    "the script is larger than the limit of 2 MB",
                    "Split it into several modules."));
        }
    }

    private static Charset charsetOf(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, DECLARATION_BYTES), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u00ff\u00fe") || head.startsWith("\u00fe\u00ff")) {
            return StandardCharsets.UTF_16;
        }
        Matcher declaration = ENCODING_DECLARATION.matcher(head);
        if (!declaration.find()) {
            return StandardCharsets.UTF_8;
        }
        String name = declaration.group(1).replace('_', '-').replaceFirst("(?i)^latin-", "latin");
        try {
            return Charset.forName(name.replaceFirst("(?i)^utf-8-.*", "utf-8"));
        } catch (IllegalArgumentException unknown) {
            throw ProblemException.syntax(
                    endOf(clean(head.substring(0, declaration.start(1)))),
                    "unknown encoding: " + declaration.group(1),
                    "Remove the coding comment, and save the file as UTF-8.");
        }
    }

    private static Span endOf(String text) {
        int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
        int column = text.length() - text.lastIndexOf('\n') - 1;
        return new Span(line, column, line, column + 1);
    }
}
