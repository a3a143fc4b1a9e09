package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Comparisons;
import dev.pitelier.vm.object.Numbers;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;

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

    /** Gives the op to run next, which is a hook's first if that is a Python function. */
    static Op binary(Interpreter interpreter, Op op) {
        interpreter.budget.fuel--;
        Object left = op.b.get();
        boolean inPlace = op.position != 0;
        Object result = null;
        if (left instanceof PyObject object) {
            if (object.shape.isHeap
                    && hook(interpreter, op, object) instanceof PyFunction hook
                    && !mayGoFirst(op.c, object.type())) {
                interpreter.budget.charge(1);
                return interpreter.push(hook, op.operands, 0, Frame.OPERATOR).at;
            }
            result = object.arithmetic(op.operator, op.c, inPlace);
        }
        op.a.set(result != null ? result : Operators.binary(interpreter.vm, op.operator, left, op.c.get(), inPlace));
        return op.next;
    }

    /** The Python function that is the first hook to try on the left operand, or None. */
    private static Object hook(Interpreter interpreter, Op op, PyObject left) {
        if (op.shape != left.shape) {
            PyType type = left.type();
            interpreter.remember(op);
            op.shape = left.shape;
            op.setList(op.b, op.c);
            op.member = Py.NONE;
            if ((op.position == 0 || type.lookup(op.operator.inPlaceHook) == null)
                    && type.lookup(op.operator.hook) instanceof PyFunction function) {
                function.routine.link(interpreter.vm);
                op.member = function.routine.simpleArity == 2 ? function : Py.NONE;
            }
        }
        return op.member;
    }

    /** A right operand of a subclass may have the first turn. */
    private static boolean mayGoFirst(Slot right, PyType left) {
        return right.tag == Slot.REFERENCE
                && right.ref instanceof PyObject object
                && object.type() != left
                && object.type().isSubtypeOf(left);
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
            Object container = op.c.get();
            boolean found = (container instanceof PySet set && !set.shape.isHeap)
                    ? set.contains(vm, op.b.get())
                    : vm.contains(container, op.b.get());
            return found == (comparison == Comparison.IN);
        }
        Object x = op.b.get();
        Object y = op.c.get();
        if (comparison == Comparison.IS) {
            return Comparisons.identical(x, y);
        }
        return Comparisons.holds(vm, comparison, x, y);
    }

    /** Compares two unboxed numbers, if that is what the op of a rich comparison has, and says whether it did. */
    static boolean compareUnboxed(Op op) {
        double x = op.b.number;
        double y = op.c.number;
        if ((op.b.tag | op.c.tag) > Slot.FLOAT || !(x < y || x >= y)) {
            return false;
        }
        op.a.setReference(op.comparison.holds(x < y ? -1 : x == y ? 0 : 1) ? Boolean.TRUE : Boolean.FALSE);
        return true;
    }
}
