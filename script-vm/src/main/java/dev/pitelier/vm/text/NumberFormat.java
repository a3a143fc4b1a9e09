package dev.pitelier.vm.text;

import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.Digits;
import dev.pitelier.vm.numeric.FloatText;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.LetterCase;

/** Writes an int or a float as a {@link FormatSpec} says. */
final class NumberFormat {
    private static final int USUAL_PRECISION = 6;
    private static final int MOST_LEADING_ZEROS = 3;

    private NumberFormat() {}

    static String format(Vm vm, Object value, FormatSpec spec) {
        boolean isFloat = value instanceof Double;
        if ("eEfFgG%".indexOf(spec.type) >= 0 || (isFloat && (spec.type == 'n' || spec.type == FormatSpec.NONE))) {
            return ofFloat(vm, vm.toDouble(value), spec);
        }
        if (isFloat || "bcdoxXn".indexOf(spec.type) < 0) {
            throw spec.unknownType(value);
        }
        FormatSpec.forbid(spec.precision >= 0, "Precision", "in integer format specifier");
        FormatSpec.forbid(spec.dropNegativeZero, "Negative zero coercion (z)", "in integer format specifier");
        if (spec.type != 'c') {
            return ofInt(vm, value, spec);
        }
        FormatSpec.forbid(spec.sign != FormatSpec.NONE, "Sign", "with integer format specifier 'c'");
        FormatSpec.forbid(spec.alternate, "Alternate form (#)", "with integer format specifier 'c'");
        return spec.pad("", character(Ints.of(Ints.toLong(value))), '>');
    }

    static String character(Number code) {
        if (!Character.isValidCodePoint(Ints.clamp(code))) {
            throw Errors.overflow("%c arg not in range(0x110000)");
        }
        return PyStr.ofCodePoint(Ints.clamp(code)).value();
    }

    /** A precision is the least number of digits. */
    static String ofInt(Vm vm, Object value, FormatSpec spec) {
        int base = spec.type == 'b' ? 2 : spec.type == 'o' ? 8 : spec.type == 'x' || spec.type == 'X' ? 16 : 10;
        String digits = IntText.digits(vm, value, base);
        if (spec.precision > digits.length()) {
            digits = "0".repeat(spec.precision - digits.length()) + digits;
        }
        String head = sign(Ints.sign(value) < 0, spec) + (spec.alternate ? IntText.prefix(base) : "");
        return assemble(cased(head, spec), cased(digits, spec), "", base == 10 ? 3 : 4, spec);
    }

    static String ofFloat(Vm vm, double given, FormatSpec spec) {
        double value = FloatMethods.payForDigits(vm, spec.type == '%' ? given * 100 : given);
        String text = Double.isFinite(value) ? unsigned(Math.abs(value), spec) : FloatText.repr(Math.abs(value));
        boolean negative = !Double.isNaN(value) && Binary64.isNegative(value);
        if (negative && spec.dropNegativeZero && FloatText.parse(text) == 0) {
            negative = false;
        }
        int whole = 0;
        while (whole < text.length() && text.charAt(whole) >= '0' && text.charAt(whole) <= '9') {
            whole++;
        }
        String tail = cased(text.substring(whole), spec) + (spec.type == '%' ? "%" : "");
        return assemble(sign(negative, spec), text.substring(0, whole), tail, 3, spec);
    }

    private static String unsigned(double value, FormatSpec spec) {
        int precision = spec.precision < 0 ? USUAL_PRECISION : spec.precision;
        if (spec.type == 'f' || spec.type == 'F' || spec.type == '%') {
            return FloatText.plain(Digits.toPlaces(value, precision), precision, spec.alternate);
        }
        if (spec.type == 'e' || spec.type == 'E') {
            return FloatText.scientific(Digits.significant(value, precision + 1), precision, spec.alternate);
        }
        // With no type, a whole number keeps ".0", and so moves to an exponent one digit sooner.
        int leastPlaces = spec.type == FormatSpec.NONE ? 1 : 0;
        if (leastPlaces > 0 && spec.precision < 0) {
            String repr = FloatText.repr(value);
            return spec.alternate && !repr.contains(".") ? repr.replace("e", ".e") : repr;
        }
        precision = Math.max(precision, 1);
        Digits digits = Digits.significant(value, precision);
        int shown = spec.alternate ? precision : Math.max(1, digits.text.length());
        return digits.point < -MOST_LEADING_ZEROS || digits.point > precision - leastPlaces
                ? FloatText.scientific(digits, shown - 1, spec.alternate)
                : FloatText.plain(digits, Math.max(leastPlaces, shown - digits.point), spec.alternate);
    }

    private static String sign(boolean negative, FormatSpec spec) {
        return negative ? "-" : spec.sign == '+' ? "+" : spec.sign == ' ' ? " " : "";
    }

    private static String cased(String text, FormatSpec spec) {
        if (spec.type < 'A' || spec.type > 'Z') {
            return text;
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            LetterCase.UPPER.append(out, text.charAt(i));
        }
        return out.toString();
    }

    private static String assemble(String head, String digits, String tail, int groupSize, FormatSpec spec) {
        if (spec.grouping == FormatSpec.NONE || digits.isEmpty()) {
            return spec.pad(head, tail.isEmpty() ? digits : digits + tail, '>');
        }
        // Zeros that fill the width are grouped too.
        int least = spec.fill == '0' && spec.align == '=' ? spec.width - head.length() - tail.length() : 0;
        StringBuilder reversed = new StringBuilder();
        for (int i = 0; i < digits.length() || reversed.length() < least; i++) {
            if (i > 0 && i % groupSize == 0) {
                reversed.append((char) spec.grouping);
            }
            reversed.append(i < digits.length() ? digits.charAt(digits.length() - 1 - i) : '0');
        }
        return spec.pad(head, reversed.reverse() + tail, '>');
    }
}
