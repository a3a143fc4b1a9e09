package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.Comparison;

/** Identity, membership and the rich comparisons. */
public final class Comparisons {
    private static final int NOT_PLAIN = Integer.MIN_VALUE;
    private static final int PLAIN_NESTING = 2;
    private static final int PLAIN_LENGTH = 8;

    private Comparisons() {}

    /** {@code a is b}. Numbers are unboxed at will, so equal ones are identical; so are equal plain strings. */
    public static boolean identical(Object a, Object b) {
        if (a == b) {
            return true;
        }
        if (a instanceof PyObject) {
            return a instanceof PyStr x
                    && b instanceof PyStr y
                    && x.type() == PyStr.TYPE
                    && y.type() == PyStr.TYPE
                    && x.value().equals(y.value());
        }
        if (a instanceof Double x) {
            return b instanceof Double y && Double.doubleToLongBits(x) == Double.doubleToLongBits(y);
        }
        if (a instanceof Boolean x) {
            return x.equals(b);
        }
        return b instanceof Number && !(b instanceof Double) && Numbers.order(a, b) == 0;
    }

    static boolean equal(Vm vm, Object a, Object b) {
        if (a == b) {
            return true;
        }
        if (a instanceof Integer x && b instanceof Integer y) {
            return x.intValue() == y.intValue();
        }
        if (a instanceof PyStr x && b instanceof PyStr y && x.type() == PyStr.TYPE && y.type() == PyStr.TYPE) {
            return x.value().equals(y.value());
        }
        return (a instanceof Double && identical(a, b)) || holds(vm, Comparison.EQUAL, a, b);
    }

    static boolean less(Vm vm, Object a, Object b) {
        if (a instanceof Integer x && b instanceof Integer y) {
            return x < y;
        }
        if (a instanceof PyTuple x && b instanceof PyTuple y && x.differsInFirstInt(y)) {
            return x.first < y.first;
        }
        return holds(vm, Comparison.LESS, a, b);
    }

    /** Whether two values are seen to be equal without any hook. False leaves the question open. */
    static boolean isPlainlyEqual(Object a, Object b) {
        if (a instanceof PyTuple x && b instanceof PyTuple y && x.isPlace() && y.isPlace()) {
            return x.first == y.first && x.second == y.second;
        }
        return (a instanceof PyStr x && b instanceof PyStr y)
                ? !x.shape.isHeap && !y.shape.isHeap && x.value().equals(y.value())
                : plainOrder(a, b, PLAIN_NESTING) == 0;
    }

    /** The truth of a rich comparison. */
    public static boolean holds(Vm vm, Comparison comparison, Object a, Object b) {
        int order = plainOrder(a, b, PLAIN_NESTING);
        return order == NOT_PLAIN ? vm.truth(rich(vm, comparison, a, b)) : comparison.holds(order);
    }

    /** The order of small ints, floats, strs and short tuples of them, which needs no hooks: most keys are such. */
    private static int plainOrder(Object a, Object b, int nesting) {
        if (a instanceof Integer x) {
            return b instanceof Integer y ? Integer.compare(x, y) : NOT_PLAIN;
        }
        if (a instanceof PyTuple x && b instanceof PyTuple y) {
            if (x.differsInFirstInt(y)) {
                return x.first < y.first ? -1 : 1;
            }
            if (x.isPlace() && y.isPlace()) {
                return Integer.compare(x.second, y.second);
            }
            if (nesting == 0 || x.shape.isHeap || y.shape.isHeap || x.size() > PLAIN_LENGTH) {
                return NOT_PLAIN;
            }
            for (int i = 0; i < x.size() && i < y.size(); i++) {
                Object mine = x.get(i);
                Object theirs = y.get(i);
                int order = mine instanceof Integer p && theirs instanceof Integer q
                        ? Integer.compare(p, q)
                        : plainOrder(mine, theirs, nesting - 1);
                if (order != 0) {
                    return order;
                }
            }
            return x.size() - y.size();
        }
        if (a instanceof PyStr x) {
            return b instanceof PyStr y && !x.shape.isHeap && !y.shape.isHeap ? x.order(y) : NOT_PLAIN;
        }
        return a instanceof Double x && b instanceof Double y
                ? (x < y ? -1 : x > y ? 1 : x <= y ? 0 : NOT_PLAIN)
                : NOT_PLAIN;
    }

    public static Object compare(Vm vm, Comparison comparison, Object a, Object b) {
        return switch (comparison) {
            case IS -> identical(a, b);
            case IS_NOT -> !identical(a, b);
            case IN -> vm.contains(b, a);
            case NOT_IN -> !vm.contains(b, a);
            default -> rich(vm, comparison, a, b);
        };
    }

    private static Object rich(Vm vm, Comparison comparison, Object a, Object b) {
        if (!(a instanceof PyObject) && !(b instanceof PyObject)) {
            return Numbers.compare(comparison, a, b);
        }
        PyType left = PyType.of(a);
        PyType right = PyType.of(b);
        if (comparison.isEquality() && left.has(PyType.EQUAL_BY_IDENTITY) && right.has(PyType.EQUAL_BY_IDENTITY)) {
            return (a == b) == (comparison == Comparison.EQUAL);
        }
        if (left == PyStr.TYPE && right == left) {
            return comparison.holds(((PyStr) a).order((PyStr) b));
        }
        vm.enter();
        try {
            return left == right && a instanceof PySequence sequence && !left.isHeap()
                    ? sequence.compare(vm, comparison, (PySequence) b)
                    : dispatch(vm, comparison, a, b, left != right && right.isSubtypeOf(left));
        } finally {
            vm.leave();
        }
    }

    private static Object dispatch(Vm vm, Comparison comparison, Object a, Object b, boolean rightFirst) {
        Object result = rightFirst ? Operators.attempt(vm, comparison.swapped().hook, b, a) : Py.NOT_IMPLEMENTED;
        if (result == Py.NOT_IMPLEMENTED) {
            result = Operators.attempt(vm, comparison.hook, a, b);
        }
        if (result == Py.NOT_IMPLEMENTED && !rightFirst) {
            result = Operators.attempt(vm, comparison.swapped().hook, b, a);
        }
        if (result != Py.NOT_IMPLEMENTED) {
            return result;
        }
        if (comparison.isEquality()) {
            return (a == b) == (comparison == Comparison.EQUAL);
        }
        throw Errors.type("'" + comparison.symbol + "' not supported between instances of '" + Py.typeName(a)
                + "' and '" + Py.typeName(b) + "'");
    }
}
