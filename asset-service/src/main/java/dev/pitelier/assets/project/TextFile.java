package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.LineIndex;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * A text file as its author saved it. The text keeps its byte order mark and line ends, so that encoding it again
 * gives the same bytes.
 */
public record TextFile(String text, Charset charset) {
    /**
     * Reads UTF-8, or UTF-16 with a byte order mark.
     *
     * @throws ProblemException at the first byte that is neither
     */
    public static TextFile decode(String file, byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        Charset charset =
                mark == 0xFFFE ? StandardCharsets.UTF_16LE : mark == 0xFEFF ? StandardCharsets.UTF_16BE : UTF_8;
        String text = new String(bytes, charset);
        if (text.indexOf('\uFFFD') >= 0) {
            CharBuffer good = CharBuffer.allocate(bytes.length);
            if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), good, true).isError()) {
                throw new ProblemException(
                        Diagnostic.Kind.ASSET,
                        new LineIndex(file, text).locate(good.position(), good.position() + 1),
                        "this file is not saved as UTF-8",
                        "Save it again from your editor with the encoding UTF-8.");
            }
        }
        return new TextFile(text, charset);
    }

    /** The bytes of {@code edited} in this file's encoding. */
    public byte[] encode(String edited) {
        return edited.getBytes(charset);
    }
}
