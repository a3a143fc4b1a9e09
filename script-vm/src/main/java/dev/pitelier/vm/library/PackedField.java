package dev.pitelier.vm.library;

import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Buffers;
import dev.pitelier.vm.text.PyBinary;
import dev.pitelier.vm.text.PyByteArray;
import dev.pitelier.vm.text.PyBytes;
import dev.pitelier.vm.text.Scalar;

/** {@code _struct.Field}: reads and writes one kind of number in bytes, for {@code struct.py} and {@code array.py}. */
final class PackedField extends PyObject {
    private static final PyType TYPE = PyType.define("_struct.Field", PackedField::declare);

    private final Scalar scalar;

    private PackedField(Scalar scalar) {
        super(TYPE);
        this.scalar = scalar;
    }

    static void declareModule(ModuleBuilder m) {
        m.type(TYPE);
        m.def1("bytes_of", (vm, data) -> data instanceof PyBinary ? data : PyBytes.ofLatin1(Buffers.require(vm, data)));
    }

    private static void declare(TypeBuilder<PackedField> t) {
        t.sealed();
        t.constructor("code, size, big_endian", (vm, type, a) -> {
            if (a.text(0).length() != 1 || a.integer(1) < 1 || a.integer(1) > Long.BYTES) {
                throw Errors.value("no such field");
            }
            return new PackedField(new Scalar(a.text(0).charAt(0), a.integer(1), a.flag(2, false)));
        });
        t.def2("read", (vm, self, data, offset) -> {
            self.scalar.checkInside(bytes(data), vm.toInt(offset));
            return self.scalar.read(bytes(data), vm.toInt(offset));
        });
        t.def(
                "write(data, offset, value)",
                (vm, self, a) -> self.scalar.write(vm, writable(a.get(0)), a.integer(1), a.get(2)));
        t.def2(
                "item",
                (vm, self, data, index) ->
                        self.scalar.read(bytes(data), self.offset(vm, data, index, "array index out of range")));
        t.def("set_item(data, index, value)", (vm, self, a) -> {
            int offset = self.offset(vm, a.get(0), a.get(1), "array assignment index out of range");
            return self.scalar.write(vm, writable(a.get(0)), offset, a.get(2)) || self.scalar.isFloat();
        });
    }

    private int offset(Vm vm, Object data, Object key, String outOfRange) {
        if (!Conversions.isIndex(key)) {
            throw Errors.type("array indices must be integers");
        }
        Number index = vm.index(key);
        return Items.position(vm, index, bytes(data).size() / scalar.size(), outOfRange) * scalar.size();
    }

    private static PyBinary bytes(Object data) {
        return data instanceof PyBinary bytes ? bytes : writable(data);
    }

    private static PyByteArray writable(Object data) {
        if (data instanceof PyByteArray bytes) {
            return bytes;
        }
        throw Errors.type("a bytearray is required");
    }
}
