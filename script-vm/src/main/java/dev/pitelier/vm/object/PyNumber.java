package dev.pitelier.vm.object;

/** An instance of a Python subclass of int or float. */
public final class PyNumber extends PyObject {
    /** The plain int or float. */
    public final Object value;

    private PyNumber(PyType type, Object value) {
        super(type);
        this.value = value;
    }

    /** A plain number as an instance of a type, which may be int or float itself. */
    public static Object wrap(PyType type, Object value) {
        return type.isHeap() ? new PyNumber(type, value) : value;
    }

    /** The plain number inside an instance of a subclass, or any other value as it is. */
    public static Object unwrap(Object value) {
        return value instanceof PyNumber number ? number.value : value;
    }
}
