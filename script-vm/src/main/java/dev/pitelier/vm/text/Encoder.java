package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;

/** {@code str.encode}. */
final class Encoder {
    private final Encoding encoding;
    private final StringBuilder out = new StringBuilder();

    private Encoder(Encoding encoding) {
        this.encoding = encoding;
    }

    /** The bytes, as Latin-1. */
    static String encode(Vm vm, PyStr text, String encoding, String errors) {
        Encoder encoder = new Encoder(Encoding.named(encoding));
        vm.charge(text.length() >> 2);
        if (encoder.encoding.marked()) {
            encoder.write(Encoding.BYTE_ORDER_MARK);
        }
        for (int i = 0; i < text.length(); i++) {
            if (encoder.canWrite(text.codePointAt(i))) {
                encoder.write(text.codePointAt(i));
            } else {
                encoder.recover(text, i, errors);
            }
            Limits.checkSize(encoder.out.length());
        }
        return encoder.out.toString();
    }

    private boolean canWrite(int code) {
        return code < encoding.limit() && !Encoding.isSurrogate(code);
    }

    private void write(int code) {
        if (encoding.unit() == 2 && code > 0xffff) {
            writeUnit(Character.highSurrogate(code));
            writeUnit(Character.lowSurrogate(code));
        } else if (encoding.unit() > 1 || code < 0x80 || !encoding.isUnicode()) {
            writeUnit(code);
        } else {
            int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
            writeUnit((0xff80 >> following) | (code >> (6 * following)));
            while (following-- > 0) {
                writeUnit(0x80 | ((code >> (6 * following)) & 0x3f));
            }
        }
    }

    private void writeUnit(int value) {
        for (int i = 0; i < encoding.unit(); i++) {
            out.append((char) ((value >> (8 * (encoding.bigEndian() ? encoding.unit() - 1 - i : i))) & 0xff));
        }
    }

    private void recover(PyStr text, int index, String errors) {
        int code = text.codePointAt(index);
        String substitute = "";
        if (errors.equals("surrogatepass") && encoding.isUnicode()) {
            write(code);
        } else if (errors.equals("surrogateescape") && code >= 0xdc80 && code <= 0xdcff && encoding.unit() == 1) {
            writeUnit(code);
        } else {
            substitute = switch (errors) {
                case "ignore" -> "";
                case "replace" -> "?";
                case "backslashreplace" -> Repr.escape(code);
                case "xmlcharrefreplace" -> "&#" + code + ";";
                case "strict", "surrogatepass", "surrogateescape" -> throw failure(text, index);
                default -> throw Encoding.unknownHandler(errors);
            };
        }
        for (int i = 0; i < substitute.length(); i++) {
            write(substitute.charAt(i));
        }
    }

    private PyError failure(PyStr text, int start) {
        int end = start + 1;
        while (encoding.unit() == 1 && end < text.length() && !canWrite(text.codePointAt(end))) {
            end++;
        }
        String reason =
                encoding.isUnicode() ? "surrogates not allowed" : "ordinal not in range(" + encoding.limit() + ")";
        return Errors.withArgs(
                Errors.UNICODE_ENCODE_ERROR, PyStr.of(encoding.name()), text, start, end, PyStr.of(reason));
    }
}
