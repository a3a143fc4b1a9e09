package dev.pitelier.ui.workbench;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * An editor for some files. The kind added last is asked first, and a file that none accepts opens as text.
 *
 * @param open may give the same page for several files. If it throws a {@code ProblemException}, the file opens as text
 *     at the error
 */
public record DocumentKind(Predicate<ResPath> accepts, Function<ResPath, DocumentPage> open) {
    public static DocumentKind of(FileKind kind, Function<ResPath, DocumentPage> open) {
        return new DocumentKind(path -> path.kind() == kind, open);
    }
}
