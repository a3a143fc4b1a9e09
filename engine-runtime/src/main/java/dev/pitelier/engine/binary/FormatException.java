package dev.pitelier.engine.binary;

/** Stored bytes are damaged, or come from a newer release. The message says which, and what to do. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public FormatException(String message) {
        super(message);
    }
}
