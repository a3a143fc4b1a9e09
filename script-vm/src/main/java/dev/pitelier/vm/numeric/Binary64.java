package dev.pitelier.vm.numeric;

import java.math.BigInteger;

/** The parts of a double, and correctly rounded conversions between doubles and unbounded integers. */
public final class Binary64 {
    private static final int FRACTION_BITS = 52;
    private static final int BIAS = 1023;
    private static final int LOWEST_EXPONENT = -1074;
    private static final long HIDDEN_BIT = 1L << FRACTION_BITS;

    private Binary64() {}

    /** True for negative numbers and for -0.0. */
    public static boolean isNegative(double x) {
        return x < 0 || (!(x > 0) && Double.doubleToRawLongBits(x) < 0);
    }

    /** The integer m, below 2^53, for which a finite |x| is m * 2^{@link #unitExponent}. */
    public static long significand(double x) {
        long fraction = Double.doubleToRawLongBits(x) & (HIDDEN_BIT - 1);
        return biasedExponent(x) == 0 ? fraction : fraction | HIDDEN_BIT;
    }

    /** The power of two that the last bit of a finite x is worth. */
    public static int unitExponent(double x) {
        return Math.max(biasedExponent(x), 1) - BIAS - FRACTION_BITS;
    }

    /** The floor of log2 |x|, for a finite x other than zero. */
    public static int exponent(double x) {
        int biased = biasedExponent(x);
        return biased == 0 ? biasedExponent(x * 0x1p64) - BIAS - 64 : biased - BIAS;
    }

    /** x * 2^n, rounded once. */
    public static double scale(double x, int n) {
        if (n >= 1 - BIAS && n <= BIAS) {
            return x * powerOfTwo(n);
        }
        if (x == 0 || !Double.isFinite(x)) {
            return x;
        }
        int exponent = exponent(x);
        int half = exponent / 2;
        double unit = x * powerOfTwo(-half) * powerOfTwo(half - exponent);
        int target = Math.max(-1100, Math.min(1100, Math.max(-9999, Math.min(9999, n)) + exponent));
        double halfway = unit * powerOfTwo(target / 2);
        return halfway * powerOfTwo(target - target / 2);
    }

    /** The nearest double, ties to even; infinite when the value is too large. */
    public static double toDouble(BigInteger value) {
        double magnitude = round(value.abs(), 0, false);
        return value.signum() < 0 ? -magnitude : magnitude;
    }

    /** The double nearest to the exact quotient; infinite when that is too large. The denominator is not zero. */
    public static double ratio(BigInteger numerator, BigInteger denominator) {
        BigInteger top = numerator.abs();
        BigInteger bottom = denominator.abs();
        int shift = 56 - top.bitLength() + bottom.bitLength();
        BigInteger[] division = shift >= 0
                ? top.shiftLeft(shift).divideAndRemainder(bottom)
                : top.divideAndRemainder(bottom.shiftLeft(-shift));
        double magnitude = round(division[0], -shift, division[1].signum() != 0);
        return (numerator.signum() < 0) == (denominator.signum() < 0) ? magnitude : -magnitude;
    }

    /** The whole part of a finite x, exactly. */
    public static BigInteger toBigInteger(double x) {
        BigInteger significand = BigInteger.valueOf(significand(x));
        int exponent = unitExponent(x);
        BigInteger whole = exponent >= 0 ? significand.shiftLeft(exponent) : significand.shiftRight(-exponent);
        return x < 0 ? whole.negate() : whole;
    }

    /**
     * The double nearest to magnitude * 2^exponent.
     *
     * @param inexact whether the true value is a little above that; the magnitude then has more than 54 bits
     */
    public static double round(BigInteger magnitude, int exponent, boolean inexact) {
        if (magnitude.signum() == 0) {
            return 0;
        }
        int dropped = Math.max(magnitude.bitLength() - FRACTION_BITS - 1, LOWEST_EXPONENT - exponent);
        if (dropped <= 0) {
            return scale((double) magnitude.longValue(), exponent);
        }
        long kept = magnitude.shiftRight(dropped).longValue();
        if (magnitude.testBit(dropped - 1)
                && (inexact || (kept & 1) == 1 || magnitude.getLowestSetBit() < dropped - 1)) {
            kept++;
        }
        return scale((double) kept, exponent + dropped);
    }

    private static int biasedExponent(double x) {
        return (int) (Double.doubleToRawLongBits(x) >>> FRACTION_BITS) & 0x7ff;
    }

    private static double powerOfTwo(int n) {
        return Double.longBitsToDouble((long) (n + BIAS) << FRACTION_BITS);
    }
}
