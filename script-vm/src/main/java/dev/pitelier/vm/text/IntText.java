package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Integers as text and back. */
public final class IntText {
    private static final int USUAL_DIGIT_LIMIT = 4300;
    private static final int SMALL_DIGITS = 9;
    private static final String LIMIT_ADVICE = "; use sys.set_int_max_str_digits() to increase the limit";

    private IntText() {}

    /** One cell with the most decimal digits that are converted, or 0 for any number: the work is quadratic. */
    public static int[] digitLimit(Vm vm) {
        return vm.state(IntText.class, () -> new int[] {USUAL_DIGIT_LIMIT});
    }

    static String prefix(int base) {
        return base == 2 ? "0b" : base == 8 ? "0o" : base == 16 ? "0x" : "";
    }

    /** The digits of a plain int's magnitude, in base 2, 8, 10 or 16. */
    static String digits(Vm vm, Object value, int base) {
        if (value instanceof Integer small && small >= 0) {
            return Integer.toString(small, base);
        }
        if (!(value instanceof BigInteger big)) {
            return Long.toString(Math.abs(Ints.toLong(value)), base);
        }
        if (base != 10) {
            Limits.checkSize(big.bitLength() / Integer.numberOfTrailingZeros(base));
            vm.charge(big.bitLength() >> 4);
            return bitDigits(big.abs(), base);
        }
        int limit = digitLimit(vm)[0];
        if (limit == 0 || big.bitLength() / 4 <= limit) {
            chargeQuadratic(vm, big.bitLength() / 3);
            String digits = big.abs().toString();
            if (limit == 0 || digits.length() <= limit) {
                return digits;
            }
        }
        throw Errors.value(exceeds(limit) + LIMIT_ADVICE);
    }

    private static String exceeds(int limit) {
        return "Exceeds the limit (" + limit + " digits) for integer string conversion";
    }

    private static void chargeQuadratic(Vm vm, long digits) {
        vm.charge((int) Math.min(Integer.MAX_VALUE, (digits * digits) >> 11));
    }

    private static String bitDigits(BigInteger magnitude, int base) {
        int width = Integer.numberOfTrailingZeros(base);
        char[] digits = new char[Math.max(1, (magnitude.bitLength() + width - 1) / width)];
        for (int i = 0; i < digits.length; i++) {
            int digit = 0;
            for (int bit = 0; bit < width; bit++) {
                digit |= magnitude.testBit(i * width + bit) ? 1 << bit : 0;
            }
            digits[digits.length - 1 - i] = Character.forDigit(digit, base);
        }
        return new String(digits);
    }

    /** From 0 to 35 for an ASCII digit or letter, and otherwise -1. */
    static int digitValue(int code) {
        int letter = (code | 0x20) - 'a';
        return code >= '0' && code <= '9' ? code - '0' : letter >= 0 && letter < 26 ? letter + 10 : -1;
    }

    /** A number's text without the spaces around it, and with the digits of any script as ASCII. */
    static String normalize(String text, TextKind kind) {
        StringBuilder out = new StringBuilder();
        int end = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            boolean space = (code < 0x80 ? TextKind.BYTES : kind).has(code, Unicode.SPACE);
            if (!space || end > 0) {
                out.appendCodePoint(
                        code >= 0x80 && kind.has(code, Unicode.DECIMAL) ? '0' + Unicode.decimalValue(code) : code);
                end = space ? end : out.length();
            }
        }
        return out.substring(0, end);
    }

    /** The value of a normalized literal, or null if it is not one. In base 0 its prefix decides. */
    static @Nullable Number parse(Vm vm, String text, int givenBase) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        int marker = text.startsWith("0", start) && start + 1 < text.length() ? text.charAt(start + 1) | 0x20 : 0;
        int marked = marker == 'b' ? 2 : marker == 'o' ? 8 : marker == 'x' ? 16 : 0;
        boolean prefixed = marked != 0 && (givenBase == 0 || givenBase == marked);
        int base = prefixed ? marked : givenBase == 0 ? 10 : givenBase;
        StringBuilder digits = new StringBuilder();
        boolean mayGroup = prefixed;
        for (int at = start + (prefixed ? 2 : 0); at < text.length(); at++) {
            int digit = digitValue(text.charAt(at));
            if (digit >= 0 && digit < base) {
                digits.append(text.charAt(at));
            } else if (text.charAt(at) != '_' || !mayGroup) {
                return null;
            }
            mayGroup = digit >= 0;
        }
        if (digits.isEmpty() || !mayGroup) {
            return null;
        }
        Number value = magnitude(vm, digits.toString(), base);
        if (givenBase == 0 && !prefixed && digits.charAt(0) == '0' && Ints.sign(value) != 0) {
            return null;
        }
        return text.startsWith("-") ? Ints.of(Ints.toBig(value).negate()) : value;
    }

    private static Number magnitude(Vm vm, String digits, int base) {
        if (digits.length() <= SMALL_DIGITS) {
            return Ints.of(Long.parseLong(digits, base));
        }
        if (Integer.bitCount(base) > 1) {
            int limit = digitLimit(vm)[0];
            if (limit > 0 && digits.length() > limit) {
                throw Errors.value(exceeds(limit) + ": value has " + digits.length() + " digits" + LIMIT_ADVICE);
            }
            chargeQuadratic(vm, digits.length());
            return Ints.of(new BigInteger(digits, base));
        }
        int width = Integer.numberOfTrailingZeros(base);
        byte[] bytes = new byte[digits.length() * width / 8 + 2];
        for (int i = 0; i < digits.length(); i++) {
            int shifted = digitValue(digits.charAt(digits.length() - 1 - i)) << (i * width % 8);
            bytes[bytes.length - 1 - i * width / 8] |= (byte) shifted;
            bytes[bytes.length - 2 - i * width / 8] |= (byte) (shifted >> 8);
        }
        return Ints.of(new BigInteger(1, bytes));
    }
}
