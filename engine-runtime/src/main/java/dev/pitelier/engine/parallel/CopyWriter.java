package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.PyFunction;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Writes Python values for another VM of the same release; they are never stored. An object is written once and then
 * referred to by number, which keeps cycles and shared parts. The contents of a mutable one follow later, breadth
 * first, so a long chain of objects needs no deep stack.
 */
final class CopyWriter {
    static final int RADIX = 16;

    private final Vm vm;
    private final Object reduce;
    private final BinaryWriter out;
    private IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final List<Object> mutable = new ArrayList<>();
    private final ArrayDeque<Object> unfilled = new ArrayDeque<>();
    private int count;

    /** @param reduce gives, for a value of no built-in kind, a tuple to make it from and one to fill it with or None */
    CopyWriter(Vm vm, BinaryWriter out, Object reduce) {
        this.vm = vm;
        this.out = out;
        this.reduce = reduce;
    }

    /** Writes a value, which shares nothing with those before it. */
    void write(Object root) {
        if (count > 0) {
            count = 0;
            numbers = new IdentityHashMap<>();
            mutable.clear();
        }
        value(root);
        while (!unfilled.isEmpty()) {
            Object next = unfilled.remove();
            if (next instanceof PyDict dict) {
                out.count(dict.size());
                for (int i = dict.next(0); i >= 0; i = dict.next(i + 1)) {
                    value(dict.keyAt(i));
                    value(dict.valueAt(i));
                }
            } else {
                items(next);
            }
        }
    }

    /** The mutable objects that a copy of the value would hold. */
    PyList parts(Object root) {
        write(root);
        return PyList.copyOf(mutable);
    }

    /** Writes a vector that nothing else refers to, which saves numbering it. */
    void writeVector(Vec2 vector) {
        out.count('v');
        out.number(vector.x());
        out.number(vector.y());
    }

    private void value(Object value) {
        vm.charge(1);
        Limits.checkSize(out.size());
        PyType type = PyType.of(value);
        if (value instanceof Double real) {
            out.count('f');
            out.number(real);
        } else if (value instanceof Integer small) {
            out.count('i');
            out.integer(small);
        } else if (type == PyStr.TYPE) {
            out.count('u');
            out.text(((PyStr) value).value());
        } else if (value instanceof Number) {
            out.count('I');
            out.text(Ints.toBig(value).toString(RADIX));
        } else if (value instanceof Boolean flag) {
            out.count(flag ? 'T' : 'F');
        } else if (value == Py.NONE) {
            out.count('n');
        } else if (numbers.containsKey(value)) {
            out.count('@');
            out.count(numbers.get(value));
        } else {
            vm.enter();
            try {
                object(value, type);
            } finally {
                vm.leave();
            }
        }
    }

    private void object(Object value, PyType type) {
        if (type == PyTuple.TYPE || type == PySet.FROZEN_TYPE) {
            out.count(type == PyTuple.TYPE ? 't' : 'z');
            items(value);
            numbers.put(value, count++);
        } else if (type == PyBytes.TYPE) {
            out.count('b');
            out.bytes(((PyBytes) value).toArray());
            numbers.put(value, count++);
        } else if (type == Vec2.TYPE) {
            writeVector((Vec2) value);
            remember(value);
        } else if (type == PyList.TYPE || type == PyDict.TYPE || type == PySet.TYPE) {
            out.count(type == PyList.TYPE ? 'l' : type == PyDict.TYPE ? 'd' : 's');
            remember(value);
            unfilled.add(value);
        } else {
            reduced(value, type);
        }
    }

    private void reduced(Object value, PyType type) {
        PyTuple reduced = (PyTuple) vm.call(reduce, value);
        Object state = reduced.get(1);
        // An object that hashes by its fields must have them before it becomes a key.
        boolean now = type.lookup("__hash__") instanceof PyFunction;
        out.count(state == Py.NONE ? 'o' : now ? 'h' : 'O');
        items(reduced.get(0));
        if (state == Py.NONE) {
            numbers.put(value, count++);
            return;
        }
        remember(value);
        if (now) {
            items(state);
        } else {
            unfilled.add(state);
        }
    }

    private void remember(Object value) {
        numbers.put(value, count++);
        mutable.add(value);
    }

    private void items(Object container) {
        Object[] items = vm.toArray(container);
        out.count(items.length);
        for (Object item : items) {
            value(item);
        }
    }
}
