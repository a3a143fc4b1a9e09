package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.List;

/** The built-in exception types, and short ways to raise them: {@code throw Errors.value("math domain error")}. */
public final class Errors {
    private static final List<PyType> ALL = new ArrayList<>();

    public static final PyType BASE_EXCEPTION = add("BaseException", PyType.OBJECT);
    public static final PyType GENERATOR_EXIT = add("GeneratorExit", BASE_EXCEPTION);
    public static final PyType KEYBOARD_INTERRUPT = add("KeyboardInterrupt", BASE_EXCEPTION);
    public static final PyType SYSTEM_EXIT = add("SystemExit", BASE_EXCEPTION);
    public static final PyType EXCEPTION = add("Exception", BASE_EXCEPTION);
    public static final PyType ARITHMETIC_ERROR = add("ArithmeticError", EXCEPTION);
    public static final PyType OVERFLOW_ERROR = add("OverflowError", ARITHMETIC_ERROR);
    public static final PyType ZERO_DIVISION_ERROR = add("ZeroDivisionError", ARITHMETIC_ERROR);
    public static final PyType ASSERTION_ERROR = add("AssertionError", EXCEPTION);
    public static final PyType ATTRIBUTE_ERROR = add("AttributeError", EXCEPTION);
    public static final PyType BUFFER_ERROR = add("BufferError", EXCEPTION);
    public static final PyType EOF_ERROR = add("EOFError", EXCEPTION);
    public static final PyType IMPORT_ERROR = add("ImportError", EXCEPTION);
    public static final PyType MODULE_NOT_FOUND_ERROR = add("ModuleNotFoundError", IMPORT_ERROR);
    public static final PyType LOOKUP_ERROR = add("LookupError", EXCEPTION);
    public static final PyType INDEX_ERROR = add("IndexError", LOOKUP_ERROR);
    public static final PyType KEY_ERROR = add("KeyError", LOOKUP_ERROR);
    public static final PyType MEMORY_ERROR = add("MemoryError", EXCEPTION);
    public static final PyType NAME_ERROR = add("NameError", EXCEPTION);
    public static final PyType UNBOUND_LOCAL_ERROR = add("UnboundLocalError", NAME_ERROR);
    public static final PyType OS_ERROR = add("OSError", EXCEPTION);
    public static final PyType RUNTIME_ERROR = add("RuntimeError", EXCEPTION);
    public static final PyType NOT_IMPLEMENTED_ERROR = add("NotImplementedError", RUNTIME_ERROR);
    public static final PyType RECURSION_ERROR = add("RecursionError", RUNTIME_ERROR);
    public static final PyType STOP_ASYNC_ITERATION = add("StopAsyncIteration", EXCEPTION);
    public static final PyType STOP_ITERATION = add("StopIteration", EXCEPTION);
    public static final PyType SYNTAX_ERROR = add("SyntaxError", EXCEPTION);
    public static final PyType INDENTATION_ERROR = add("IndentationError", SYNTAX_ERROR);
    public static final PyType SYSTEM_ERROR = add("SystemError", EXCEPTION);
    public static final PyType TYPE_ERROR = add("TypeError", EXCEPTION);
    public static final PyType VALUE_ERROR = add("ValueError", EXCEPTION);
    public static final PyType UNICODE_ERROR = add("UnicodeError", VALUE_ERROR);

    /** Raise this and the next with the five arguments encoding, object, start, end and reason. */
    public static final PyType UNICODE_DECODE_ERROR = add("UnicodeDecodeError", UNICODE_ERROR);

    public static final PyType UNICODE_ENCODE_ERROR = add("UnicodeEncodeError", UNICODE_ERROR);
    public static final PyType WARNING = add("Warning", EXCEPTION);

    /** The loop budget ran out. No {@code except} or {@code finally} sees this, and scripts have no name for it. */
    public static final PyType BUDGET_EXCEEDED =
            PyType.define("LoopBudgetExceeded", BASE_EXCEPTION, TypeBuilder::sealed);

    static {
        add("FloatingPointError", ARITHMETIC_ERROR);
        add("ReferenceError", EXCEPTION);
        add("TabError", INDENTATION_ERROR);
        add("UnicodeTranslateError", UNICODE_ERROR);
        for (String kind : List.of(
                "BlockingIO",
                "ChildProcess",
                "FileExists",
                "FileNotFound",
                "Interrupted",
                "IsADirectory",
                "NotADirectory",
                "Permission",
                "ProcessLookup",
                "Timeout")) {
            add(kind + "Error", OS_ERROR);
        }
        PyType connection = add("ConnectionError", OS_ERROR);
        for (String kind : List.of("BrokenPipe", "ConnectionAborted", "ConnectionRefused", "ConnectionReset")) {
            add(kind + "Error", connection);
        }
        for (String kind : List.of(
                "Bytes",
                "Deprecation",
                "Encoding",
                "Future",
                "Import",
                "PendingDeprecation",
                "Resource",
                "Runtime",
                "Syntax",
                "Unicode",
                "User")) {
            add(kind + "Warning", WARNING);
        }
    }

    private Errors() {}

    private static PyType add(String name, PyType base) {
        PyType type = PyType.<PyException>define(name, base, t -> CoreMembers.ALL.ofException(t));
        ALL.add(type);
        return type;
    }

    /** Every exception type that builtins names. */
    public static List<PyType> all() {
        return List.copyOf(ALL);
    }

    /** A native exception type of a library's own, such as "struct.error". */
    public static PyType define(String name, PyType base) {
        return PyType.define(name, base, t -> {});
    }

    /** An error of a native exception type. */
    public static PyError of(PyType type, String message) {
        return withArgs(type, PyStr.of(message));
    }

    /** An error of a native exception type, with any {@code args}. */
    public static PyError withArgs(PyType type, Object... args) {
        return new PyError(new PyException(type, PyTuple.of(args)));
    }

    public static PyError type(String message) {
        return of(TYPE_ERROR, message);
    }

    public static PyError value(String message) {
        return of(VALUE_ERROR, message);
    }

    public static PyError index(String message) {
        return of(INDEX_ERROR, message);
    }

    public static PyError key(Object key) {
        return withArgs(KEY_ERROR, key);
    }

    public static PyError attribute(String message) {
        return of(ATTRIBUTE_ERROR, message);
    }

    public static PyError runtime(String message) {
        return of(RUNTIME_ERROR, message);
    }

    public static PyError overflow(String message) {
        return of(OVERFLOW_ERROR, message);
    }

    public static PyError zeroDivision(String message) {
        return of(ZERO_DIVISION_ERROR, message);
    }

    public static PyError recursion() {
        return of(RECURSION_ERROR, "maximum recursion depth exceeded");
    }

    static PyError notCallable(Object value) {
        String hint = value instanceof PyModule module
                        && module.globals.get(module.name()) instanceof PyObject namesake
                        && namesake.type().lookup("__call__") != null
                ? ". Did you mean: '" + module.name() + "." + module.name() + "(...)'?"
                : "";
        return type("'" + Py.typeName(value) + "' object is not callable" + hint);
    }

    /** The Python error for a failure of the host, so that the VM's state stays whole and the script's line is known. */
    public static PyError fromHost(Throwable failure) {
        // On JavaScript an overflow arrives as the browser's own error, in Chromium's and Safari's or in Firefox's
        // words.
        String words = String.valueOf(failure.getMessage());
        if (failure instanceof StackOverflowError
                || words.contains("call stack size")
                || words.contains("too much recursion")) {
            return recursion();
        }
        return failure instanceof OutOfMemoryError
                ? of(MEMORY_ERROR, "out of memory")
                : of(SYSTEM_ERROR, "a bug in Pitelier: " + failure);
    }
}
