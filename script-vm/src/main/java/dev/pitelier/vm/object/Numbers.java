package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.PortableMath;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Arithmetic and comparison on boxed plain numbers: ints of any size, bools and floats. */
public final class Numbers {
    /** What {@link #order} gives when an operand is NaN. */
    private static final int UNORDERED = 2;

    /** Products of 32-bit words that count as one unit of the budget. */
    private static final int WORD_PRODUCTS_PER_UNIT = 32;

    private static final int LONG_BITS = 61;

    private Numbers() {}

    /** The result, or NotImplemented if numbers of these kinds lack the operator. */
    public static Object binary(Vm vm, BinaryOperator operator, Object a, Object b) {
        if (a instanceof Double || b instanceof Double) {
            return onFloats(operator, vm.toDouble(a), vm.toDouble(b));
        }
        if (a instanceof Boolean x && b instanceof Boolean y) {
            if (operator == BinaryOperator.AND || operator == BinaryOperator.OR || operator == BinaryOperator.XOR) {
                return operator == BinaryOperator.AND ? x && y : operator == BinaryOperator.OR ? x || y : x ^ y;
            }
        }
        if (fitsLong(a) && fitsLong(b)) {
            Object result = onSmall(operator, Ints.smallValue(a), Ints.smallValue(b));
            if (result != null) {
                return result;
            }
        }
        return onBig(vm, operator, Ints.toBig(a), Ints.toBig(b));
    }

    /** Random generators and hashes that scripts write often pass 2^53, but seldom 2^61. */
    private static boolean fitsLong(Object value) {
        return value instanceof BigInteger big
                ? big.bitLength() <= LONG_BITS
                : !(value instanceof Long wide) || Ints.isUnboxed(wide);
    }

    /** The result for operands whose sum fits a long, or null to go the long way. */
    private static @Nullable Object onSmall(BinaryOperator operator, long a, long b) {

        return switch (operator) {
            case ADD -> Ints.of(a + b);
            case SUBTRACT -> Ints.of(a - b);
            case MULTIPLY -> Math.abs((double) a * (double) b) < 0x1p62 ? Ints.of(a * b) : null;
            case DIVIDE ->
                b == 0 || !Ints.isUnboxed(a) || !Ints.isUnboxed(b) ? null : Double.valueOf((double) a / (double) b);
            case FLOOR_DIVIDE -> b == 0 ? null : Ints.of(Math.floorDiv(a, b));
            case MODULO -> b == 0 ? null : Ints.of(Math.floorMod(a, b));
            case DIVMOD -> b == 0 ? null : PyTuple.of(Ints.of(Math.floorDiv(a, b)), Ints.of(Math.floorMod(a, b)));
            case AND -> Ints.of(a & b);
            case OR -> Ints.of(a | b);
            case XOR -> Ints.of(a ^ b);
            default -> null;
        };
    }

    private static Object onBig(Vm vm, BinaryOperator operator, BigInteger a, BigInteger b) {
        vm.charge((a.bitLength() + b.bitLength()) >> 9);
        return switch (operator) {
            case ADD -> Ints.of(a.add(b));
            case SUBTRACT -> Ints.of(a.subtract(b));
            case MULTIPLY -> Ints.of(multiply(vm, a, b));
            case DIVIDE -> divide(a, b);
            case FLOOR_DIVIDE ->
                divmod(vm, a, b, "integer division or modulo by zero").get(0);
            case MODULO -> divmod(vm, a, b, "integer modulo by zero").get(1);
            case DIVMOD -> divmod(vm, a, b, "integer division or modulo by zero");
            case POWER -> b.signum() < 0 ? (Object) power(Ints.toDouble(a), Ints.toDouble(b)) : power(vm, a, b);
            case SHIFT_LEFT, SHIFT_RIGHT -> shift(vm, a, b, operator == BinaryOperator.SHIFT_LEFT);
            case AND -> Ints.of(a.and(b));
            case OR -> Ints.of(a.or(b));
            case XOR -> Ints.of(a.xor(b));
            case MATRIX_MULTIPLY -> Py.NOT_IMPLEMENTED;
        };
    }

    /** Charges, before it starts, for work that grows with the product of two lengths in bits. */
    private static void chargeProduct(Vm vm, long bits, long otherBits) {
        long units = (bits >> 5) * (otherBits >> 5) / WORD_PRODUCTS_PER_UNIT;
        vm.charge((int) Math.min(units + 1, Integer.MAX_VALUE));
    }

    /** {@code a * b}, checked against the size limit and charged. */
    public static BigInteger multiply(Vm vm, BigInteger a, BigInteger b) {
        Limits.checkSize(((long) a.bitLength() + b.bitLength()) / Byte.SIZE);
        chargeProduct(vm, a.bitLength(), b.bitLength());
        return a.multiply(b);
    }

    private static double divide(BigInteger a, BigInteger b) {
        if (b.signum() == 0) {
            throw Errors.zeroDivision("division by zero");
        }
        double quotient = Binary64.ratio(a, b);
        if (Double.isInfinite(quotient)) {
            throw Errors.overflow("integer division result too large for a float");
        }
        return quotient;
    }

    private static PyTuple divmod(Vm vm, BigInteger a, BigInteger b, String ifZero) {
        if (b.signum() == 0) {
            throw Errors.zeroDivision(ifZero);
        }
        chargeProduct(vm, Math.max(0, a.bitLength() - b.bitLength()), b.bitLength());
        BigInteger[] parts = a.divideAndRemainder(b);
        return parts[1].signum() * b.signum() < 0
                ? PyTuple.of(Ints.of(parts[0].subtract(BigInteger.ONE)), Ints.of(parts[1].add(b)))
                : PyTuple.of(Ints.of(parts[0]), Ints.of(parts[1]));
    }

    private static Object shift(Vm vm, BigInteger a, BigInteger count, boolean left) {
        if (count.signum() < 0) {
            throw Errors.value("negative shift count");
        }
        int bits = Ints.clamp(count);
        if (!left || a.signum() == 0) {
            return Ints.of(a.shiftRight(Math.min(bits, a.bitLength() + 1)));
        }
        if (count.bitLength() >= Long.SIZE) {
            throw Errors.overflow("too many digits in integer");
        }
        vm.charge(Limits.checkSize(((long) a.bitLength() + bits) / Byte.SIZE) >> 6);
        return Ints.of(a.shiftLeft(bits));
    }

    private static Object power(Vm vm, BigInteger base, BigInteger exponent) {
        int magnitude = base.abs().bitLength() - 1;
        if (magnitude <= 0) {
            return exponent.signum() == 0 ? Ints.of(1) : Ints.of(exponent.testBit(0) ? base : base.abs());
        }
        Limits.checkSize((long) magnitude * Ints.clamp(exponent) / Byte.SIZE);
        if (base.signum() > 0 && base.getLowestSetBit() == magnitude) {
            return shift(vm, BigInteger.ONE, exponent.multiply(BigInteger.valueOf(magnitude)), true);
        }
        BigInteger result = BigInteger.ONE;
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = multiply(vm, result, result);
            result = exponent.testBit(bit) ? multiply(vm, result, base) : result;
        }
        return Ints.of(result);
    }

    /** {@code pow(base, exponent, modulus)}. */
    public static Object modularPower(Vm vm, BigInteger base, BigInteger exponent, BigInteger modulus) {
        if (modulus.signum() == 0) {
            throw Errors.value("pow() 3rd argument cannot be 0");
        }
        BigInteger size = modulus.abs();
        BigInteger factor = exponent.signum() < 0 ? inverse(vm, base.mod(size), size) : base.mod(size);
        BigInteger steps = exponent.abs();
        BigInteger result = BigInteger.ONE.mod(size);
        for (int bit = steps.bitLength() - 1; bit >= 0; bit--) {
            result = multiply(vm, result, result).mod(size);
            result = steps.testBit(bit) ? multiply(vm, result, factor).mod(size) : result;
        }
        return Ints.of(modulus.signum() < 0 && result.signum() != 0 ? result.add(modulus) : result);
    }

    /** The extended Euclidean algorithm. */
    private static BigInteger inverse(Vm vm, BigInteger value, BigInteger modulus) {
        BigInteger[] remainders = {modulus, value};
        BigInteger[] factors = {BigInteger.ZERO, BigInteger.ONE};
        while (remainders[1].signum() != 0) {
            BigInteger[] parts = remainders[0].divideAndRemainder(remainders[1]);
            remainders = new BigInteger[] {remainders[1], parts[1]};
            factors = new BigInteger[] {factors[1], factors[0].subtract(multiply(vm, parts[0], factors[1]))};
        }
        if (!remainders[0].equals(BigInteger.ONE)) {
            throw Errors.value("base is not invertible for the given modulus");
        }
        return factors[0].mod(modulus);
    }

    private static Object onFloats(BinaryOperator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / divisor(b, "float division by zero");
            case FLOOR_DIVIDE -> floorDivide(a, divisor(b, "float floor division by zero"));
            case MODULO -> modulo(a, divisor(b, "float modulo"));
            case DIVMOD -> PyTuple.of(floorDivide(a, divisor(b, "float divmod()")), modulo(a, b));
            case POWER -> power(a, b);
            default -> Py.NOT_IMPLEMENTED;
        };
    }

    private static double divisor(double value, String ifZero) {
        if (value == 0) {
            throw Errors.zeroDivision(ifZero);
        }
        return value;
    }

    /** Python's {@code %} for floats, where b is not zero: the result has the sign of b. */
    public static double modulo(double a, double b) {
        double rest = PortableMath.fmod(a, b);
        if (rest == 0) {
            return Math.copySign(0.0, b);
        }
        return (rest < 0) != (b < 0) ? rest + b : rest;
    }

    /** Python's {@code //} for floats, where b is not zero. */
    public static double floorDivide(double a, double b) {
        double rest = PortableMath.fmod(a, b);
        double quotient = (a - rest) / b;
        if (rest != 0 && (rest < 0) != (b < 0)) {
            quotient -= 1;
        }
        if (quotient == 0) {
            return Math.copySign(0.0, a / b);
        }
        double whole = Math.floor(quotient);
        return quotient - whole > 0.5 ? whole + 1 : whole;
    }

    /** Python's {@code **} for floats. */
    public static double power(double a, double b) {
        if (a == 1 || b == 0 || (a == -1 && Double.isInfinite(b))) {
            return 1;
        }
        boolean finite = Double.isFinite(a) && Double.isFinite(b);
        if (finite && a == 0 && b < 0) {
            throw Errors.zeroDivision("0.0 cannot be raised to a negative power");
        }
        if (finite && a < 0 && b != Math.floor(b)) {
            throw Errors.value(
                    "a negative number to a fractional power is complex, and Pitelier has no complex numbers");
        }
        double result = b == 2 ? a * a : PortableMath.pow(a, b);
        if (finite && Double.isInfinite(result)) {
            throw Errors.withArgs(Errors.OVERFLOW_ERROR, 34, PyStr.of("Numerical result out of range"));
        }
        return result;
    }

    public static boolean compare(Comparison comparison, Object a, Object b) {
        int order = order(a, b);
        return order == UNORDERED ? comparison == Comparison.NOT_EQUAL : comparison.holds(order);
    }

    /** Compares exactly, however large an int is. */
    static int order(Object a, Object b) {
        if (a instanceof Double x) {
            return b instanceof Double y ? order(x.doubleValue(), y.doubleValue()) : orderMixed(x, b);
        }
        if (b instanceof Double y) {
            return y.isNaN() ? UNORDERED : -orderMixed(y, a);
        }
        return a instanceof BigInteger || b instanceof BigInteger
                ? Ints.toBig(a).compareTo(Ints.toBig(b))
                : Long.compare(Ints.smallValue(a), Ints.smallValue(b));
    }

    private static int order(double a, double b) {
        return a < b ? -1 : a > b ? 1 : a == b ? 0 : UNORDERED;
    }

    private static int orderMixed(double a, Object b) {
        if (!Double.isFinite(a)) {
            return order(a, 0.0);
        }
        // A float that can equal a large int is whole, so truncating it loses nothing that matters.
        return b instanceof BigInteger big
                ? Ints.toBig(Ints.truncate(a)).compareTo(big)
                : order(a, (double) Ints.smallValue(b));
    }
}
