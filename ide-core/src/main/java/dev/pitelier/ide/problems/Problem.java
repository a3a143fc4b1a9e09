package dev.pitelier.ide.problems;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import java.util.Comparator;
import java.util.Objects;

/**
 * One line of the problems panel.
 *
 * @param source {@link #CHECK}, or the name of the tool that found it
 * @param fix what to do, as a sentence; empty when the tool does not say
 */
public record Problem(Diagnostic.Severity severity, String source, Location location, String message, String fix) {
    public static final String CHECK = "check";

    static final Comparator<Problem> ORDER = Comparator.comparing(Problem::severity)
            .thenComparing(problem -> Objects.requireNonNullElse(problem.location.file(), ""))
            .thenComparingInt(problem -> problem.location.line())
            .thenComparingInt(problem -> problem.location.column());

    public static Problem of(Diagnostic found) {
        return new Problem(found.severity(), CHECK, found.location(), found.message(), found.fix());
    }

    /** Whether it only says that a file is not used, as every file is at first. */
    public boolean isUnusedFile() {
        return source.equals(CHECK) && message.startsWith("nothing uses this ");
    }

    /** Files came or went without the IDE, as in a push. */
    public boolean isStaleManifest() {
        return source.equals(CHECK) && message.startsWith("the asset manifest is stale");
    }

    public boolean isError() {
        return severity == Diagnostic.Severity.ERROR;
    }
}
