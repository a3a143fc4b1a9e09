package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Search;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A bytearray. */
public final class PyByteArray extends PyBinary {
    public static final PyType TYPE = PyType.define("bytearray", PyByteArray::declare);

    private static final String OUT_OF_RANGE = "bytearray index out of range";

    private byte[] bytes = {};
    private int size;

    /** Kept until the next change, so that a loop of searches does not copy for each. */
    private @Nullable String text;

    private PyByteArray(PyType type) {
        super(type);
    }

    static PyByteArray of(String latin1) {
        PyByteArray array = new PyByteArray(TYPE);
        array.splice(0, 0, latin1);
        return array;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int at(int index) {
        return bytes[index] & 0xff;
    }

    @Override
    public String text() {
        if (text == null) {
            text = latin1(bytes, size);
        }
        return text;
    }

    void set(int index, int value) {
        bytes[index] = (byte) value;
        text = null;
    }

    private void splice(int from, int to, String inserted) {
        int end = from + inserted.length();
        int total = Limits.checkSize((long) end + size - to);
        if (total > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(total, size + (size >> 1)));
        }
        if (end != to) {
            System.arraycopy(bytes, to, bytes, end, size - to);
        }
        for (int i = from; i < end; i++) {
            bytes[i] = (byte) inserted.charAt(i - from);
        }
        size = total;
        text = null;
    }

    /** Replaces a part, and returns None. The bounds are clamped, as reading an argument may have run a script. */
    private Object replace(Vm vm, int from, int to, String inserted) {
        int end = Math.min(to, size);
        int start = Math.min(from, end);
        vm.charge((inserted.length() >> 4) + (inserted.length() == end - start ? 0 : (size - end) >> 7));
        splice(start, end, inserted);
        return Py.NONE;
    }

    private static void declare(TypeBuilder<PyByteArray> t) {
        BinaryMethods.declare(t, "bytearray_iterator");
        t.allocator(PyByteArray::new);
        t.def(
                "__init__(source=, encoding=, errors=)",
                (vm, self, a) -> self.replace(vm, 0, Limits.SIZE, Buffers.fromArguments(vm, a, TextKind.BYTE_ARRAY)));
        t.def0("__repr__", (vm, self) -> PyStr.of(Py.typeName(self) + "(" + self.literal(vm) + ")"));
        t.def2("__setitem__", (vm, self, key, value) -> self.assign(vm, key, value));
        t.def1("__delitem__", (vm, self, key) -> self.assign(vm, key, null));
        t.def1("__iadd__", (vm, self, other) -> {
            String tail = BinaryMethods.addend(vm, self, other);
            self.replace(vm, self.size, self.size, tail);
            return self;
        });
        t.def1("__imul__", (vm, self, times) -> {
            self.replace(vm, 0, Limits.SIZE, self.text().repeat(Items.repeatCount(vm, times, self.size)));
            return self;
        });
        t.def1("append", (vm, self, item) -> self.replace(vm, Limits.SIZE, Limits.SIZE, single(vm, item)));
        t.def1(
                "extend",
                (vm, self, items) -> self.replace(
                        vm,
                        Limits.SIZE,
                        Limits.SIZE,
                        Buffers.fromItems(vm, items, "byte", "can't extend bytearray with " + Py.typeName(items))));
        t.def2("insert", (vm, self, index, item) -> {
            int at = Items.bound(vm, vm.index(index), self.size);
            return self.replace(vm, at, at, single(vm, item));
        });
        t.def("pop(index=, /)", (vm, self, a) -> self.pop(vm, vm.index(a.get(0, -1))));
        t.def1("remove", (vm, self, item) -> {
            int at = Search.first(vm, self.text(), single(vm, item), 0, self.size);
            if (at < 0) {
                throw Errors.value("value not found in bytearray");
            }
            return self.replace(vm, at, at + 1, "");
        });
        t.def0("clear", (vm, self) -> self.replace(vm, 0, self.size, ""));
        t.def0("copy", (vm, self) -> of(TextKind.scan(vm, self)));
        t.def0(
                "reverse",
                (vm, self) -> self.replace(
                        vm,
                        0,
                        self.size,
                        new StringBuilder(self.text()).reverse().toString()));
        t.def0(
                "__reduce__",
                (vm, self) -> PyTuple.of(
                        self.type(), PyTuple.of(PyBytes.ofLatin1(self.text())), vm.callMethod(self, "__getstate__")));
    }

    /** Unlike bytes, a bytearray escapes an apostrophe even between double quotes. */
    private String literal(Vm vm) {
        String literal = Repr.ofBytes(TextKind.scan(vm, this));
        return literal.endsWith("\"") ? literal.replace("'", "\\'") : literal;
    }

    private static String single(Vm vm, Object item) {
        return String.valueOf((char) toByte(vm, item));
    }

    private Object pop(Vm vm, Number index) {
        int at = Items.position(vm, index, size, size == 0 ? "pop from empty bytearray" : "pop index out of range");
        int item = at(at);
        replace(vm, at, at + 1, "");
        return item;
    }

    /** Sets an item or a slice, or deletes it if the value is null. */
    private Object assign(Vm vm, Object key, @Nullable Object value) {
        if (key instanceof PySlice slice) {
            if (value instanceof PyStr || (value != null && PyNumber.unwrap(value) instanceof Number)) {
                throw Errors.type("can assign only bytes, buffers, or iterables of ints in range(0, 256)");
            }
            String items = value == null ? "" : Buffers.fromItems(vm, value, TextKind.BYTE_ARRAY);
            return assignSlice(vm, BinaryMethods.indices(vm, this, slice), items);
        }
        Number index = BinaryMethods.index(vm, this, key);
        int item = value == null ? 0 : toByte(vm, value);
        int at = Items.position(vm, index, size, OUT_OF_RANGE);
        if (value == null) {
            return replace(vm, at, at + 1, "");
        }
        set(at, item);
        return Py.NONE;
    }

    private Object assignSlice(Vm vm, PySlice.Indices range, String items) {
        if (range.step() == 1) {
            return replace(vm, range.start(), range.start() + range.count(), items);
        }
        if (items.isEmpty()) {
            StringBuilder kept = new StringBuilder();
            for (int i = 0, dropped = 0; i < size; i++) {
                if (dropped < range.count()
                        && i == range.at(range.step() > 0 ? dropped : range.count() - 1 - dropped)) {
                    dropped++;
                } else {
                    kept.append((char) at(i));
                }
            }
            return replace(vm, 0, size, kept.toString());
        }
        if (items.length() != range.count()) {
            throw Errors.value("attempt to assign bytes of size " + items.length() + " to extended slice of size "
                    + range.count());
        }
        vm.charge(range.count() >> 4);
        for (int i = 0; i < range.count(); i++) {
            set(range.at(i), items.charAt(i));
        }
        return Py.NONE;
    }
}
