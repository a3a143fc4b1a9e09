package dev.pitelier.vm.text;

import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.FloatText;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;
import java.math.BigInteger;

/** Bytes and floats in hexadecimal. */
final class Hexadecimal {
    private static final int FRACTION_DIGITS = 13;
    private static final int FRACTION_BITS = 52;

    /** More digits than this cannot change a float, other than by not all being zero. */
    private static final int DIGITS_KEPT = 20;

    private static final int EXPONENT_CAP = 1 << 29;

    private Hexadecimal() {}

    /** {@code bytes.hex}, with its arguments sep and bytes_per_sep. */
    static PyStr ofBytes(Vm vm, String bytes, Args a) {
        int group = a.integer(1, 1);
        String separator = a.has(0) ? separator(vm, a.get(0)) : "";
        StringBuilder out = new StringBuilder(Counts.afford(vm, 2L * bytes.length()));
        vm.charge(bytes.length() >> 1);
        for (int i = 0; i < bytes.length(); i++) {
            if (i > 0 && group != 0 && (group > 0 ? bytes.length() - i : i) % group == 0) {
                out.append(separator);
            }
            out.append(Repr.hex(bytes.charAt(i), 2));
        }
        return PyStr.of(out.toString());
    }

    private static String separator(Vm vm, Object value) {
        if (vm.length(value) != 1) {
            throw Errors.value("sep must be length 1.");
        }
        if (!(value instanceof PyStr || value instanceof PyBytes)) {
            throw Errors.type("sep must be str or bytes.");
        }
        if (TextKind.text(value).charAt(0) >= 0x80) {
            throw Errors.value("sep must be ASCII.");
        }
        return TextKind.text(value);
    }

    static String toBytes(String text) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (!TextKind.BYTES.has(text.charAt(at), Unicode.SPACE)) {
                int high = requireDigit(text, at++);
                out.append((char) (high * 16 + requireDigit(text, at)));
            }
        }
        return out.toString();
    }

    private static int requireDigit(String text, int at) {
        if (digit(text, at) < 0) {
            throw Errors.value("non-hexadecimal number found in fromhex() arg at position " + at);
        }
        return digit(text, at);
    }

    private static int digit(String text, int at) {
        int value = at < text.length() ? IntText.digitValue(text.charAt(at)) : -1;
        return value < 16 ? value : -1;
    }

    static String ofFloat(double value) {
        if (!Double.isFinite(value)) {
            return FloatText.repr(value);
        }
        String sign = Binary64.isNegative(value) ? "-0x" : "0x";
        if (value == 0) {
            return sign + "0.0p+0";
        }
        String digits = Long.toHexString(Binary64.significand(value));
        digits = "0".repeat(FRACTION_DIGITS + 1 - digits.length()) + digits;
        int exponent = Binary64.unitExponent(value) + FRACTION_BITS;
        return sign + digits.charAt(0) + "." + digits.substring(1) + (exponent < 0 ? "p" : "p+") + exponent;
    }

    /** {@code float.fromhex}, for text without spaces around it. */
    static double toFloat(String text) {
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        try {
            if (at < text.length() && "iInN".indexOf(text.charAt(at)) >= 0) {
                return FloatText.parse(text);
            }
            at += text.startsWith("0x", at) || text.startsWith("0X", at) ? 2 : 0;
            double magnitude = parseMagnitude(text, at);
            if (Double.isInfinite(magnitude)) {
                throw Errors.overflow("hexadecimal value too large to represent as a float");
            }
            return text.startsWith("-") ? -magnitude : magnitude;
        } catch (NumberFormatException e) {
            throw Errors.value("invalid hexadecimal floating-point string");
        }
    }

    private static double parseMagnitude(String text, int start) {
        BigInteger digits = BigInteger.ZERO;
        boolean inexact = false;
        boolean afterPoint = false;
        int exponent = 0;
        int at = start;
        for (; digit(text, at) >= 0 || (!afterPoint && text.startsWith(".", at)); at++) {
            if (text.charAt(at) == '.') {
                afterPoint = true;
            } else if (digits.bitLength() < 4 * DIGITS_KEPT) {
                digits = digits.shiftLeft(4).add(BigInteger.valueOf(digit(text, at)));
                exponent -= afterPoint ? 4 : 0;
            } else {
                inexact |= digit(text, at) != 0;
                exponent += afterPoint ? 0 : 4;
            }
        }
        if (at - start == (afterPoint ? 1 : 0)) {
            throw new NumberFormatException(text);
        }
        exponent += at == text.length() ? 0 : parseExponent(text.substring(at));
        int size = exponent + digits.bitLength();
        if (digits.signum() == 0 || size < 2 * Double.MIN_EXPONENT) {
            return 0;
        }
        return size > 2 * Double.MAX_EXPONENT ? Double.POSITIVE_INFINITY : Binary64.round(digits, exponent, inexact);
    }

    private static int parseExponent(String text) {
        int start = text.startsWith("-", 1) || text.startsWith("+", 1) ? 2 : 1;
        boolean valid = (text.charAt(0) | 0x20) == 'p' && start < text.length();
        long value = 0;
        for (int at = start; valid && at < text.length(); at++) {
            valid = digit(text, at) >= 0 && digit(text, at) < 10;
            value = Math.min(EXPONENT_CAP, value * 10 + digit(text, at));
        }
        if (!valid) {
            throw new NumberFormatException(text);
        }
        return (int) (text.startsWith("-", 1) ? -value : value);
    }
}
