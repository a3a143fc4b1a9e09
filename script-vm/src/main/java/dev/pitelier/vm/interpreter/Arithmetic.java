package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.object.Comparisons;
import dev.pitelier.vm.object.Numbers;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Slot;

/** The operators that the dispatch loop does not do itself, on unboxed numbers where it can. */
final class Arithmetic {
    /** Below this, the floor of a rounded quotient of ints is exact, and so is the remainder. */
    private static final double EXACT_QUOTIENTS = Slot.INT_LIMIT / 2;

    private static final int WORD = 31;

    private Arithmetic() {}

    /** Applies the op's operator if that needs no boxing and cannot raise, and says whether it did. */
    static boolean unboxed(Op op) {
        int tag = op.b.tag | op.c.tag;
        double x = op.b.number;
        double y = op.c.number;
        if (tag > Slot.FLOAT) {
            return false;
        }
        BinaryOperator operator = op.operator;
        double result;
        if (operator == BinaryOperator.MODULO || operator == BinaryOperator.FLOOR_DIVIDE) {
            result = y == 0 ? Double.NaN : divide(x, y, tag, operator == BinaryOperator.MODULO);
        } else if (operator == BinaryOperator.POWER) {
            result = y == 2 && x * x < Slot.INT_LIMIT ? x * x : y == 0.5 && x > 0 ? Math.sqrt(x) : Double.NaN;
        } else {
            result = tag == Slot.INT ? bitwise(operator, x, y) : Double.NaN;
        }
        if (Double.isNaN(result)) {
            return false;
        }
        op.a.tag = tag;
        op.a.number = result;
        return true;
    }

    /** The remainder or the floored quotient, or NaN to go the long way. */
    private static double divide(double x, double y, int tag, boolean remainder) {
        if (tag == Slot.FLOAT) {
            if (remainder) {
                return x > 0 && x < y ? x : Numbers.modulo(x, y);
            }
            return Numbers.floorDivide(x, y);
        }
        if (x >= EXACT_QUOTIENTS || x <= -EXACT_QUOTIENTS || y >= EXACT_QUOTIENTS || y <= -EXACT_QUOTIENTS) {
            return Double.NaN;
        }
        double quotient = floor(x / y);
        return remainder ? x - quotient * y : quotient;
    }

    /** {@code Math.floor} calls out to JavaScript on WebAssembly, and may give -0.0. */
    static double floor(double x) {
        double whole = x < Integer.MAX_VALUE && x > Integer.MIN_VALUE ? (double) (int) x : (double) (long) x;
        return whole > x ? whole - 1 : whole;
    }

    private static double bitwise(BinaryOperator operator, double x, double y) {
        if (operator == BinaryOperator.SHIFT_LEFT || operator == BinaryOperator.SHIFT_RIGHT) {
            if (y < 0 || y >= WORD) {
                return Double.NaN;
            }
            double result = operator == BinaryOperator.SHIFT_LEFT ? x * (1 << (int) y) : floor(x / (1 << (int) y));
            return result < Slot.INT_LIMIT && result > -Slot.INT_LIMIT ? result : Double.NaN;
        }
        if (operator == BinaryOperator.MATRIX_MULTIPLY) {
            return Double.NaN;
        }
        int a = (int) x;
        int b = (int) y;
        if (a == x && b == y) {
            return operator == BinaryOperator.AND ? a & b : operator == BinaryOperator.OR ? a | b : a ^ b;
        }
        long p = (long) x;
        long q = (long) y;
        double result =
                (double) (operator == BinaryOperator.AND ? p & q : operator == BinaryOperator.OR ? p | q : p ^ q);
        return result > -Slot.INT_LIMIT ? result : Double.NaN;
    }

    static void binary(Vm vm, Op op, boolean inPlace) {
        Object left = op.b.get();
        Object result = left instanceof PyObject object ? object.arithmetic(op.operator, op.c, inPlace) : null;
        op.a.set(result != null ? result : Operators.binary(vm, op.operator, left, op.c.get(), inPlace));
    }

    static void negate(Vm vm, Op op) {
        if (op.b.tag > Slot.FLOAT) {
            op.a.set(Operators.unary(vm, "__neg__", "unary -", op.b.ref));
        } else {
            op.a.number = op.b.tag == Slot.INT && op.b.number == 0 ? 0 : op.b.number * -1;
            op.a.tag = op.b.tag;
        }
    }

    /** The truth of the op's comparison. */
    static boolean test(Vm vm, Op op) {
        Comparison comparison = op.comparison;
        if (comparison == Comparison.IN || comparison == Comparison.NOT_IN) {
            return vm.contains(op.c.get(), op.b.get()) == (comparison == Comparison.IN);
        }
        return vm.truth(Comparisons.compare(vm, comparison, op.b.get(), op.c.get()));
    }

    static Object compare(Vm vm, Op op) {
        double x = op.b.number;
        double y = op.c.number;
        if ((op.b.tag | op.c.tag) <= Slot.FLOAT && !op.comparison.hook.isEmpty() && (x < y || x >= y)) {
            return op.comparison.holds(x < y ? -1 : x > y ? 1 : 0);
        }
        return Comparisons.compare(vm, op.comparison, op.b.get(), op.c.get());
    }
}
