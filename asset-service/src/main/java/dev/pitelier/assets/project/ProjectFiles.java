package dev.pitelier.assets.project;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.List;

/**
 * A read-only view of a project: a folder, a Git commit, or documents being edited.
 *
 * <p>A file that is missing, too large or unreadable is a {@link ProblemException}.
 */
public interface ProjectFiles {
    /** The name of the folders that hold what can be made again. */
    String CACHE_FOLDER = "_cache";
    /** Every file for which {@link #isContent} holds, sorted. */
    List<ResPath> list();

    /** Whether a file has exactly this name, letter case included, on every system. */
    boolean exists(ResPath path);

    byte[] read(ResPath path);

    default long size(ResPath path) {
        return read(path).length;
    }

    /** Something that differs whenever the content does, such as a blob id. Builders skip a file whose stamp is as before. */
    default String stamp(ResPath path) {
        return ContentHash.hex(read(path));
    }

    /** The file as text, with its byte order mark and line ends. */
    default String text(ResPath path) {
        return TextFile.decode(path.path(), read(path)).text();
    }

    /** Whether a path is the author's: not a dot-name, a cache or a build's output. */
    static boolean isContent(ResPath path) {
        String[] names = path.path().split("/", -1);
        for (int i = 0; i < names.length; i++) {
            if (names[i].startsWith(".") || (i < names.length - 1 && isSkippedFolder(names[i], i == 0))) return false;
        }
        return true;
    }

    static boolean isSkippedFolder(String name, boolean atRoot) {
        return name.startsWith(".")
                || name.equals(CACHE_FOLDER)
                || name.equals("__pycache__")
                || (atRoot && (name.equals("dist") || name.equals("target")));
    }

    /** What {@link #read} throws for a file that is not there. */
    static ProblemException missing(ResPath path) {
        return new ProblemException(
                Diagnostic.Kind.ASSET,
                path.location(),
                "this file does not exist",
                "Check the path, or restore the file.");
    }
}
