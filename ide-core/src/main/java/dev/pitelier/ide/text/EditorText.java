package dev.pitelier.ide.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.rules.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Translates between a file's text, which keeps its byte order mark and line ends, and what an editor shows: no mark,
 * and {@code \n} for every line end.
 */
public final class EditorText {
    private static final String BOM = "\uFEFF";

    private EditorText() {}

    /**
     * Reads a file as text, or gives nothing for a binary one. What is not UTF-8 is read as Windows would have saved
     * it, so that it can be mended: the first edit saves it as UTF-8.
     */
    public static Optional<String> decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        String text;
        if (mark == 0xfffe || mark == 0xfeff) {
            text = new String(bytes, StandardCharsets.UTF_16);
        } else {
            try {
                text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException notUtf8) {
                text = new String(bytes, Charset.forName("windows-1252"));
            }
        }
        return text.indexOf('\0') < 0 ? Optional.of(text) : Optional.empty();
    }

    /** What an editor shows for a file's text. */
    public static String shown(String stored) {
        return (stored.startsWith(BOM) ? stored.substring(1) : stored)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Applies an editor's changes to the file's text. Untouched lines keep their ends; new ones get the usual end. */
    public static String edit(String stored, List<Splice> changes) {
        if (changes.stream().anyMatch(change -> change.insert().indexOf('\r') >= 0)) {
            throw Refusal.invalid("An edit must spell line ends as \\n.");
        }
        String expected = Splice.apply(shown(stored), changes);
        String lineEnd = usualLineEnd(stored);
        var mapped = new ArrayList<Splice>();
        int position = stored.startsWith(BOM) ? 1 : 0;
        int shownPosition = 0;
        for (Splice change : changes) {
            int from = advance(stored, position, change.from() - shownPosition);
            position = advance(stored, from, change.to() - change.from());
            shownPosition = change.to();
            mapped.add(new Splice(from, position, change.insert().replace("\n", lineEnd)));
        }
        String result = Splice.apply(stored, mapped);
        if (shown(result).equals(expected)) {
            return result;
        }
        // The edit brought a lone CR next to an LF, or a mark to the front, which would read as something else.
        return (stored.startsWith(BOM) || expected.startsWith(BOM) ? BOM : "") + expected.replace("\n", lineEnd);
    }

    private static int advance(String stored, int from, int shownUnits) {
        int position = from;
        for (int i = 0; i < shownUnits; i++) {
            position += stored.charAt(position) == '\r' && stored.startsWith("\n", position + 1) ? 2 : 1;
        }
        return position;
    }

    private static String usualLineEnd(String stored) {
        int balance = 0;
        for (int i = stored.indexOf('\n'); i >= 0; i = stored.indexOf('\n', i + 1)) {
            balance += i > 0 && stored.charAt(i - 1) == '\r' ? 1 : -1;
        }
        return balance > 0 ? "\r\n" : "\n";
    }
}
