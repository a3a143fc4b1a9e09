package dev.pitelier.vm.library;

import dev.pitelier.vm.numeric.MersenneTwister;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** {@code _random.Random}: the bits under {@code random.py}. */
final class RandomSource extends PyObject {
    static final PyType TYPE = PyType.define("_random.Random", RandomSource::declare);

    private final MersenneTwister twister = new MersenneTwister(BigInteger.ZERO);

    private RandomSource(PyType type) {
        super(type);
    }

    private static void declare(TypeBuilder<RandomSource> t) {
        t.allocator(RandomSource::new);
        t.def0("random", (vm, self) -> self.twister.nextDouble());
        t.def1("getrandbits", (vm, self, count) -> self.bits(vm, vm.toInt(count)));
        t.def1("_below", (vm, self, limit) -> self.below(vm, vm.index(limit)));
        t.action1("seed", (vm, self, seed) -> {
            BigInteger number = seed == Py.NONE ? freshSeed(vm) : Ints.toBig(vm.index(seed));
            vm.charge(MersenneTwister.WORDS / 4 + (number.bitLength() >> 6));
            self.twister.seed(number);
        });
        t.def0("getstate", (vm, self) -> {
            vm.charge(MersenneTwister.WORDS / 4);
            List<Object> words = new ArrayList<>();
            for (int word : self.twister.state()) {
                words.add(Ints.of(word & 0xffffffffL));
            }
            return PyTuple.copyOf(words);
        });
        t.action1("setstate", (vm, self, state) -> self.restore(vm, state));
    }

    /** The run's seed the first time, and then others that follow from it. */
    private static BigInteger freshSeed(Vm vm) {
        int[] taken = vm.state(RandomSource.class, () -> new int[1]);
        return BigInteger.valueOf(taken[0]++)
                .shiftLeft(Long.SIZE)
                .add(BigInteger.valueOf(vm.host.seed()).abs());
    }

    private Number bits(Vm vm, int count) {
        if (count < 0) {
            throw Errors.value("number of bits must be non-negative");
        }
        if (count > 0 && count < Integer.SIZE) {
            return twister.nextInt() >>> (Integer.SIZE - count);
        }
        vm.charge(Limits.checkSize(count / Byte.SIZE) >> 3);
        return Ints.of(twister.nextBits(count));
    }

    private Number below(Vm vm, Number limit) {
        if (Ints.sign(limit) <= 0) {
            throw Errors.value("the limit must be positive");
        }
        int count = limit instanceof Integer small
                ? Integer.SIZE - Integer.numberOfLeadingZeros(small)
                : Ints.toBig(limit).bitLength();
        while (true) {
            // A state of all zeros or the like, set by hand, may never give a number that fits.
            vm.charge(1);
            Number drawn = bits(vm, count);
            if (vm.less(drawn, limit)) {
                return drawn;
            }
        }
    }

    private void restore(Vm vm, Object state) {
        if (!(state instanceof PyTuple tuple)) {
            throw Errors.type("state vector must be a tuple");
        }
        if (tuple.size() != MersenneTwister.WORDS + 1) {
            throw Errors.value("state vector is the wrong size");
        }
        vm.charge(MersenneTwister.WORDS / 4);
        int[] words = new int[tuple.size()];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) Ints.toLong(vm.index(tuple.get(i)));
        }
        if (words[MersenneTwister.WORDS] < 0 || words[MersenneTwister.WORDS] > MersenneTwister.WORDS) {
            throw Errors.value("invalid state");
        }
        twister.restore(words);
    }
}
