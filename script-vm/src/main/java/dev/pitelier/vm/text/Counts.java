package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;

/** Reads arguments that are counts or widths. CPython takes any that fit 64 bits. */
public final class Counts {
    private Counts() {}

    /** The nearest Java int. */
    public static int of(Vm vm, Object value) {
        Number exact = vm.index(value);
        if (exact instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
            throw Errors.overflow("Python int too large to convert to C ssize_t");
        }
        return Ints.clamp(exact);
    }

    /** A count for which a negative number means no limit. */
    static int limit(Vm vm, Object value) {
        int count = of(vm, value);
        return count < 0 ? Integer.MAX_VALUE : count;
    }

    /** The size of something about to be made, checked against the limit and paid for. */
    static int afford(Vm vm, long size) {
        int checked = Limits.checkSize(size);
        vm.charge(checked >> 4);
        return checked;
    }
}
