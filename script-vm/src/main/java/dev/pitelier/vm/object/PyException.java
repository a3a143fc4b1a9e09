package dev.pitelier.vm.object;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An instance of BaseException. */
public final class PyException extends PyObject {
    public PyTuple args;
    public @Nullable PyException cause;
    public @Nullable PyException context;
    public boolean suppressContext;

    /** The outermost frame that the exception has reached, as the interpreter's {@code PyTraceback}. */
    public @Nullable PyObject traceback;

    /** Attributes of particular types, such as an AttributeError's {@code obj}. */
    private @Nullable PyDict details;

    public PyException(PyType type, PyTuple args) {
        super(type);
        this.args = args;
    }

    /** The value if it is an exception, a new instance if it is a class of them, and otherwise a TypeError. */
    public static PyException from(Vm vm, Object value, String refusal) {
        Object instance =
                value instanceof PyType type && type.isSubtypeOf(Errors.BASE_EXCEPTION) ? vm.call(type) : value;
        if (instance instanceof PyException exception) {
            return exception;
        }
        if (instance != value) {
            throw Errors.type("calling " + vm.repr(value) + " should have returned an instance of BaseException, not "
                    + vm.repr(PyType.of(instance)));
        }
        throw Errors.type(refusal);
    }

    /** One of {@code args}, or None. */
    public Object argument(int index) {
        return index < args.size() ? args.get(index) : Py.NONE;
    }

    public Object detail(String name, Object fallback) {
        Object value = details == null ? null : details.get(name);
        return value == null ? fallback : value;
    }

    public void setDetail(String name, Object value) {
        if (details == null) {
            details = new PyDict();
        }
        details.put(name, value);
    }

    /** Records the exception that was being handled when this was raised, cutting any cycle that would make. Gives the length of the chain, for the budget. */
    public int chainTo(PyException handled) {
        if (handled == this) {
            return 0;
        }
        Set<PyException> seen = new HashSet<>();
        for (PyException link = handled; link != null && seen.add(link); link = link.context) {
            if (link.context == this) {
                link.context = null;
            }
        }
        context = handled;
        return seen.size();
    }
}
