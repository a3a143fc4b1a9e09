package dev.pitelier.vm.object;

import dev.pitelier.vm.numeric.Binary64;
import java.math.BigInteger;

/** {@code hash()}. Numbers and tuples hash as in CPython, so that sets of them iterate in the same order. */
public final class Hashes {
    static final long NONE = 0xfca86420L;

    /** Numbers hash modulo the prime 2^61 - 1, which makes equal ints and floats agree. */
    private static final int BITS = 61;

    private static final long MODULUS = (1L << BITS) - 1;
    private static final long INFINITY = 314_159;

    // The xxHash64 primes.
    private static final long PRIME_1 = 0x9e3779b185ebca87L;
    private static final long PRIME_2 = 0xc2b2ae3d27d4eb4fL;
    private static final long PRIME_5 = 0x27d4eb2f165667c5L;

    private Hashes() {}

    static long of(Vm vm, Object value) {
        if (value instanceof Integer small) {
            return ofSmall(small);
        }
        if (!(value instanceof PyObject object)) {
            return ofNumber(value);
        }
        if (!object.shape.isHeap) {
            if (value instanceof PyStr text) {
                return text.hash();
            }
            if (value instanceof PyTuple tuple) {
                return ofTuple(vm, tuple);
            }
        }
        PyType type = object.type();
        if (type.has(PyType.HASHED_BY_IDENTITY)) {
            return ofIdentity(vm, value);
        }
        Object hook = type.lookup("__hash__");
        if (hook == null || hook == Py.NONE) {
            throw Errors.type("unhashable type: '" + type.name() + "'");
        }
        Object result = PyNumber.unwrap(vm.callHook(hook, value));
        if (!Ints.isInt(result)) {
            throw Errors.type("__hash__ method should return an integer");
        }
        return result instanceof BigInteger big && big.bitLength() < Long.SIZE ? big.longValue() : ofNumber(result);
    }

    static long ofIdentity(Vm vm, Object value) {
        return vm.identities.of(value) >> 4;
    }

    /** The hash of a str with these characters. */
    public static int ofText(String text) {
        int hash = text.hashCode();
        return hash == -1 ? -2 : hash;
    }

    /** The hash of a plain int, bool or float. */
    public static long ofNumber(Object number) {
        long hash;
        if (number instanceof Double real) {
            hash = ofFloat(real);
        } else if (number instanceof BigInteger big) {
            hash = big.remainder(BigInteger.valueOf(MODULUS)).longValue();
        } else {
            hash = Ints.smallValue(number) % MODULUS;
        }
        return hash == -1 ? -2 : hash;
    }

    private static long ofFloat(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? 0 : value > 0 ? INFINITY : -INFINITY;
        }
        // Multiplying by a power of two modulo 2^61 - 1 is a rotation of 61 bits.
        long mantissa = Binary64.significand(value);
        int turn = Math.floorMod(Binary64.unitExponent(value), BITS);
        long hash = ((mantissa << turn) & MODULUS) | (mantissa >>> (BITS - turn));
        return value < 0 ? -hash : hash;
    }

    static long ofTuple(Vm vm, PyTuple tuple) {
        if (tuple.knownHash != 0) {
            return tuple.knownHash;
        }
        if (tuple.isPlace()) {
            tuple.knownHash = finish(mix(mix(PRIME_5, ofSmall(tuple.first)), ofSmall(tuple.second)), 2);
            return tuple.knownHash;
        }
        long hash = PRIME_5;
        boolean onlyInts = tuple.size() > 0;
        vm.charge(tuple.size() >> 2);
        for (int i = 0; i < tuple.size(); i++) {
            Object item = tuple.get(i);
            onlyInts &= item instanceof Integer;
            hash = mix(hash, item instanceof Integer small ? ofSmall(small) : ofItem(vm, item));
        }
        hash = finish(hash, tuple.size());
        if (onlyInts) {
            tuple.knownHash = hash;
        }
        return hash;
    }

    private static long mix(long hash, long part) {
        return Long.rotateLeft(hash + part * PRIME_2, 31) * PRIME_1;
    }

    private static long finish(long mixed, int size) {
        long hash = mixed + (size ^ PRIME_5 ^ 3_527_539L);
        return hash == -1 ? 1_546_275_796L : hash;
    }

    private static int ofSmall(int value) {
        return value == -1 ? -2 : value;
    }

    private static long ofItem(Vm vm, Object item) {
        vm.enter();
        try {
            return of(vm, item);
        } finally {
            vm.leave();
        }
    }
}
