package dev.pitelier.engine.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.Python;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CopyTest {
    private final Vm vm = Python.newVm(Scripting.modulesOf(Pack.builder().build()));

    @Property(tries = 300, seed = "1")
    void aCopyOfAnyGraphHasTheSameValuesAndTheSameShape(@ForAll long seed, @ForAll String text) {
        Object original = graph(new Random(seed), text);
        BinaryWriter out = new BinaryWriter();
        new CopyWriter(vm, out, Py.NONE).write(original);
        Object copy = new CopyReader(vm, new BinaryReader(out.content())).read();
        assertAlike(original, copy, new IdentityHashMap<>(), new IdentityHashMap<>());
    }

    /** Lists, dicts and tuples that hold plain values and each other, at random. */
    private Object graph(Random random, String text) {
        List<Object> pool = new ArrayList<>(List.of(
                Py.NONE,
                random.nextBoolean(),
                random.nextInt(),
                Ints.of(random.nextLong()),
                Ints.of(new BigInteger(100, random).negate()),
                Double.longBitsToDouble(random.nextLong()),
                PyStr.of(text),
                new Vec2(random.nextGaussian(), random.nextDouble())));
        for (int i = 0; i < 60; i++) {
            Object first = pool.get(random.nextInt(pool.size()));
            Object second = pool.get(random.nextInt(pool.size()));
            if (first instanceof PyList list) {
                list.add(second);
            } else if (first instanceof PyDict dict) {
                dict.put(vm, i, second);
            } else {
                pool.add(List.of(new PyList(), new PyDict(), PyTuple.of(first, second))
                        .get(random.nextInt(3)));
            }
        }
        return PyList.copyOf(pool);
    }

    private void assertAlike(
            Object original,
            Object copy,
            IdentityHashMap<Object, Object> copies,
            IdentityHashMap<Object, Object> originals) {
        assertThat(PyType.of(copy)).isSameAs(PyType.of(original));
        if (original instanceof PySequence || original instanceof PyDict || original instanceof Vec2) {
            assertThat(copy).isNotSameAs(original);
            Object earlier = copies.putIfAbsent(original, copy);
            assertThat(originals.computeIfAbsent(copy, unused -> original)).isSameAs(original);
            if (earlier != null) {
                assertThat(copy).isSameAs(earlier);
                return;
            }
            Object[] parts = vm.toArray(original);
            Object[] copied = vm.toArray(copy);
            assertThat(copied).hasSameSizeAs(parts);
            for (int i = 0; i < parts.length; i++) {
                assertAlike(parts[i], copied[i], copies, originals);
                if (original instanceof PyDict) {
                    assertAlike(vm.getItem(original, parts[i]), vm.getItem(copy, copied[i]), copies, originals);
                }
            }
        } else {
            assertThat(vm.repr(copy)).isEqualTo(vm.repr(original));
        }
    }
}
