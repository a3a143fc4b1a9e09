package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Hashes;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;

/** A bytes. */
public final class PyBytes extends PyBinary {
    public static final PyType TYPE = PyType.define("bytes", PyBytes::declare);

    private final String text;

    private PyBytes(PyType type, String text) {
        super(type);
        this.text = text;
    }

    public static PyBytes of(byte[] bytes) {
        return ofLatin1(latin1(bytes, bytes.length));
    }

    /** The bytes whose values are these Latin-1 characters. */
    public static PyBytes ofLatin1(String latin1) {
        return new PyBytes(TYPE, latin1);
    }

    @Override
    public int size() {
        return text.length();
    }

    @Override
    public int at(int index) {
        return text.charAt(index);
    }

    @Override
    public String text() {
        return text;
    }

    private static void declare(TypeBuilder<PyBytes> t) {
        BinaryMethods.declare(t, "bytes_iterator");
        t.constructor("source=, encoding=, errors=", (vm, type, a) -> {
            boolean same = type == TYPE && PyType.of(a.get(0)) == TYPE && !a.has(1) && !a.has(2);
            return same ? a.get(0) : new PyBytes(type, Buffers.fromArguments(vm, a, TextKind.BYTES));
        });
        t.def0("__hash__", (vm, self) -> Hashes.ofText(self.text));
        t.def0("__repr__", (vm, self) -> PyStr.of(Repr.ofBytes(TextKind.scan(vm, self))));
        t.def0("__bytes__", (vm, self) -> self.type() == TYPE ? self : ofLatin1(self.text));
        t.def0("__getnewargs__", (vm, self) -> PyTuple.of(ofLatin1(self.text)));
    }
}
