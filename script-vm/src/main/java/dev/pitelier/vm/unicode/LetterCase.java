package dev.pitelier.vm.unicode;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of Unicode's full case mappings, in which a code point may become several. */
public final class LetterCase {
    public static final LetterCase LOWER = new LetterCase(UnicodeData.LOWER, 'A', null);
    public static final LetterCase UPPER = new LetterCase(UnicodeData.UPPER, 'a', null);
    public static final LetterCase TITLE = new LetterCase(UnicodeData.TITLE, 'a', UPPER);
    public static final LetterCase FOLDED = new LetterCase(UnicodeData.FOLDED, 'A', LOWER);

    private final String table;
    private final char firstChanged;
    private final @Nullable LetterCase usual;

    /** Unpacked when the first character beyond ASCII arrives. */
    private volatile @Nullable Map<Integer, String> changes;

    private LetterCase(String table, char firstChanged, @Nullable LetterCase usual) {
        this.table = table;
        this.firstChanged = firstChanged;
        this.usual = usual;
    }

    /** The mapping where it is one code point, and otherwise the same code point. */
    public int single(int code) {
        if (code < 0x80) {
            return code >= firstChanged && code < firstChanged + 26 ? code ^ 0x20 : code;
        }
        String changed = lookUp(code);
        return changed == null || changed.codePointCount(0, changed.length()) > 1 ? code : changed.codePointAt(0);
    }

    /** The whole text mapped, several times faster than by code point, or null if it is not all ASCII. */
    public @Nullable String mapAscii(String text) {
        char[] letters = new char[text.length()];
        text.getChars(0, letters.length, letters, 0);
        char first = single('a') == 'a' ? 'A' : 'a';
        for (int i = 0; i < letters.length; i++) {
            char letter = letters[i];
            if (letter >= 0x80) {
                return null;
            }
            if (letter >= first && letter <= first + ('z' - 'a')) {
                letters[i] = (char) (letter ^ ('a' - 'A'));
            }
        }
        return new String(letters);
    }

    public void append(StringBuilder out, int code) {
        String changed = code < 0x80 ? null : lookUp(code);
        if (changed == null) {
            out.appendCodePoint(single(code));
        } else {
            out.append(changed);
        }
    }

    private @Nullable String lookUp(int code) {
        Map<Integer, String> known = changes;
        if (known == null) {
            known = unpack();
            changes = known;
        }
        String changed = known.get(code);
        return changed == null && usual != null ? usual.lookUp(code) : changed;
    }

    private Map<Integer, String> unpack() {
        Map<Integer, String> unpacked = new HashMap<>();
        int[] numbers = Unicode.decode(table);
        int code = 0;
        int at = 0;
        while (at < numbers.length) {
            code += numbers[at++];
            StringBuilder changed = new StringBuilder();
            for (int left = numbers[at++]; left > 0; left--) {
                int zigzag = numbers[at++];
                changed.appendCodePoint(code + ((zigzag >>> 1) ^ -(zigzag & 1)));
            }
            unpacked.put(code, changed.toString());
        }
        return unpacked;
    }
}
