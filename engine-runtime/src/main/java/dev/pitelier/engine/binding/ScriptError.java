package dev.pitelier.engine.binding;

/** Thrown by a bound function to raise a Python exception in the calling script. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The Python exception to raise. */
    public enum Kind {
        TYPE,
        VALUE,
        KEY,
        INDEX,
        RUNTIME
    }

    private final Kind kind;

    /** The message says what is wrong and how to fix it. */
    public ScriptError(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public static ScriptError type(String message) {
        return new ScriptError(Kind.TYPE, message);
    }

    public static ScriptError value(String message) {
        return new ScriptError(Kind.VALUE, message);
    }

    public static ScriptError key(String message) {
        return new ScriptError(Kind.KEY, message);
    }

    public static ScriptError runtime(String message) {
        return new ScriptError(Kind.RUNTIME, message);
    }

    public Kind kind() {
        return kind;
    }
}
