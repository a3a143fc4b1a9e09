package dev.pitelier.assets.diagnostics;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Collectors;

/** Bad input or a refused edit. The message is fit to show to the user as it is. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> diagnostics;

    /** @param diagnostics at least one */
    public ProblemException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    public ProblemException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public ProblemException(Diagnostic.Kind kind, Location location, String message, String fix) {
        this(Diagnostic.error(kind, location, message, fix));
    }

    /** A file that the system would not read or write. */
    public static ProblemException io(String action, String file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException missing -> "it does not exist";
            case AccessDeniedException denied -> "permission was denied";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(cause.getMessage());
        };
        var problem = new ProblemException(
                Diagnostic.Kind.PROJECT,
                Location.of(file),
                "cannot " + action + " this file: " + reason,
                "Check its path, its permissions and the free space on the disk.");
        problem.initCause(cause);
        return problem;
    }

    /** The first finding. */
    public Diagnostic diagnostic() {
        return diagnostics.getFirst();
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
