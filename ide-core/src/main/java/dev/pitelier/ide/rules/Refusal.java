package dev.pitelier.ide.rules;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.ProblemException;
import java.io.UncheckedIOException;

/** A request that was not carried out and changed nothing. The message is written for the person who asked. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why a request was refused, for callers that answer with a status code or try again. */
    public enum Reason {
        /** The input does not make sense. */
        INVALID,
        /** The thing does not exist, or this person may not know that it does. */
        NOT_FOUND,
        /** The person may look but not change. */
        FORBIDDEN,
        /** The request was made against a version that has since changed. */
        STALE,
        /** The input is past a limit. */
        TOO_LARGE,
        /** The disk did not take it. The same request may succeed later. */
        NOT_SAVED
    }

    private final Reason reason;

    public Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public static Refusal invalid(String message) {
        return new Refusal(Reason.INVALID, message);
    }

    public static Refusal notFound(String message) {
        return new Refusal(Reason.NOT_FOUND, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(Reason.TOO_LARGE, message);
    }

    /** The cause stays out of the message, since it names paths on the server. */
    public static Refusal notSaved(Exception cause) {
        var refusal = new Refusal(
                Reason.NOT_SAVED,
                "Not saved: the server could not write to its disk, which may be full. Make room, or tell the administrator.");
        refusal.initCause(cause);
        return refusal;
    }

    /** The refusal for what went wrong in an edit. Anything that is not the input's or the disk's fault is thrown. */
    public static Refusal of(RuntimeException failure) {
        return switch (failure) {
            case Refusal refusal -> refusal;
            case ProblemException problem -> invalid(String.valueOf(problem.getMessage()));
            case UncheckedIOException disk -> notSaved(disk);
            default -> throw failure;
        };
    }

    public Reason reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
