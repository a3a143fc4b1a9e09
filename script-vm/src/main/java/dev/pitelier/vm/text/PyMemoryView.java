package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hashes;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.List;

/** A memoryview of one dimension. */
public final class PyMemoryView extends PyObject {
    public static final PyType TYPE = PyType.define("memoryview", PyMemoryView::declare);

    private static final Scalar BYTE = new Scalar('B', 1, false);
    private static final int READ_ANY_LAYOUT = 284;

    private final Object owner;
    private final PyBinary bytes;
    private final Scalar item;
    private final int start;
    private final int stride;
    private final int length;
    private boolean readOnly;
    private boolean released;

    private PyMemoryView(Object owner, PyBinary bytes, Scalar item, int start, int stride, int length) {
        super(TYPE);
        this.owner = owner;
        this.bytes = bytes;
        this.item = item;
        this.start = start;
        this.stride = stride;
        this.length = length;
        readOnly = bytes instanceof PyBytes;
    }

    static PyMemoryView of(Vm vm, Object source) {
        if (source instanceof PyBinary bytes) {
            return new PyMemoryView(source, bytes, BYTE, 0, 1, bytes.size());
        }
        Object view =
                source instanceof PyMemoryView ? source : Hooks.tryCall(vm, source, "__buffer__", READ_ANY_LAYOUT);
        if (view instanceof PyMemoryView other) {
            return other.derive(
                    view == source ? other.owner : source, other.item, other.start, other.stride, other.length);
        }
        throw Errors.type(
                view == null
                        ? "memoryview: a bytes-like object is required, not '" + Py.typeName(source) + "'"
                        : "__buffer__ returned non-memoryview object");
    }

    String text(Vm vm) {
        char[] text = new char[Counts.afford(vm, (long) live().length * item.size())];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) bytes.at(offset(i / item.size()) + i % item.size());
        }
        return new String(text);
    }

    private static void declare(TypeBuilder<PyMemoryView> t) {
        t.sealed();
        t.constructor("object", (vm, type, a) -> of(vm, a.get(0)));
        t.def1("__buffer__", (vm, self, flags) -> of(vm, self));
        t.def0("__len__", (vm, self) -> self.live().length);
        t.def0("__iter__", (vm, self) -> Iteration.byIndex(self.live(), 0, 1));
        t.def1(
                "__getitem__",
                (vm, self, key) -> key instanceof PySlice slice
                        ? self.slice(vm, slice)
                        : self.item.read(self.bytes, self.locate(vm, key)));
        t.def2("__setitem__", (vm, self, key, value) -> self.assign(vm, key, value));
        t.def1("__delitem__", (vm, self, key) -> {
            throw Errors.type(self.readOnly ? "cannot modify read-only memory" : "cannot delete memory");
        });
        t.def1("__eq__", (vm, self, other) -> self.equalTo(vm, other));
        t.def0("__hash__", (vm, self) -> {
            if (!self.live().readOnly) {
                throw Errors.value("cannot hash writable memoryview object");
            }
            return Hashes.ofText(self.text(vm));
        });
        t.def0("__enter__", (vm, self) -> self.live());
        t.def("__exit__(*details)", (vm, self, a) -> self.release());
        t.def0("release", (vm, self) -> self.release());
        t.def("tobytes(order=)", (vm, self, a) -> PyBytes.ofLatin1(self.text(vm)));
        t.def0("tolist", Vm::toList);
        t.def("hex(sep=, bytes_per_sep=)", (vm, self, a) -> Hexadecimal.ofBytes(vm, self.text(vm), a));
        t.def0("toreadonly", (vm, self) -> {
            PyMemoryView view = of(vm, self);
            view.readOnly = true;
            return view;
        });
        t.def("cast(format)", (vm, self, a) -> self.cast(a.text(0)));
        t.property("obj", (vm, self) -> self.live().owner);
        t.property("readonly", (vm, self) -> self.live().readOnly);
        t.property("format", (vm, self) -> PyStr.ofCodePoint(self.live().item.code()));
        t.property("itemsize", (vm, self) -> self.live().item.size());
        t.property("nbytes", (vm, self) -> self.live().length * self.item.size());
        t.property("ndim", (vm, self) -> 1);
        t.property("suboffsets", (vm, self) -> PyTuple.EMPTY);
        t.property("shape", (vm, self) -> PyTuple.of(self.live().length));
        t.property("strides", (vm, self) -> PyTuple.of(self.live().stride));
        for (String name : List.of("contiguous", "c_contiguous", "f_contiguous")) {
            t.property(name, (vm, self) -> self.isContiguous());
        }
    }

    private PyMemoryView live() {
        if (released) {
            throw Errors.value("operation forbidden on released memoryview object");
        }
        return this;
    }

    private Object release() {
        released = true;
        return Py.NONE;
    }

    private boolean isContiguous() {
        return live().stride == item.size() || length < 2;
    }

    private PyMemoryView derive(Object newOwner, Scalar newItem, int newStart, int newStride, int newLength) {
        PyMemoryView view = new PyMemoryView(newOwner, bytes, newItem, newStart, newStride, newLength);
        view.readOnly = live().readOnly;
        return view;
    }

    private PyMemoryView slice(Vm vm, PySlice slice) {
        PySlice.Indices range = slice.indices(vm, length);
        return derive(owner, item, start + range.start() * stride, stride * range.step(), range.count());
    }

    private PyMemoryView cast(String format) {
        String code = format.startsWith("@") ? format.substring(1) : format;
        Scalar target = code.length() == 1 ? Scalar.ofNative(code.charAt(0)) : null;
        if (target == null) {
            throw Errors.value("memoryview: destination format must be a native single character format"
                    + " prefixed with an optional '@'");
        }
        int total = length * item.size();
        String fault = !isContiguous()
                ? "casts are restricted to C-contiguous views"
                : target.size() > 1 && item.size() > 1
                        ? "cannot cast between two non-byte formats"
                        : total % target.size() != 0 ? "length is not a multiple of itemsize" : null;
        if (fault != null) {
            throw Errors.type("memoryview: " + fault);
        }
        return derive(owner, target, start, target.size(), total / target.size());
    }

    private int offset(int index) {
        item.checkInside(bytes, start + index * stride);
        return start + index * stride;
    }

    private int locate(Vm vm, Object key) {
        if (!Conversions.isIndex(key)) {
            throw Errors.type("memoryview: invalid slice key");
        }
        return offset(Items.position(vm, key, live().length, "index out of bounds on dimension 1"));
    }

    private Object assign(Vm vm, Object key, Object value) {
        if (live().readOnly || !(bytes instanceof PyByteArray target)) {
            throw Errors.type("cannot modify read-only memory");
        }
        if (key instanceof PySlice slice) {
            String source = Buffers.require(vm, value);
            PyMemoryView part = slice(vm, slice);
            if (source.length() != part.length * item.size()
                    || !of(vm, value).item.equals(item)) {
                throw Errors.value("memoryview assignment: lvalue and rvalue have different structures");
            }
            for (int i = 0; i < source.length(); i++) {
                target.set(part.offset(i / item.size()) + i % item.size(), source.charAt(i));
            }
            return Py.NONE;
        }
        int offset = locate(vm, key);
        try {
            if (item.write(vm, target, offset, value) || item.isFloat()) {
                return Py.NONE;
            }
        } catch (PyError error) {
            error.rethrowUnless(Errors.TYPE_ERROR);
            throw Errors.type("memoryview: invalid type for format '" + item.code() + "'");
        }
        throw Errors.value("memoryview: invalid value for format '" + item.code() + "'");
    }

    private Object equalTo(Vm vm, Object other) {
        if (released || (other instanceof PyMemoryView view && view.released)) {
            return this == other;
        }
        return PyType.of(other).lookup("__buffer__") == null
                ? Py.NOT_IMPLEMENTED
                : vm.equal(vm.toList(this), vm.toList(of(vm, other)));
    }
}
