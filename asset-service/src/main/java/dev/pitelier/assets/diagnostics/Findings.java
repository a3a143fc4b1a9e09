package dev.pitelier.assets.diagnostics;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects diagnostics, so that a reader can go on past a mistake and report them all. */
public final class Findings {
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    public void addAll(Collection<Diagnostic> diagnostics) {
        found.addAll(diagnostics);
    }

    /** Runs one step, and records its {@link ProblemException} instead of stopping. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (ProblemException problem) {
            found.addAll(problem.diagnostics());
        }
    }

    /** The step's value, or {@code otherwise} after recording why there is none. */
    public <T> T or(T otherwise, Supplier<T> step) {
        return optional(step).orElse(otherwise);
    }

    public <T> Optional<T> optional(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (ProblemException problem) {
            found.addAll(problem.diagnostics());
            return Optional.empty();
        }
    }

    /** Errors first, then by file and place. */
    public List<Diagnostic> list() {
        return found.stream().sorted(Diagnostic.ORDER).toList();
    }

    /** @throws ProblemException with every error, if there is one */
    public void throwErrors() {
        List<Diagnostic> errors = list().stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) throw new ProblemException(errors);
    }
}
