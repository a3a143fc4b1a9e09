package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Makes the values that a {@link CopyWriter} wrote. */
final class CopyReader {
    /** An object that Python has made, and has yet to fill. */
    private record Shell(Object object) {}

    private final Vm vm;
    private final BinaryReader in;
    private final Object make;
    private final Object fill;
    private final List<Object> objects = new ArrayList<>();
    private final ArrayDeque<Object> unfilled = new ArrayDeque<>();

    /** The two functions take the items of the two tuples that the writer's {@code reduce} gave. */
    CopyReader(Vm vm, BinaryReader in, Object make, Object fill) {
        this.vm = vm;
        this.in = in;
        this.make = make;
        this.fill = fill;
    }

    /** For values of the built-in kinds alone. */
    CopyReader(Vm vm, BinaryReader in) {
        this(vm, in, Py.NONE, Py.NONE);
    }

    Object read() {
        objects.clear();
        try {
            Object root = value();
            while (!unfilled.isEmpty()) {
                fill(unfilled.remove());
            }
            return root;
        } catch (FormatException e) {
            throw Errors.value(String.valueOf(e.getMessage()));
        }
    }

    private void fill(Object empty) {
        if (empty instanceof Shell shell) {
            vm.call(fill, Py.prepend(shell.object(), items()));
            return;
        }
        for (int left = in.length(); left > 0; left--) {
            if (empty instanceof PyList list) {
                list.add(value());
            } else if (empty instanceof PyDict dict) {
                dict.put(vm, value(), value());
            } else {
                ((PySet) empty).add(vm, value());
            }
        }
    }

    private Object value() {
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
                case 't' -> remember(PyTuple.of(items()));
                case 'b' -> remember(PyBytes.of(in.bytes()));
                case 'v' -> remember(new Vec2(in.number(), in.number()));
                case 'z' -> {
                    PySet frozen = new PySet(PySet.FROZEN_TYPE);
                    fill(frozen);
                    yield remember(frozen);
                }
                case 'l', 'd', 's' -> {
                    Object empty = tag == 'l' ? new PyList() : tag == 'd' ? new PyDict() : new PySet(PySet.TYPE);
                    unfilled.add(empty);
                    yield remember(empty);
                }
                case 'o', 'h', 'O' -> {
                    Object made = remember(vm.call(make, items()));
                    if (tag == 'h') {
                        fill(new Shell(made));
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

    private Object[] items() {
        Object[] items = new Object[in.length()];
        for (int i = 0; i < items.length; i++) {
            items[i] = value();
        }
        return items;
    }

    private Object remember(Object object) {
        objects.add(object);
        return object;
    }
}
