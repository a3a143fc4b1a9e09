package dev.pitelier.vm.object;

import java.math.BigInteger;

/** The container protocol, and the index arithmetic that all sequences share. */
public final class Items {
    private Items() {}

    static int length(Vm vm, Object container) {
        return Ints.toInt(exactLength(vm, container));
    }

    /** {@code len()}, which for a range may pass a Java int. */
    public static Number exactLength(Vm vm, Object container) {
        Object result = Hooks.tryCall(vm, container, "__len__");
        if (result == null) {
            throw Errors.type("object of type '" + Py.typeName(container) + "' has no len()");
        }
        Number length = vm.index(result);
        if (Ints.sign(length) < 0) {
            throw Errors.value("__len__() should return >= 0");
        }
        if (length instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw Errors.overflow("cannot fit 'int' into an index-sized integer");
        }
        return length;
    }

    public static Object get(Vm vm, Object container, Object key) {
        if (container instanceof PyDict dict && dict.type() == PyDict.TYPE) {
            return dict.require(vm, key);
        }
        if (container instanceof PyType type && type.type().lookup("__getitem__") == null) {
            Object hook = vm.findAttr(type, "__class_getitem__");
            if (hook == Py.NONE || (hook == null && type != PyType.TYPE)) {
                throw Errors.type("type '" + type.name() + "' is not subscriptable");
            }
            return hook == null ? new GenericAlias(type, key) : vm.call(hook, key);
        }
        return Hooks.require(vm, container, "__getitem__", "is not subscriptable", key);
    }

    public static void set(Vm vm, Object container, Object key, Object value) {
        if (container instanceof PyDict dict && dict.type() == PyDict.TYPE) {
            dict.put(vm, key, value);
        } else {
            Hooks.require(vm, container, "__setitem__", "does not support item assignment", key, value);
        }
    }

    static void delete(Vm vm, Object container, Object key) {
        Hooks.require(vm, container, "__delitem__", "doesn't support item deletion", key);
    }

    static boolean contains(Vm vm, Object container, Object item) {
        PyType type = PyType.of(container);
        if (type == PyDict.TYPE) {
            return ((PyDict) container).get(vm, item) != null;
        }
        if (type == PyStr.TYPE && item instanceof PyStr part) {
            return ((PyStr) container).contains(vm, part);
        }
        Object hook = type.lookup("__contains__");
        if (hook == Py.NONE) {
            throw Errors.type("'" + type.name() + "' object is not a container");
        }
        if (hook != null) {
            return vm.truth(vm.callHook(hook, container, item));
        }
        if (!Iteration.isIterable(container)) {
            throw Errors.type("argument of type '" + type.name() + "' is not iterable");
        }
        for (Object candidate : vm.each(container)) {
            if (vm.equal(candidate, item)) {
                return true;
            }
        }
        return false;
    }

    /** The position that an index names in a sequence, counting back if negative, or an IndexError. */
    public static int position(Vm vm, Object index, int length, String outOfRange) {
        Number exact = vm.index(index);
        if (exact instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw Errors.index("cannot fit 'int' into an index-sized integer");
        }
        int given = Ints.clamp(exact);
        int position = given < 0 ? given + length : given;
        if (position < 0 || position >= length) {
            throw Errors.index(outOfRange);
        }
        return position;
    }

    /** A slice bound as a position from 0 to the length. */
    public static int bound(Vm vm, Object index, int length) {
        int given = PySlice.clamped(vm, index);
        return given < 0 ? Math.max(0, given + length) : Math.min(given, length);
    }

    /** How often to repeat a sequence for {@code * times}, checked against the size limit and charged. */
    public static int repeatCount(Vm vm, Object times, int length) {
        Number exact = vm.index(times);
        if (exact instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw Errors.overflow("cannot fit 'int' into an index-sized integer");
        }
        int count = length == 0 ? 0 : Math.max(0, Ints.clamp(exact));
        vm.charge(Limits.checkSize((long) count * length) >> 4);
        return count;
    }
}
