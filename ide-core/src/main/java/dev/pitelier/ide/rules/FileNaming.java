package dev.pitelier.ide.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.util.regex.Pattern;

/** The names that files may have. */
public final class FileNaming {
    private static final int MAX_NAME_BYTES = 200;
    private static final int MAX_PATH_BYTES = 800;
    private static final Pattern NOT_ON_WINDOWS =
            Pattern.compile(".*[<>:\"|?*].*|.*[. ]|(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private FileNaming() {}

    /** Refuses a last name that some system could not check out. */
    public static void checkPortable(ResPath path) {
        if (path.name().getBytes(UTF_8).length > MAX_NAME_BYTES
                || path.path().getBytes(UTF_8).length > MAX_PATH_BYTES) {
            throw Refusal.tooLarge("A name may have " + MAX_NAME_BYTES + " bytes, and a whole path " + MAX_PATH_BYTES
                    + ". Choose a shorter one.");
        }
        if (NOT_ON_WINDOWS.matcher(path.name()).matches()) {
            throw Refusal.invalid(
                    "\"" + path.name()
                            + "\" cannot be a name on Windows. Leave out < > : \" | ? * and a final dot or space, and avoid names such as CON.");
        }
    }

    /** Also refuses a name that the project would not list. */
    public static void check(ResPath path, boolean folder) {
        checkPortable(path);
        if (!ProjectFiles.isContent(folder ? new ResPath(path.path() + "/file") : path)) {
            throw Refusal.invalid(
                    path.path()
                            + " would be hidden: names that start with a dot, _cache, __pycache__, dist and target are not part of a project. Choose another name.");
        }
    }
}
