package dev.pitelier.assets.diagnostics;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;

/**
 * One finding about a project.
 *
 * @param message what is wrong, in lower case and without a full stop, so that it reads on after the location
 * @param why what follows from it, as a sentence
 * @param fix what to do, as a sentence
 */
public record Diagnostic(Severity severity, Kind kind, Location location, String message, String why, String fix) {
    /** Errors first, then by file and place. */
    public static final Comparator<Diagnostic> ORDER = Comparator.comparing(Diagnostic::severity)
            .thenComparing(d -> requireNonNullElse(d.location().file(), ""))
            .thenComparingInt(d -> d.location().line())
            .thenComparingInt(d -> d.location().column());

    public enum Severity {
        ERROR,
        WARNING
    }

    /** The part of the project that a finding belongs to. */
    public enum Kind {
        PROJECT("The project cannot be used as it is."),
        MANIFEST("The project's settings cannot be used as they are."),
        PLUGIN("The plugin cannot be loaded as it is."),
        SCENE("The scene cannot be loaded as it is written."),
        ASSET("The game cannot use this file."),
        AUDIO("The sound cannot be played."),
        SCRIPT("The script fails when the game reaches it."),
        ATLAS("Its frames cannot be drawn."),
        REIMPORT("References may point to the wrong file.");

        private final String consequence;

        Kind(String consequence) {
            this.consequence = consequence;
        }
    }

    public static Diagnostic error(Kind kind, Location location, String message, String fix) {
        return new Diagnostic(Severity.ERROR, kind, location, message, kind.consequence, fix);
    }

    public static Diagnostic warning(Kind kind, Location location, String message, String why, String fix) {
        return new Diagnostic(Severity.WARNING, kind, location, message, why, fix);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public Diagnostic at(Location other) {
        return new Diagnostic(severity, kind, other, message, why, fix);
    }

    /** One line: {@code scenes/main.ptscn:14:10: no node has the id "plyer". Did you mean "player"?} */
    @Override
    public String toString() {
        return (location.file() == null ? "" : location + ": ") + message + ". " + fix;
    }
}
