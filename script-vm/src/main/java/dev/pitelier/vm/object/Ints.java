package dev.pitelier.vm.object;

import dev.pitelier.vm.numeric.Binary64;
import java.math.BigInteger;

/**
 * Python's int in Java: an Integer if it fits, a Long below 2^53 in magnitude, and otherwise a BigInteger. Methods that
 * take an {@code Object} take those three and Boolean.
 */
public final class Ints {
    private static final int EXACT_BITS = 53;
    private static final long LIMIT = 1L << EXACT_BITS;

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
        return Binary64.toBigInteger(value);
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
        double result = Binary64.toDouble(big);
        if (Double.isInfinite(result)) {
            throw Errors.overflow("int too large to convert to float");
        }
        return result;
    }

    static boolean isUnboxed(long value) {
        return value > -LIMIT && value < LIMIT;
    }

    /** The value of an int that fits a long. */
    static long smallValue(Object value) {
        return value instanceof Boolean flag ? (flag ? 1 : 0) : ((Number) value).longValue();
    }
}
