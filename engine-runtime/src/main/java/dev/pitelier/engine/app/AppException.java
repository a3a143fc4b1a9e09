package dev.pitelier.engine.app;

/** Plugins were put together wrongly. The message names what is missing and the fix. */
public final class AppException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    AppException(String message) {
        super(message);
    }
}
