package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;

/** A bytes or a bytearray. */
public abstract sealed class PyBinary extends PyObject permits PyBytes, PyByteArray {
    PyBinary(PyType type) {
        super(type);
    }

    public abstract int size();

    /** The byte at an index, from 0 to 255. */
    public abstract int at(int index);

    /** The bytes as Latin-1 characters. */
    public abstract String text();

    public final byte[] toArray() {
        byte[] bytes = new byte[size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) at(i);
        }
        return bytes;
    }

    static int toByte(Vm vm, Object value) {
        return toByte(vm, value, "byte");
    }

    static int toByte(Vm vm, Object value, String subject) {
        int number = value instanceof Integer small ? small : Ints.clamp(vm.index(value));
        if (number < 0 || number > 0xff) {
            throw Errors.value(subject + " must be in range(0, 256)");
        }
        return number;
    }

    static String latin1(byte[] bytes, int length) {
        char[] characters = new char[length];
        for (int i = 0; i < length; i++) {
            characters[i] = (char) (bytes[i] & 0xff);
        }
        return new String(characters);
    }
}
