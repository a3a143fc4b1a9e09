package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.Vm;
import dev.pitelier.vm.container.PyDict;
import dev.pitelier.vm.container.PyList;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.container.PyTuple;
import dev.pitelier.vm.error.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.text.PyBytes;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Makes the value that a {@link CopyWriter} wrote. */
final class CopyReader {
    /** An object that Python has made, and has yet to fill. */
    private record Shell(Object object) {}

    private final Vm vm;
    private final byte[] bytes;
    private final Object make;
    private final Object fill;
    private final List<Object> objects = new ArrayList<>();
    private final ArrayDeque<Object> unfilled = new ArrayDeque<>();

    /** The two functions take the items of the two tuples that the writer's {@code reduce} gave. */
    CopyReader(Vm vm, byte[] bytes, Object make, Object fill) {
        this.vm = vm;
        this.bytes = bytes;
        this.make = make;
        this.fill = fill;
    }

    Object read() {
        try {
            BinaryReader in = new BinaryReader(bytes, CopyWriter.MAGIC, 1, "copy");
            Object root = value(in);
            while (!unfilled.isEmpty()) {
                fill(in, unfilled.remove());
            }
            return root;
        } catch (FormatException e) {
            throw Errors.value(String.valueOf(e.getMessage()));
        }
    }

    private void fill(BinaryReader in, Object empty) {
        if (empty instanceof Shell shell) {
            vm.call(fill, Py.prepend(shell.object(), items(in)));
            return;
        }
        for (int left = in.length(); left > 0; left--) {
            if (empty instanceof PyList list) {
                list.add(value(in));
            } else if (empty instanceof PyDict dict) {
                dict.put(vm, value(in), value(in));
            } else {
                ((PySet) empty).add(vm, value(in));
            }
        }
    }

    private Object value(BinaryReader in) {
        int tag = in.count();
        vm.enter();
        try {
            return switch (tag) {
                case 'f' -> in.number();
                case 'i' -> in.integer();
                case 'u' -> PyStr.of(in.text());
                case 'I' -> Ints.of(new BigInteger(in.text(), CopyWriter.RADIX));
                case 'T', 'F' -> tag == 'T';
                case 'n' -> Py.NONE;
                case '@' -> objects.get(in.count());
                case 't' -> remember(PyTuple.of(items(in)));
                case 'b' -> remember(PyBytes.of(in.bytes()));
                case 'v' -> remember(new Vec2(in.number(), in.number()));
                case 'z' -> {
                    PySet frozen = new PySet(PySet.FROZEN_TYPE);
                    fill(in, frozen);
                    yield remember(frozen);
                }
                case 'l', 'd', 's' -> {
                    Object empty = tag == 'l' ? new PyList() : tag == 'd' ? new PyDict() : new PySet(PySet.TYPE);
                    unfilled.add(empty);
                    yield remember(empty);
                }
                case 'o', 'h', 'O' -> {
                    Object made = remember(vm.call(make, items(in)));
                    if (tag == 'h') {
                        fill(in, new Shell(made));
                    } else if (tag == 'O') {
                        unfilled.add(new Shell(made));
                    }
                    yield made;
                }
                default -> throw in.damaged();
            };
        } finally {
            vm.leave();
        }
    }

    private Object[] items(BinaryReader in) {
        Object[] items = new Object[in.length()];
        for (int i = 0; i < items.length; i++) {
            items[i] = value(in);
        }
        return items;
    }

    private Object remember(Object object) {
        objects.add(object);
        return object;
    }
}
