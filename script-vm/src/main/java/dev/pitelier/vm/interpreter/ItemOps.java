package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Pieces;
import dev.pitelier.vm.text.Repr;

/** The ops on containers: subscripts, displays and unpacking. */
final class ItemOps {
    private ItemOps() {}

    static void load(Vm vm, Op op) {
        Object container = op.b.get();
        if (container instanceof PyDict dict && !dict.shape.isHeap) {
            op.a.set(dict.require(vm, op.c.get()));
            return;
        }
        if (op.c.tag == Slot.INT
                && container instanceof PyStr text
                && !text.shape.isHeap
                && op.c.number >= 0
                && op.c.number < text.length()) {
            op.a.setReference(PyStr.ofCodePoint(text.codePointAt((int) op.c.number)));
            return;
        }
        if (op.c.tag == Slot.INT && container instanceof PySequence sequence && !sequence.shape.isHeap) {
            double index = op.c.number < 0 ? op.c.number + sequence.size() : op.c.number;
            if (index >= 0 && index < sequence.size()) {
                op.a.set(sequence.get((int) index));
                return;
            }
        }
        if (container instanceof PyStr text && !text.shape.isHeap) {
            op.a.setReference(text.getItem(vm, op.c.get()));
            return;
        }
        op.a.set(Items.get(vm, container, op.c.get()));
    }

    static void store(Vm vm, Op op) {
        Object container = op.b.get();
        if (op.c.tag == Slot.INT && container instanceof PyList list && !list.shape.isHeap) {
            double index = op.c.number < 0 ? op.c.number + list.size() : op.c.number;
            if (index >= 0 && index < list.size()) {
                list.set((int) index, op.a.get());
                return;
            }
        }
        if (container instanceof PyDict dict && !dict.shape.isHeap) {
            dict.put(vm, op.c.get(), op.a.get());
        } else {
            Items.set(vm, container, op.c.get(), op.a.get());
        }
    }

    static PySet buildSet(Vm vm, Op op) {
        PySet set = new PySet(PySet.TYPE);
        for (Slot item : op.list) {
            set.add(vm, item.get());
        }
        return set;
    }

    static PyDict buildDict(Vm vm, Op op) {
        PyDict dict = new PyDict();
        for (int i = 0; i < op.list.length; i += 2) {
            dict.put(vm, op.list[i].get(), op.list[i + 1].get());
        }
        return dict;
    }

    static PyStr buildString(Vm vm, Op op) {
        long length = 0;
        for (Operand part = op.operands; part != null; part = part.next) {
            length += ((PyStr) part.slot.ref).value().length();
        }
        Pieces text = new Pieces(length);
        for (Operand part = op.operands; part != null; part = part.next) {
            text.add(((PyStr) part.slot.ref).value());
        }
        vm.charge((int) (length >> 6));
        return PyStr.of(text.toString());
    }

    static PyStr format(Vm vm, Op op) {
        Object value = switch (op.instruction.d()) {
            case 's' -> PyStr.of(vm.str(op.b.get()));
            case 'r' -> PyStr.of(vm.repr(op.b.get()));
            case 'a' -> PyStr.of(Repr.ascii(vm, op.b.get()));
            default -> op.b.get();
        };
        if (op.c.ref == Py.NONE && value instanceof PyStr text && !text.shape.isHeap) {
            return text;
        }
        if (op.c.ref == Py.NONE && value instanceof Integer whole) {
            return PyStr.ofInt(whole);
        }
        return PyStr.of(vm.format(value, op.c.get() instanceof PyStr spec ? spec.value() : ""));
    }

    static void extend(Vm vm, PyList list, Object iterable) {
        if (!Iteration.isIterable(iterable)) {
            throw Errors.type("Value after * must be an iterable, not " + Py.typeName(iterable));
        }
        list.extend(vm, iterable);
    }

    static void update(Vm vm, PyDict dict, Object mapping) {
        if (!dict.putAll(vm, mapping)) {
            throw Errors.type("'" + Py.typeName(mapping) + "' object is not a mapping");
        }
    }

    static void unpack(Vm vm, Op op) {
        int star = op.position;
        Object source = op.a.get();
        PySequence items = star < 0
                        && source instanceof PySequence sequence
                        && !sequence.shape.isHeap
                        && sequence.size() == op.count
                ? sequence
                : gather(vm, source, op.count, star);
        int index = 0;
        for (Operand target = op.operands; target != null; target = target.next) {
            target.slot.set(items.get(index++));
        }
    }

    /** One value for each target. */
    private static PyList gather(Vm vm, Object source, int count, int star) {
        if (!Iteration.isIterable(source)) {
            throw Errors.type("cannot unpack non-iterable " + Py.typeName(source) + " object");
        }
        PyList items = new PyList();
        Object iterator = vm.iter(source);
        for (Object item = vm.next(iterator); item != null; item = vm.next(iterator)) {
            if (star < 0 && items.size() == count) {
                throw Errors.value("too many values to unpack (expected " + count + ")");
            }
            items.add(item);
        }
        int least = star < 0 ? count : count - 1;
        if (items.size() < least) {
            throw Errors.value("not enough values to unpack (expected " + (star < 0 ? "" : "at least ") + least
                    + ", got " + items.size() + ")");
        }
        if (star >= 0) {
            PySlice middle = new PySlice(star, star + items.size() - least, Py.NONE);
            vm.setItem(items, middle, PyTuple.of(items.getItem(vm, middle)));
        }
        return items;
    }
}
