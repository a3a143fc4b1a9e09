package dev.pitelier.vm.object;

/** A Python exception on its way through Java. {@code ErrorReport} describes one that nothing caught. */
public final class PyError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final transient PyException exception;

    /** Whether {@code __context__} has been set for this raise. The first frame that the error meets does that. */
    public boolean chained;

    public PyError(PyException exception) {
        super(null, null, false, false);
        this.exception = exception;
    }

    /** The error for {@code raise value}, where the value is an exception or a class of them. */
    public static PyError raise(Vm vm, Object value) {
        return new PyError(PyException.from(vm, value, "exceptions must derive from BaseException"));
    }

    /** Adds a sentence that a traceback shows after the message, and that {@code str()} leaves out. */
    public PyError withHint(String hint) {
        exception.setDetail("hint", PyStr.of(hint));
        return this;
    }

    /** Whether {@code except type} would catch this. */
    public boolean is(PyType type) {
        return !isBudgetExceeded() && exception.type().isSubtypeOf(type);
    }

    /** For a Java {@code catch} that means {@code except type}. */
    public void rethrowUnless(PyType type) {
        if (!is(type)) {
            throw this;
        }
    }

    /** Whether the loop budget ran out, which nothing but the embedder may catch. */
    public boolean isBudgetExceeded() {
        return exception.type() == Errors.BUDGET_EXCEEDED;
    }

    @Override
    public String getMessage() {
        return exception.type().name() + (exception.argument(0) instanceof PyStr text ? ": " + text.value() : "");
    }
}
