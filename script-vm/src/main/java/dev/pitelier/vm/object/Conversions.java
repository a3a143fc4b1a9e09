package dev.pitelier.vm.object;

import java.math.BigInteger;

/** Turns any value into a truth, a text or a number, through its hooks. */
public final class Conversions {
    private Conversions() {}

    static boolean truth(Vm vm, Object value) {
        if (value == Py.NONE) {
            return false;
        }
        if (value instanceof Number number) {
            return value instanceof BigInteger big ? big.signum() != 0 : number.doubleValue() != 0;
        }
        PyType type = PyType.of(value);
        if (value instanceof PySequence sequence && !type.isHeap()) {
            return sequence.size() > 0;
        }
        if (type.has(PyType.ALWAYS_TRUE)) {
            return true;
        }
        Object answer = Hooks.tryCall(vm, value, "__bool__");
        if (answer == null) {
            return type.lookup("__len__") == null || vm.length(value) > 0;
        }
        if (answer instanceof Boolean flag) {
            return flag;
        }
        throw Errors.type("__bool__ should return bool, returned " + Py.typeName(answer));
    }

    static String repr(Vm vm, Object value) {
        return value instanceof Integer
                ? value.toString()
                : text(vm, value, "__repr__").value();
    }

    static String str(Vm vm, Object value) {
        if (value instanceof PyStr text && text.type() == PyStr.TYPE) {
            return text.value();
        }
        return value instanceof Integer
                ? value.toString()
                : text(vm, value, "__str__").value();
    }

    /** The result of {@code __repr__} or {@code __str__}, which may be of a subclass of str. */
    public static PyStr text(Vm vm, Object value, String hook) {
        vm.enter();
        try {
            Object result = Hooks.require(vm, value, hook, "has no text");
            if (result instanceof PyStr text) {
                return text;
            }
            throw Errors.type(hook + " returned non-string (type " + Py.typeName(result) + ")");
        } finally {
            vm.leave();
        }
    }

    static String format(Vm vm, Object value, String spec) {
        if (spec.isEmpty() && (value instanceof Number || PyType.of(value) == PyStr.TYPE || hasPlainFormat(value))) {
            return str(vm, value);
        }
        Object result = Hooks.require(vm, value, "__format__", "cannot be formatted", PyStr.of(spec));
        if (result instanceof PyStr text) {
            return text.value();
        }
        throw Errors.type("__format__ must return a str, not " + Py.typeName(result));
    }

    /** The native hooks of int and float see only the plain number, and so would miss a subclass's {@code __str__}. */
    private static boolean hasPlainFormat(Object value) {
        return value instanceof PyNumber number && number.type().lookup("__format__") instanceof NativeFunction;
    }

    /** Whether {@link Vm#index} takes a value. */
    public static boolean isIndex(Object value) {
        return Ints.isInt(value) || PyType.of(value).lookup("__index__") != null;
    }

    static Number index(Vm vm, Object value) {
        if (value instanceof Integer small) {
            return small;
        }
        Object plain = PyNumber.unwrap(value);
        if (!Ints.isInt(plain)) {
            plain = PyNumber.unwrap(Hooks.require(vm, value, "__index__", "cannot be interpreted as an integer"));
            if (!Ints.isInt(plain)) {
                throw Errors.type("__index__ returned non-int (type " + Py.typeName(plain) + ")");
            }
        }
        return plain instanceof Boolean flag ? Integer.valueOf(flag ? 1 : 0) : (Number) plain;
    }

    static double toDouble(Vm vm, Object value) {
        if (Ints.isInt(value)) {
            return Ints.toDouble(value);
        }
        if (PyNumber.unwrap(value) instanceof Double real) {
            return real;
        }
        Object result = Hooks.tryCall(vm, value, "__float__");
        if (result == null) {
            if (isIndex(value)) {
                return Ints.toDouble(index(vm, value));
            }
            throw Errors.type("must be real number, not " + Py.typeName(value));
        }
        if (PyNumber.unwrap(result) instanceof Double real) {
            return real;
        }
        throw Errors.type(Py.typeName(value) + ".__float__ returned non-float (type " + Py.typeName(result) + ")");
    }
}
