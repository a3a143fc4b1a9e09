package dev.pitelier.vm.numeric;

import java.math.BigInteger;

/**
 * The decimal digits of a finite magnitude, which is 0.{@code text} * 10^{@code point}. The text has no zero at either
 * end, so zero has none at all, and its point is 1.
 */
public final class Digits {
    private static final Digits ZERO = new Digits("", 1);

    /** No double has a non-zero digit further than this after the point, or after its first digit. */
    private static final int MOST_DIGITS = 1100;

    /** 10^22 is the largest power of ten that a double holds exactly. */
    private static final int EXACT_POWERS = 22;

    private static final double[] POWERS = new double[EXACT_POWERS + 1];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = POWERS[i - 1] * 10;
        }
    }

    public final String text;
    public final int point;

    private Digits(String text, int point) {
        this.text = text;
        this.point = point;
    }

    /** The fewest digits that read back as |x|; of several, the nearest. */
    static Digits shortest(double x) {
        double magnitude = Math.abs(x);
        if (magnitude == 0) {
            return ZERO;
        }
        int below = decimalExponentOrOneLess(magnitude);
        int places = 13 - below;
        if (places >= 0 && places <= EXACT_POWERS) {
            // Two decimals of at most 15 digits never share a double, so one that reads back is the answer.
            double scaled = PortableMath.rint(magnitude * POWERS[places]);
            if (scaled / POWERS[places] == magnitude) {
                return of(Long.toString((long) scaled), places);
            }
        }
        return searchInterval(magnitude, 16 - below);
    }

    /** |x| rounded to a number of places after the point, which may be negative; ties to even. */
    public static Digits toPlaces(double x, int places) {
        double magnitude = Math.abs(x);
        if (places >= 0 && places <= EXACT_POWERS) {
            double scaled = magnitude * POWERS[places];
            double nearest = PortableMath.rint(scaled);
            if (scaled < 0x1p51 && Math.abs(scaled - nearest) != 0.5) {
                return of(Long.toString((long) nearest), places);
            }
        }
        int kept = Math.max(-MOST_DIGITS, Math.min(MOST_DIGITS, places));
        BigInteger[] halves = divide(Binary64.significand(magnitude), Binary64.unitExponent(magnitude) + 1, kept);
        BigInteger whole = halves[0].shiftRight(1);
        boolean up = halves[0].testBit(0) && (halves[1].signum() != 0 || whole.testBit(0));
        return of((up ? whole.add(BigInteger.ONE) : whole).toString(), kept);
    }

    /** |x| rounded to a number of significant digits; ties to even. */
    public static Digits significant(double x, int count) {
        if (x == 0) {
            return ZERO;
        }
        int below = decimalExponentOrOneLess(x);
        int places = Math.min(count, MOST_DIGITS) - below - 1;
        Digits digits = toPlaces(x, places);
        return digits.point > below + 1 ? toPlaces(x, places - 1) : digits;
    }

    /** The digit at an index of the text, and 0 outside it. */
    char at(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '0';
    }

    /** The nearest double. */
    double toDouble() {
        int exponent = point - text.length();
        if (text.isEmpty() || point < -330) {
            return 0;
        }
        if (point > 310) {
            return Double.POSITIVE_INFINITY;
        }
        if (text.length() <= 15 && Math.abs(exponent) <= EXACT_POWERS) {
            double whole = (double) Long.parseLong(text);
            return exponent < 0 ? whole / POWERS[-exponent] : whole * POWERS[exponent];
        }
        // Far down, all that matters is that something follows.
        String kept = text.length() > MOST_DIGITS ? text.substring(0, MOST_DIGITS) + "1" : text;
        exponent = point - kept.length();
        BigInteger whole = new BigInteger(kept);
        BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
        return exponent < 0 ? Binary64.ratio(whole, power) : Binary64.toDouble(whole.multiply(power));
    }

    /** The digits of integer / 10^places. */
    static Digits of(String integer, int places) {
        int start = 0;
        int end = integer.length();
        while (start < end && integer.charAt(start) == '0') {
            start++;
        }
        while (end > start && integer.charAt(end - 1) == '0') {
            end--;
        }
        return start == end ? ZERO : new Digits(integer.substring(start, end), integer.length() - start - places);
    }

    /** Finds the integers that read back as x at a scale of 17 or 18 digits, then drops digits while any is left. */
    private static Digits searchInterval(double x, int places) {
        long quarters = Binary64.significand(x) * 4;
        int exponent = Binary64.unitExponent(x) - 2;
        boolean endsReadBack = quarters % 8 == 0;
        boolean narrowBelow = quarters == 1L << 54 && x > Double.MIN_NORMAL;
        BigInteger[] lower = divide(quarters - (narrowBelow ? 1 : 2), exponent, places);
        BigInteger[] upper = divide(quarters + 2, exponent, places);
        BigInteger[] twice = divide(quarters, exponent + 1, places);
        long low = lower[0].longValue() + (endsReadBack && lower[1].signum() == 0 ? 0 : 1);
        long high = upper[0].longValue() - (!endsReadBack && upper[1].signum() == 0 ? 1 : 0);
        long unit = 1;
        int dropped = 0;
        while ((low + 9) / 10 <= high / 10) {
            low = (low + 9) / 10;
            high /= 10;
            unit *= 10;
            dropped++;
        }
        long nearest = twice[0].longValue() / (2 * unit);
        long rest = twice[0].longValue() % (2 * unit);
        if (rest > unit || (rest == unit && (twice[1].signum() != 0 || nearest % 2 == 1))) {
            nearest++;
        }
        return of(Long.toString(Math.max(low, Math.min(high, nearest))), places - dropped);
    }

    /** The whole part of significand * 2^twos * 10^tens, and a remainder that is zero when that is exact. */
    private static BigInteger[] divide(long significand, int twos, int tens) {
        BigInteger power = BigInteger.TEN.pow(Math.abs(tens));
        BigInteger top = BigInteger.valueOf(significand).shiftLeft(Math.max(twos, 0));
        BigInteger bottom = BigInteger.ONE.shiftLeft(Math.max(-twos, 0));
        return tens >= 0
                ? top.multiply(power).divideAndRemainder(bottom)
                : top.divideAndRemainder(bottom.multiply(power));
    }

    private static int decimalExponentOrOneLess(double x) {
        return (int) Math.floor(Binary64.exponent(x) * 0.3010299956639812);
    }
}
