package dev.pitelier.cli.terminal;

/** Ends a command with exit code 1. The message says where, what, and how to fix it. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandFailure(String message) {
        super(message);
    }

    public CommandFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
