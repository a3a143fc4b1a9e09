package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.BinaryOperator;

/** Dispatches arithmetic operators to hooks, in Python's order. */
public final class Operators {
    private Operators() {}

    public static Object binary(Vm vm, BinaryOperator operator, Object a, Object b, boolean inPlace) {
        Object result = Py.NOT_IMPLEMENTED;
        if (!(a instanceof PyObject) && !(b instanceof PyObject)) {
            result = Numbers.binary(vm, operator, a, b);
        } else if (operator == BinaryOperator.ADD && PyType.of(a) == PyStr.TYPE && PyType.of(b) == PyStr.TYPE) {
            return ((PyStr) a).concat(vm, (PyStr) b);
        } else {
            if (inPlace) {
                result = attempt(vm, operator.inPlaceHook, a, b);
            }
            if (result == Py.NOT_IMPLEMENTED) {
                result = dispatch(vm, operator, a, b);
            }
        }
        if (result == Py.NOT_IMPLEMENTED) {
            throw Errors.type(refusal(operator, a, b, inPlace));
        }
        return result;
    }

    /** The rest of {@link #binary}, after the left operand's hook has declined. */
    public static Object reflected(Vm vm, BinaryOperator operator, Object a, Object b, boolean inPlace) {
        Object result = PyType.of(a) == PyType.of(b) ? Py.NOT_IMPLEMENTED : attempt(vm, operator.reflectedHook, b, a);
        if (result == Py.NOT_IMPLEMENTED) {
            throw Errors.type(refusal(operator, a, b, inPlace));
        }
        return result;
    }

    /** Applies {@code __neg__} or the like. {@code what} is the operator as the message names it. */
    public static Object unary(Vm vm, String hook, String what, Object operand) {
        Object result = Hooks.tryCall(vm, operand, hook);
        if (result == null) {
            throw Errors.type("bad operand type for " + what + ": '" + Py.typeName(operand) + "'");
        }
        return result;
    }

    static Object attempt(Vm vm, String hook, Object self, Object other) {
        Object result = Hooks.tryCall(vm, self, hook, other);
        return result == null ? Py.NOT_IMPLEMENTED : result;
    }

    private static Object dispatch(Vm vm, BinaryOperator operator, Object a, Object b) {
        PyType left = PyType.of(a);
        PyType right = PyType.of(b);
        String reflected = operator.reflectedHook;
        boolean rightFirst =
                left != right && right.isSubtypeOf(left) && right.lookup(reflected) != left.lookup(reflected);
        Object result = rightFirst ? attempt(vm, reflected, b, a) : Py.NOT_IMPLEMENTED;
        if (result == Py.NOT_IMPLEMENTED) {
            result = attempt(vm, operator.hook, a, b);
        }
        if (result == Py.NOT_IMPLEMENTED && left != right && !rightFirst) {
            result = attempt(vm, reflected, b, a);
        }
        return result;
    }

    private static String refusal(BinaryOperator operator, Object a, Object b, boolean inPlace) {
        if (operator == BinaryOperator.ADD && isSequence(a)) {
            String name = PyType.of(a).nativeBase().name();
            return "can only concatenate " + name + " (not \"" + Py.typeName(b) + "\") to " + name;
        }
        if (operator == BinaryOperator.MULTIPLY && (isSequence(a) || isSequence(b))) {
            return "can't multiply sequence by non-int of type '" + Py.typeName(isSequence(a) ? b : a) + "'";
        }
        String symbol =
                inPlace ? operator.symbol + "=" : operator == BinaryOperator.POWER ? "** or pow()" : operator.symbol;
        return "unsupported operand type(s) for " + symbol + ": '" + Py.typeName(a) + "' and '" + Py.typeName(b) + "'";
    }

    private static boolean isSequence(Object value) {
        return value instanceof PySequence || value instanceof PyStr;
    }
}
