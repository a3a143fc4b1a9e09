package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;

/** {@code bytes.decode}. */
final class Decoder {
    private static final String CUT_SHORT = "unexpected end of data";

    private final String bytes;
    private final String errors;
    private final StringBuilder out = new StringBuilder();
    private Encoding encoding;
    private int at;

    private Decoder(String bytes, Encoding encoding, String errors) {
        this.bytes = bytes;
        this.encoding = encoding;
        this.errors = errors;
    }

    /** The text of bytes that are given as Latin-1. */
    static String decode(Vm vm, String bytes, String encoding, String errors) {
        vm.charge(bytes.length() >> 2);
        Decoder decoder = new Decoder(bytes, Encoding.named(encoding), errors);
        if (decoder.encoding.marked()) {
            decoder.readMark();
        }
        while (decoder.at < bytes.length()) {
            decoder.readCharacter();
        }
        return decoder.out.toString();
    }

    private void readMark() {
        if (encoding.unit() == 1) {
            at = bytes.startsWith("\357\273\277") ? 3 : 0;
            return;
        }
        boolean bigEndian = bytes.startsWith(encoding.unit() == 2 ? "\376\377" : "\0\0\376\377");
        encoding = Encoding.named(encoding.name() + (bigEndian ? "be" : "le"));
        at = bytes.length() >= encoding.unit() && unitAt(0) == Encoding.BYTE_ORDER_MARK ? encoding.unit() : 0;
    }

    private void readCharacter() {
        int first = bytes.charAt(at);
        if (encoding.unit() > 1) {
            readWide();
        } else if (first < 0x80 || encoding.limit() == 0x100) {
            accept(first, 1);
        } else if (encoding.isUnicode()) {
            readSequence(first);
        } else {
            reject(1, "ordinal not in range(128)");
        }
    }

    private void readSequence(int first) {
        if (first < 0xc2 || first > 0xf4) {
            reject(1, "invalid start byte");
            return;
        }
        int length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
        int code = first & (0x7f >> length);
        // The second byte's range rules out long forms, surrogates and what lies past Unicode.
        int least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
        int most = first == 0xed && !errors.equals("surrogatepass") ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
        for (int i = 1; i < length; i++) {
            int next = at + i < bytes.length() ? bytes.charAt(at + i) : -1;
            if (next < least || next > most) {
                reject(i, next < 0 ? CUT_SHORT : "invalid continuation byte");
                return;
            }
            code = (code << 6) | (next & 0x3f);
            least = 0x80;
            most = 0xbf;
        }
        accept(code, length);
    }

    private void readWide() {
        int unit = encoding.unit();
        int left = bytes.length() - at;
        if (left < unit) {
            reject(left, "truncated data");
            return;
        }
        int code = unitAt(at);
        boolean leads = unit == 2 && Character.isHighSurrogate((char) code);
        if (leads && left >= 4 && Character.isLowSurrogate((char) unitAt(at + 2))) {
            accept(Character.toCodePoint((char) code, (char) unitAt(at + 2)), 4);
        } else if (!Character.isValidCodePoint(code)) {
            reject(unit, "code point not in range(0x110000)");
        } else if (!Encoding.isSurrogate(code) || errors.equals("surrogatepass")) {
            accept(code, unit);
        } else if (leads) {
            reject(left < 4 ? left : 2, left < 4 ? CUT_SHORT : "illegal UTF-16 surrogate");
        } else {
            reject(unit, unit == 2 ? "illegal encoding" : "code point in surrogate code point range(0xd800, 0xe000)");
        }
    }

    private int unitAt(int start) {
        int value = 0;
        for (int i = 0; i < encoding.unit(); i++) {
            value = (value << 8) | bytes.charAt(start + (encoding.bigEndian() ? i : encoding.unit() - 1 - i));
        }
        return value;
    }

    private void accept(int code, int length) {
        out.appendCodePoint(code);
        at += length;
    }

    private void reject(int length, String reason) {
        for (int i = 0; i < length; i++) {
            int bad = bytes.charAt(at + i);
            switch (errors.equals("surrogateescape") && bad < 0x80 ? "strict" : errors) {
                case "ignore" -> {}
                case "replace" -> out.append(i == 0 ? "\ufffd" : "");
                case "backslashreplace" -> out.append(Repr.escape(bad));
                case "surrogateescape" -> out.append((char) (0xdc00 + bad));
                case "strict", "surrogatepass" ->
                    throw Errors.withArgs(
                            Errors.UNICODE_DECODE_ERROR,
                            PyStr.of(encoding.name()),
                            PyBytes.ofLatin1(bytes),
                            at,
                            at + length,
                            PyStr.of(reason));
                default -> throw Encoding.unknownHandler(errors);
            }
        }
        at += length;
        Limits.checkSize(out.length());
    }
}
