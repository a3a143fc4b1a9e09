package dev.pitelier.vm.library;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Counts;

/** {@code collections.deque}, in a ring whose capacity is a power of two. */
public final class Deque extends PyObject {
    private static final PyType TYPE = PyType.define("collections.deque", Deque::declare);
    private static final PyType ITERATOR = PyIterator.defineCounted("collections._deque_iterator");
    private static final int FIRST_CAPACITY = 8;
    private static final int UNBOUNDED = -1;

    private Object[] ring = new Object[FIRST_CAPACITY];
    private int head;
    private int size;
    private int longest = UNBOUNDED;

    /** Counts additions and removals, so that an iterator can tell. */
    private int changes;

    private Deque(PyType type) {
        super(type);
    }

    static void declareModule(ModuleBuilder m) {
        m.type(TYPE);
        m.def0("calling_module", vm -> vm.callMethod(vm.importModule("sys"), "_getframemodulename", 1));
    }

    private static void declare(TypeBuilder<Deque> t) {
        t.generic();
        t.allocator(Deque::new);
        t.constant("__match_kind__", PyStr.of("sequence"));
        t.def("__init__(iterable=, maxlen=)", (vm, self, a) -> self.initialize(vm, a));
        t.property("maxlen", (vm, self) -> self.maxlen());
        t.def0("__len__", (vm, self) -> self.size);
        t.def0("__iter__", (vm, self) -> self.iterator(false));
        t.def0("__reversed__", (vm, self) -> self.iterator(true));
        t.action1("append", (vm, self, item) -> self.add(item, false));
        t.action1("appendleft", (vm, self, item) -> self.add(item, true));
        t.def0("pop", (vm, self) -> self.take(false));
        t.def0("popleft", (vm, self) -> self.take(true));
        t.action1("extend", (vm, self, items) -> self.addAll(vm, items, false));
        t.action1("extendleft", (vm, self, items) -> self.addAll(vm, items, true));
        t.action0("clear", (vm, self) -> self.clear());
        t.action0("reverse", (vm, self) -> {
            PyList items = self.items(vm);
            self.clear();
            self.addAll(vm, items, true);
        });
        t.def("rotate(n=, /)", (vm, self, a) -> self.rotate(vm, Ints.toLong(vm.index(a.get(0, 1)))));
        declareByPosition(t);
        declareAsWhole(t);
    }

    private static void declareByPosition(TypeBuilder<Deque> t) {
        t.def1("__getitem__", (vm, self, key) -> self.get(self.position(vm, key)));
        t.def2("__setitem__", (vm, self, key, item) -> {
            int slot = self.slot(self.position(vm, key));
            self.ring[slot] = item;
            return Py.NONE;
        });
        t.action1("__delitem__", (vm, self, key) -> self.removeAt(vm, self.position(vm, key)));
        t.def2("insert", (vm, self, key, item) -> {
            Number index = vm.index(key);
            if (self.size == self.longest) {
                throw Errors.index("deque already at its maximum size");
            }
            int at = Items.bound(vm, index, self.size);
            self.rotate(vm, -at);
            self.add(item, true);
            return self.rotate(vm, at);
        });
        t.def1("__contains__", (vm, self, item) -> self.find(vm, item, 0, self.size) >= 0);
        t.def(
                "index(value, start=, stop=, /)",
                (vm, self, a) -> self.require(
                        vm,
                        a.get(0),
                        Items.bound(vm, a.get(1, 0), self.size),
                        Items.bound(vm, a.get(2, self.size), self.size)));
        t.action1("remove", (vm, self, item) -> self.removeAt(vm, self.require(vm, item, 0, self.size)));
        t.def1("count", (vm, self, item) -> {
            int count = 0;
            for (int at = self.find(vm, item, 0, self.size); at >= 0; at = self.find(vm, item, at + 1, self.size)) {
                count++;
            }
            return count;
        });
    }

    private static void declareAsWhole(TypeBuilder<Deque> t) {
        t.def0("copy", (vm, self) -> self.copy(vm));
        t.def0("__copy__", (vm, self) -> self.copy(vm));
        t.def0(
                "__reduce__",
                (vm, self) -> PyTuple.of(
                        self.type(),
                        self.longest == UNBOUNDED ? PyTuple.EMPTY : PyTuple.of(PyTuple.EMPTY, self.longest),
                        self.type().hasDict() ? self.dict() : Py.NONE,
                        vm.iter(self)));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(vm.reprOnce(
                        self,
                        "[...]",
                        () -> Py.typeName(self) + "(" + vm.repr(self.items(vm))
                                + (self.longest == UNBOUNDED ? ")" : ", maxlen=" + self.longest + ")"))));
        t.comparisons((vm, self, comparison, other) -> other instanceof Deque that
                ? vm.compare(comparison, self.items(vm), that.items(vm))
                : Py.NOT_IMPLEMENTED);
        t.def1("__add__", (vm, self, other) -> {
            if (!(other instanceof Deque)) {
                throw Errors.type("can only concatenate deque (not \"" + Py.typeName(other) + "\") to deque");
            }
            return self.copy(vm).addAll(vm, other, false);
        });
        t.def1("__iadd__", (vm, self, other) -> self.addAll(vm, other, false));
        t.def1("__mul__", (vm, self, times) -> self.copy(vm).repeat(vm, times));
        t.def1("__rmul__", (vm, self, times) -> self.copy(vm).repeat(vm, times));
        t.def1("__imul__", (vm, self, times) -> self.repeat(vm, times));
    }

    private Object initialize(Vm vm, Args a) {
        if (a.given(1) && !PyType.INT.isInstance(a.get(1))) {
            throw Errors.type("an integer is required");
        }
        if (a.given(1) && Counts.of(vm, a.get(1)) < 0) {
            throw Errors.value("maxlen must be non-negative");
        }
        longest = a.given(1) ? Counts.of(vm, a.get(1)) : UNBOUNDED;
        clear();
        addAll(vm, a.get(0, PyTuple.EMPTY), false);
        return Py.NONE;
    }

    private Object maxlen() {
        return longest == UNBOUNDED ? Py.NONE : (Object) longest;
    }

    private int slot(int index) {
        return (head + index) & (ring.length - 1);
    }

    public int size() {
        return size;
    }

    public Object get(int index) {
        return ring[slot(index)];
    }

    private void clear() {
        ring = new Object[FIRST_CAPACITY];
        head = 0;
        size = 0;
        changes++;
    }

    private void add(Object item, boolean atLeft) {
        Limits.checkSize(size + 1L);
        if (size == ring.length) {
            Object[] larger = new Object[2 * size];
            System.arraycopy(ring, head, larger, 0, size - head);
            System.arraycopy(ring, 0, larger, size - head, head);
            ring = larger;
            head = 0;
        }
        head = atLeft ? slot(-1) : head;
        ring[slot(atLeft ? 0 : size)] = item;
        size++;
        changes++;
        if (longest != UNBOUNDED && size > longest) {
            take(!atLeft);
        }
    }

    private Object take(boolean atLeft) {
        if (size == 0) {
            throw Errors.index("pop from an empty deque");
        }
        int slot = slot(atLeft ? 0 : size - 1);
        Object item = ring[slot];
        ring[slot] = Py.NONE;
        head = atLeft ? slot(1) : head;
        size--;
        changes++;
        return item;
    }

    private Deque addAll(Vm vm, Object iterable, boolean atLeft) {
        for (Object item : vm.each(iterable == this ? items(vm) : iterable)) {
            add(item, atLeft);
        }
        return this;
    }

    private Object rotate(Vm vm, long steps) {
        int right = size == 0 ? 0 : (int) Math.floorMod(steps, (long) size);
        int turns = Math.min(right, size - right);
        vm.charge(turns >> 1);
        for (int i = 0; i < turns; i++) {
            add(take(turns != right), turns == right);
        }
        return Py.NONE;
    }

    private void removeAt(Vm vm, int index) {
        rotate(vm, -index);
        take(true);
        rotate(vm, index);
    }

    private int position(Vm vm, Object key) {
        if (!Conversions.isIndex(key)) {
            throw Errors.type("sequence index must be integer, not '" + Py.typeName(key) + "'");
        }
        Number index = vm.index(key);
        return Items.position(vm, index, size, "deque index out of range");
    }

    private int find(Vm vm, Object item, int from, int to) {
        int expected = changes;
        for (int at = from; at < Math.min(to, size); at++) {
            vm.charge(1);
            boolean found = vm.equal(get(at), item);
            checkUnchanged(expected);
            if (found) {
                return at;
            }
        }
        return -1;
    }

    private int require(Vm vm, Object item, int from, int to) {
        int at = find(vm, item, from, to);
        if (at < 0) {
            throw Errors.value(vm.repr(item) + " is not in deque");
        }
        return at;
    }

    private void checkUnchanged(int expected) {
        if (changes != expected) {
            throw Errors.runtime("deque mutated during iteration");
        }
    }

    private PyIterator iterator(boolean backwards) {
        int expected = changes;
        int[] left = {size};
        return PyIterator.of(
                ITERATOR,
                vm -> {
                    if (left[0] < 0) {
                        return null;
                    }
                    int remaining = left[0];
                    left[0] = changes == expected ? remaining - 1 : -1;
                    checkUnchanged(expected);
                    return remaining == 0 ? null : get(backwards ? remaining - 1 : size - remaining);
                },
                vm -> left[0]);
    }

    private PyList items(Vm vm) {
        return vm.toList(iterator(false));
    }

    private Deque copy(Vm vm) {
        Object copy = longest == UNBOUNDED ? vm.call(type(), this) : vm.call(type(), this, maxlen());
        if (copy instanceof Deque deque) {
            return deque;
        }
        throw Errors.type(Py.typeName(this) + "() must return a deque, not " + Py.typeName(copy));
    }

    private Deque repeat(Vm vm, Object times) {
        Object items = vm.binary(BinaryOperator.MULTIPLY, items(vm), times);
        clear();
        return addAll(vm, items, false);
    }
}
