package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;

/** A format specification, as after the colon in an f-string. {@link PercentFormat} fills one in by hand. */
final class FormatSpec {
    static final int NONE = 0;
    private static final String ALIGNMENTS = "<>^=";

    int fill = ' ';
    int align = NONE;
    int sign = NONE;
    boolean dropNegativeZero;
    boolean alternate;
    int width;
    int grouping = NONE;
    int precision = -1;
    int type = NONE;

    private String text = "";
    private int at;

    /** {@code __format__} of a str, an int or a float. */
    static PyStr apply(Vm vm, Object self, Object argument) {
        String text = TextKind.STR.require(vm, argument, "__format__() argument must be str, not ");
        if (text.isEmpty()) {
            return PyStr.of(vm.str(self));
        }
        FormatSpec spec = new FormatSpec();
        spec.parse(text, self);
        Counts.afford(vm, (long) spec.width + (self instanceof PyStr ? text.length() : spec.precision));
        if (self instanceof PyStr string) {
            return PyStr.of(spec.formatStr(vm, string));
        }
        return PyStr.of(NumberFormat.format(vm, self, spec));
    }

    /** Pads a text to the width. With the alignment "=", the padding goes after its head. */
    String pad(String head, String body, int usualAlign) {
        int room = width == 0 ? 0 : width - head.length() - body.codePointCount(0, body.length());
        if (room <= 0) {
            return head.isEmpty() ? body : head + body;
        }
        String one = PyStr.ofCodePoint(fill).value();
        return switch (align == NONE ? usualAlign : align) {
            case '<' -> head + body + one.repeat(room);
            case '>' -> one.repeat(room) + head + body;
            case '=' -> head + one.repeat(room) + body;
            default -> one.repeat(room / 2) + head + body + one.repeat(room - room / 2);
        };
    }

    /** Cuts a text to the precision. */
    String cut(String body) {
        boolean tooLong = precision >= 0 && body.codePointCount(0, body.length()) > precision;
        return tooLong ? body.substring(0, body.offsetByCodePoints(0, precision)) : body;
    }

    PyError unknownType(Object value) {
        return Errors.value("Unknown format code " + shown(type) + " for object of type '" + Py.typeName(value) + "'");
    }

    static void forbid(boolean used, String what, String where) {
        if (used) {
            throw Errors.value(what + " not allowed " + where);
        }
    }

    private static String shown(int code) {
        return "'" + (code > ' ' && code < 0x80 ? String.valueOf((char) code) : "\\x" + Integer.toHexString(code))
                + "'";
    }

    private String formatStr(Vm vm, PyStr value) {
        if (type != 's') {
            throw unknownType(value);
        }
        String where = "in string format specifier";
        forbid(sign != NONE, sign == ' ' ? "Space" : "Sign", where);
        forbid(dropNegativeZero, "Negative zero coercion (z)", where);
        forbid(alternate, "Alternate form (#)", where);
        forbid(align == '=', "'=' alignment", where);
        return pad("", cut(TextKind.scan(vm, value)), '<');
    }

    private void parse(String spec, Object value) {
        text = spec;
        int second = Character.charCount(spec.codePointAt(0));
        boolean filled = second < spec.length() && ALIGNMENTS.indexOf(spec.charAt(second)) >= 0;
        if (filled) {
            fill = spec.codePointAt(0);
            at = second;
        }
        align = take(ALIGNMENTS);
        sign = take("+- ");
        dropNegativeZero = take("z") != NONE;
        alternate = take("#") != NONE;
        if (!filled && take("0") != NONE) {
            fill = '0';
            align = align == NONE && !(value instanceof PyStr) ? '=' : align;
        }
        width = Math.max(0, takeNumber());
        grouping = take(",_");
        if (grouping != NONE && take(grouping == ',' ? "_" : ",") != NONE) {
            throw Errors.value("Cannot specify both ',' and '_'.");
        }
        if (take(".") != NONE) {
            precision = takeNumber();
            if (precision < 0) {
                throw Errors.value("Format specifier missing precision");
            }
        }
        parseType(value);
    }

    private void parseType(Object value) {
        if (text.codePointCount(at, text.length()) > 1) {
            throw Errors.value(
                    "Invalid format specifier '" + text + "' for object of type '" + Py.typeName(value) + "'");
        }
        type = at < text.length()
                ? text.codePointAt(at)
                : value instanceof PyStr ? 's' : value instanceof Double ? NONE : 'd';
        if (grouping != NONE && type != NONE && (grouping == '_' ? "deEfFgG%boxX" : "deEfFgG%").indexOf(type) < 0) {
            throw Errors.value("Cannot specify " + shown(grouping) + " with " + shown(type) + ".");
        }
    }

    private int take(String options) {
        return at < text.length() && options.indexOf(text.charAt(at)) >= 0 ? text.charAt(at++) : NONE;
    }

    private int takeNumber() {
        int start = at;
        double value = 0;
        while (at < text.length() && Unicode.has(text.charAt(at), Unicode.DECIMAL)) {
            value = value * 10 + Unicode.decimalValue(text.charAt(at++));
        }
        if (value >= 0x1p63) {
            throw Errors.value("Too many decimal digits in format string");
        }
        return at == start ? -1 : (int) Math.min(value, Integer.MAX_VALUE);
    }
}
