package dev.pitelier.ui.widgets;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.ide.rules.Refusal;
import java.util.Optional;

/** Turns what the core refuses to do into words on the screen. Any other exception is a fault, and passes through. */
public final class Refusals {
    private Refusals() {}

    /** Runs the action, and gives the reason if it was refused. */
    public static Optional<String> of(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (Refusal | ProblemException refusal) {
            return Optional.of(String.valueOf(refusal.getMessage()));
        }
    }

    public static void shown(Runnable action) {
        of(action).ifPresent(Toasts::problem);
    }
}
