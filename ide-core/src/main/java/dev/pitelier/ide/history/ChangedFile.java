package dev.pitelier.ide.history;

/** A file that differs between two states of a project. {@code path} is from the project's root. */
public record ChangedFile(String path, Kind kind) {
    public enum Kind {
        ADDED,
        MODIFIED,
        DELETED
    }

    static ChangedFile of(String path, boolean before, boolean after) {
        return new ChangedFile(path, !before ? Kind.ADDED : after ? Kind.MODIFIED : Kind.DELETED);
    }
}
