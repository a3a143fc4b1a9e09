package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.unicode.LetterCase;
import dev.pitelier.vm.unicode.Unicode;

/**
 * A text encoding that we have.
 *
 * @param name as error messages spell it
 * @param unit the bytes in a code unit
 * @param limit the first code point that has no encoding
 * @param marked whether the bytes start with a byte order mark
 */
record Encoding(String name, int unit, int limit, boolean bigEndian, boolean marked) {
    static final int BYTE_ORDER_MARK = 0xfeff;
    private static final int ALL = Character.MAX_CODE_POINT + 1;

    static Encoding named(String name) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (Unicode.has(name.charAt(i), Unicode.ALPHANUMERIC)) {
                LetterCase.LOWER.append(key, name.charAt(i));
            }
        }
        return switch (key.toString()) {
            case "utf8", "u8", "utf" -> new Encoding("utf-8", 1, ALL, false, false);
            case "utf8sig" -> new Encoding("utf-8", 1, ALL, false, true);
            case "ascii", "usascii", "646" -> new Encoding("ascii", 1, 0x80, false, false);
            case "latin1", "latin", "l1", "iso88591", "8859" -> new Encoding("latin-1", 1, 0x100, false, false);
            case "utf16" -> new Encoding("utf-16", 2, ALL, false, true);
            case "utf16le" -> new Encoding("utf-16-le", 2, ALL, false, false);
            case "utf16be" -> new Encoding("utf-16-be", 2, ALL, true, false);
            case "utf32" -> new Encoding("utf-32", 4, ALL, false, true);
            case "utf32le" -> new Encoding("utf-32-le", 4, ALL, false, false);
            case "utf32be" -> new Encoding("utf-32-be", 4, ALL, true, false);
            default -> throw Errors.of(Errors.LOOKUP_ERROR, "unknown encoding: " + name);
        };
    }

    boolean isUnicode() {
        return limit == ALL;
    }

    static boolean isSurrogate(int code) {
        return code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    }

    static PyError unknownHandler(String errors) {
        return Errors.of(Errors.LOOKUP_ERROR, "unknown error handler name '" + errors + "'");
    }
}
