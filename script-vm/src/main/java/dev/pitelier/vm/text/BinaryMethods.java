package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Search;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;

/** What bytes and bytearray share, and str lacks. */
final class BinaryMethods {
    private static final int VALUES = 256;

    private BinaryMethods() {}

    static <T extends PyBinary> void declare(TypeBuilder<T> t, String iteratorName) {
        StrMethods.declareShared(t);
        PyType iterator = PyIterator.defineCounted(iteratorName);
        t.def0("__len__", (vm, self) -> self.size());
        t.def0("__iter__", (vm, self) -> iterate(iterator, self));
        t.def1("__getitem__", BinaryMethods::getItem);
        t.def1("__contains__", (vm, self, part) -> {
            String needle = Conversions.isIndex(part)
                    ? String.valueOf((char) PyBinary.toByte(vm, part))
                    : Buffers.require(vm, part);
            return Search.first(vm, self.text(), needle, 0, self.size()) >= 0;
        });
        t.def1("__add__", (vm, self, other) -> {
            if (Buffers.find(vm, other) == null
                    && PyType.of(other).lookup("__radd__") instanceof PyObject hook
                    && !(hook instanceof NativeFunction)) {
                return Py.NOT_IMPLEMENTED;
            }
            String tail = addend(vm, self, other);
            Counts.afford(vm, (long) self.size() + tail.length());
            return TextKind.changed(self, self.text() + tail);
        });
        t.def1("__mul__", BinaryMethods::repeat);
        t.def1("__rmul__", BinaryMethods::repeat);
        t.comparisons((vm, self, comparison, other) -> {
            String text = self instanceof PyBytes && !(other instanceof PyBytes) ? null : Buffers.find(vm, other);
            return text == null
                    ? Py.NOT_IMPLEMENTED
                    : comparison.holds(TextKind.scan(vm, self).compareTo(text));
        });
        t.def1("__buffer__", (vm, self, flags) -> PyMemoryView.of(vm, self));
        t.def(
                "decode(encoding=, errors=)",
                (vm, self, a) -> PyStr.of(Decoder.decode(vm, self.text(), a.text(0, "utf-8"), a.text(1, "strict"))));
        t.def("hex(sep=, bytes_per_sep=)", (vm, self, a) -> Hexadecimal.ofBytes(vm, self.text(), a));
        t.classMethod(
                "fromhex(string, /)",
                (vm, type, a) -> vm.call(
                        type,
                        PyBytes.ofLatin1(Hexadecimal.toBytes(
                                TextKind.STR.require(vm, a.get(0), "fromhex() argument must be str, not ")))));
        t.def("translate(table, /, delete=)", BinaryMethods::translate);
        t.staticMethod("maketrans(frm, to, /)", BinaryMethods::makeTable);
    }

    static String addend(Vm vm, PyBinary self, Object other) {
        String tail = Buffers.find(vm, other);
        if (tail == null) {
            throw Errors.type("can't concat " + Py.typeName(other) + " to " + Py.typeName(self));
        }
        return tail;
    }

    static Number index(Vm vm, PyBinary self, Object key) {
        if (!Conversions.isIndex(key)) {
            throw Errors.type((self instanceof PyBytes ? "byte" : "bytearray")
                    + " indices must be integers or slices, not " + Py.typeName(key));
        }
        return vm.index(key);
    }

    /** What a slice selects. Its bounds may be objects whose {@code __index__} resizes the array. */
    static PySlice.Indices indices(Vm vm, PyBinary self, PySlice slice) {
        while (true) {
            int size = self.size();
            PySlice.Indices range = slice.indices(vm, size);
            if (size == self.size()) {
                return range;
            }
        }
    }

    private static Object iterate(PyType type, PyBinary self) {
        int[] next = {0};
        return PyIterator.of(
                type,
                vm -> {
                    if (next[0] < self.size()) {
                        return self.at(next[0]++);
                    }
                    next[0] = Integer.MAX_VALUE;
                    return null;
                },
                vm -> self.size() - next[0]);
    }

    private static Object getItem(Vm vm, PyBinary self, Object key) {
        if (key instanceof PySlice slice) {
            PySlice.Indices range = indices(vm, self, slice);
            char[] picked = new char[Counts.afford(vm, range.count())];
            for (int i = 0; i < picked.length; i++) {
                picked[i] = (char) self.at(range.at(i));
            }
            return TextKind.changed(self, new String(picked));
        }
        Number index = index(vm, self, key);
        String complaint = self instanceof PyBytes ? "index out of range" : "bytearray index out of range";
        return self.at(Items.position(vm, index, self.size(), complaint));
    }

    private static Object repeat(Vm vm, PyBinary self, Object times) {
        if (Conversions.isIndex(times)) {
            return TextKind.changed(self, self.text().repeat(Items.repeatCount(vm, times, self.size())));
        }
        if (PyType.of(times).isHeap()) {
            return Py.NOT_IMPLEMENTED;
        }
        throw Errors.type("can't multiply sequence by non-int of type '" + Py.typeName(times) + "'");
    }

    private static Object translate(Vm vm, PyBinary self, Args a) {
        String table = a.given(0) ? Buffers.require(vm, a.get(0)) : null;
        if (table != null && table.length() != VALUES) {
            throw Errors.value("translation table must be 256 characters long");
        }
        boolean[] deleted = new boolean[VALUES];
        for (char code : (a.has(1) ? Buffers.require(vm, a.get(1)) : "").toCharArray()) {
            deleted[code] = true;
        }
        StringBuilder out = new StringBuilder();
        for (char code : TextKind.scan(vm, self).toCharArray()) {
            if (!deleted[code]) {
                out.append(table == null ? code : table.charAt(code));
            }
        }
        return TextKind.changed(self, out.toString());
    }

    private static Object makeTable(Vm vm, Args a) {
        String from = Buffers.require(vm, a.get(0));
        String to = Buffers.require(vm, a.get(1));
        if (from.length() != to.length()) {
            throw Errors.value("maketrans arguments must have same length");
        }
        char[] table = new char[VALUES];
        for (int i = 0; i < VALUES; i++) {
            table[i] = (char) i;
        }
        for (int i = 0; i < from.length(); i++) {
            table[from.charAt(i)] = to.charAt(i);
        }
        return PyBytes.ofLatin1(new String(table));
    }
}
