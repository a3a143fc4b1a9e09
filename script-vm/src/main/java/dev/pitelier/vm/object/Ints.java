package dev.pitelier.vm.object;

import java.math.BigInteger;

/**
 * Python's int in Java: an Integer if it fits, a Long below 2^53 in magnitude, and otherwise a BigInteger. Methods that
 * take an {@code Object} take those three and Boolean.
 */
public final class Ints {
    private static final int EXACT_BITS = 53;
    private static final long LIMIT = 1L << EXACT_BITS;
    private static final int FRACTION_BITS = 52;
    private static final int LEAST_EXPONENT = -1074;

    private Ints() {}

    public static Number of(long value) {
        if ((int) value == value) {
            return Integer.valueOf((int) value);
        }
        return isUnboxed(value) ? Long.valueOf(value) : BigInteger.valueOf(value);
    }

    public static Number of(BigInteger value) {
        return value.bitLength() <= EXACT_BITS ? of(value.longValue()) : value;
    }

    /** {@code int(value)}: rounds toward zero, and raises for infinity and NaN. */
    public static Number truncate(double value) {
        if (Math.abs(value) < Slot.INT_LIMIT) {
            return of((long) value);
        }
        if (!Double.isFinite(value)) {
            throw Double.isNaN(value)
                    ? Errors.value("cannot convert float NaN to integer")
                    : Errors.overflow("cannot convert float infinity to integer");
        }
        BigInteger magnitude = BigInteger.valueOf(mantissa(value)).shiftLeft(exponent(value));
        return value < 0 ? magnitude.negate() : magnitude;
    }

    /** Whether a value is a plain int or a bool. For a subclass, {@link PyNumber#unwrap} first. */
    public static boolean isInt(Object value) {
        return value instanceof Number ? !(value instanceof Double) : value instanceof Boolean;
    }

    public static BigInteger toBig(Object value) {
        return value instanceof BigInteger big ? big : BigInteger.valueOf(smallValue(value));
    }

    /** The value as a Java int, or OverflowError. */
    public static int toInt(Object value) {
        long wide = toLong(value);
        if ((int) wide != wide) {
            throw Errors.overflow("Python int too large to convert to C int");
        }
        return (int) wide;
    }

    /** The value as a Java long, or OverflowError. */
    public static long toLong(Object value) {
        if (value instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw Errors.overflow("Python int too large to convert to C long");
        }
        return smallValue(value);
    }

    /** The nearest Java int whose negation is also one. */
    public static int clamp(Object value) {
        long wide = value instanceof BigInteger big && big.bitLength() >= Long.SIZE
                ? big.signum() * LIMIT
                : smallValue(value);
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, wide));
    }

    public static int sign(Object value) {
        return value instanceof BigInteger big ? big.signum() : Long.signum(smallValue(value));
    }

    /** The nearest float, or OverflowError. */
    public static double toDouble(Object value) {
        if (!(value instanceof BigInteger big)) {
            return (double) smallValue(value);
        }
        double result = ratio(big, BigInteger.ONE);
        if (Double.isInfinite(result)) {
            throw Errors.overflow("int too large to convert to float");
        }
        return result;
    }

    /** The float nearest to a quotient whose denominator is not zero, rounded once. Infinite if it is too large. */
    public static double ratio(BigInteger numerator, BigInteger denominator) {
        double sign = (numerator.signum() < 0) != (denominator.signum() < 0) ? -1 : 1;
        BigInteger top = numerator.abs();
        BigInteger bottom = denominator.abs();
        int magnitude = top.bitLength() - bottom.bitLength();
        if (top.signum() == 0 || magnitude < LEAST_EXPONENT - 2 || magnitude > Double.MAX_EXPONENT + 1) {
            return sign * (magnitude > 0 ? Double.POSITIVE_INFINITY : 0);
        }
        // Divide to two or three bits more than fit, then round those away by hand, to even.
        int shift = Math.max(magnitude - EXACT_BITS, LEAST_EXPONENT) - 2;
        BigInteger[] parts = shift >= 0
                ? top.divideAndRemainder(bottom.shiftLeft(shift))
                : top.shiftLeft(-shift).divideAndRemainder(bottom);
        long quotient = parts[0].longValue() | (parts[1].signum() == 0 ? 0 : 1);
        int extra = Math.max(2, parts[0].bitLength() - EXACT_BITS);
        long kept = quotient >> extra;
        long dropped = quotient - (kept << extra);
        long half = 1L << (extra - 1);
        kept += dropped > half || (dropped == half && (kept & 1) == 1) ? 1 : 0;
        long field = (long) shift + extra - LEAST_EXPONENT;
        long bits = (field << FRACTION_BITS) + kept;
        boolean overflows = field + (kept >> FRACTION_BITS) >= 0x7ff;
        return sign * (overflows ? Double.POSITIVE_INFINITY : Double.longBitsToDouble(bits));
    }

    static boolean isUnboxed(long value) {
        return value > -LIMIT && value < LIMIT;
    }

    /** The value of an int that fits a long. */
    static long smallValue(Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : ((Number) value).longValue();
    }

    /** With {@link #exponent}, a finite float's magnitude is mantissa × 2^exponent. */
    static long mantissa(double value) {
        long bits = Double.doubleToLongBits(value);
        long fraction = bits & ((1L << FRACTION_BITS) - 1);
        return ((bits >>> FRACTION_BITS) & 0x7ff) == 0 ? fraction : fraction | (1L << FRACTION_BITS);
    }

    static int exponent(double value) {
        return Math.max(1, (int) (Double.doubleToLongBits(value) >>> FRACTION_BITS) & 0x7ff) - 1 + LEAST_EXPONENT;
    }
}
