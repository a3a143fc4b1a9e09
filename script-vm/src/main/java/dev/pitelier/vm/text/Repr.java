package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;

/** Text as a Python literal. */
public final class Repr {
    private static final String NAMED = "\t\n\r\\";

    private Repr() {}

    /** The repr of a str. */
    static String of(String text) {
        return quote(text, false);
    }

    /** The repr of bytes, given as Latin-1. */
    static String ofBytes(String bytes) {
        return "b" + quote(bytes, true);
    }

    /** {@code ascii(value)}. */
    public static String ascii(Vm vm, Object value) {
        String text = vm.repr(value);
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            if (code < 0x80) {
                out.append((char) code);
            } else {
                Limits.checkSize(out.append(escape(code)).length());
            }
        }
        return out.toString();
    }

    /** A code point as the shortest of the three hexadecimal escapes. */
    public static String escape(int code) {
        return code < 0x100 ? "\\x" + hex(code, 2) : code < 0x10000 ? "\\u" + hex(code, 4) : "\\U" + hex(code, 8);
    }

    static String hex(int value, int width) {
        String digits = Integer.toHexString(value);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private static String quote(String text, boolean asciiOnly) {
        char quote = text.indexOf('\'') >= 0 && text.indexOf('"') < 0 ? '"' : '\'';
        StringBuilder out = new StringBuilder().append(quote);
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            if (code >= ' ' && code < 0x7f && code != '\\') {
                out.append(code == quote ? "\\" : "").append((char) code);
            } else if (NAMED.indexOf(code) >= 0) {
                out.append('\\').append("tnr\\".charAt(NAMED.indexOf(code)));
            } else if (!asciiOnly && Unicode.has(code, Unicode.PRINTABLE)) {
                out.appendCodePoint(code);
            } else {
                out.append(escape(code));
            }
            Limits.checkSize(out.length());
        }
        return out.append(quote).toString();
    }
}
