package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** The constants of Python. */
public final class Py {
    public static final Object NONE = new Singleton("NoneType", "None");
    public static final Object NOT_IMPLEMENTED = new Singleton("NotImplementedType", "NotImplemented");
    public static final Object ELLIPSIS = new Singleton("ellipsis", "Ellipsis");
    public static final String[] NO_KEYWORDS = {};

    private Py() {}

    /** The value, or None for null. */
    public static Object orNone(@Nullable Object value) {
        return value == null ? NONE : value;
    }

    /** A str, or None for null. */
    public static Object textOrNone(@Nullable String text) {
        return text == null ? NONE : PyStr.of(text);
    }

    /** The name of a value's type, for messages. */
    public static String typeName(Object value) {
        return PyType.of(value).name();
    }

    /** A new array of {@code first} and then {@code rest}. */
    public static Object[] prepend(Object first, Object[] rest) {
        Object[] all = new Object[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    private static final class Singleton extends PyObject {
        Singleton(String typeName, String text) {
            super(PyType.<Singleton>define(typeName, t -> {
                Object only = text.equals("None") ? NONE : text.equals("Ellipsis") ? ELLIPSIS : NOT_IMPLEMENTED;
                t.sealed();
                t.constructor("", (vm, type, args) -> only);
                t.def0("__repr__", (vm, self) -> PyStr.of(text));
                if (only != ELLIPSIS) {
                    t.def0("__bool__", (vm, self) -> only != NONE);
                }
                if (only == NONE) {
                    t.def0("__hash__", (vm, self) -> Hashes.NONE);
                }
            }));
        }

        @Override
        protected boolean isShared() {
            return true;
        }
    }
}
