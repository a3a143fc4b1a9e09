package dev.pitelier.lsp;

/** Pyright is missing, has died or did not answer. The message can be shown to the person who asked. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unavailable(String message) {
        super(message);
    }

    Unavailable(String message, Throwable cause) {
        super(message, cause);
    }
}
