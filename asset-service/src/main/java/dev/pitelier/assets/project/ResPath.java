package dev.pitelier.assets.project;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder inside a project. One that leaves the project cannot be built.
 *
 * @param path from the root, with {@code /} between names, in Unicode's composed form
 */
public record ResPath(String path) implements Comparable<ResPath> {
    public static final String SCHEME = "res://";
    public static final ResPath SETTINGS = new ResPath("pite.toml");
    public static final ResPath INPUT_MAP = new ResPath("input.pite.toml");
    public static final ResPath ASSET_MANIFEST = new ResPath("assets.pite.toml");

    /** @throws ProblemException if the path is not a plain one inside the project */
    public ResPath {
        path = Normalizer.normalize(path, Normalizer.Form.NFC);
        String fault = fault(path);
        if (fault != null) {
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    Location.PROJECT,
                    "the path \"" + path.replaceAll("\\p{Cntrl}", "?") + "\" " + fault,
                    "Keep the file inside the project and name it from the root, as in res://assets/hero.png.");
        }
    }

    private static @Nullable String fault(String path) {
        if (path.isEmpty()) return "is empty";
        if (path.startsWith("/") || (path.length() > 1 && path.charAt(1) == ':'))
            return "is absolute, so it leaves the project";
        if (path.indexOf('\\') >= 0) return "has a backslash, where / belongs";
        for (int i = 0; i < path.length(); i++) {
            if (Character.isISOControl(path.charAt(i))) return "has a control character";
        }
        for (String name : path.split("/", -1)) {
            if (name.equals("..")) return "leaves the project";
            if (name.isEmpty() || name.equals(".")) return "has an empty name in it";
            if (isGitFolder(name)) return "is inside Git's own folder";
        }
        return null;
    }

    /** Windows drops final dots and spaces, and knows the folder by its short name too. */
    private static boolean isGitFolder(String name) {
        return name.equalsIgnoreCase("git~1")
                || (name.regionMatches(true, 0, ".git", 0, 4)
                        && name.substring(4).matches("[. ]*(:.*)?"));
    }

    /**
     * Reads {@code res://a/b.png} or {@code a/b.png}, from the project's root.
     *
     * @throws ProblemException if it leaves the project
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ResPath of(String text) {
        String path = text.startsWith(SCHEME) ? text.substring(SCHEME.length()) : text;
        while (path.startsWith("./")) path = path.substring(2);
        path = path.replace("/./", "/");
        return new ResPath(path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path);
    }

    /** As {@link #of}, but empty for what is not a path inside the project. */
    public static Optional<ResPath> tryOf(String text) {
        try {
            return Optional.of(of(text));
        } catch (ProblemException refused) {
            return Optional.empty();
        }
    }

    /**
     * A path as written in this file: {@code res://} from the root, anything else from this file's folder.
     *
     * @throws ProblemException if it leaves the project
     */
    public ResPath resolve(String written) {
        if (written.startsWith(SCHEME) || written.isEmpty() || written.startsWith("/") || written.indexOf(':') == 1)
            return of(written);
        String base = folder();
        String rest = written;
        while (rest.startsWith("./") || (rest.startsWith("../") && !base.isEmpty())) {
            if (rest.startsWith("../")) base = base.substring(0, Math.max(0, base.lastIndexOf('/')));
            rest = rest.substring(rest.indexOf('/') + 1);
        }
        return of(base.isEmpty() ? rest : base + "/" + rest);
    }

    /** The path of the folder that holds this; empty at the root. */
    public String folder() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The name without its extension. */
    public String stem() {
        int dot = name().lastIndexOf('.');
        return dot <= 0 ? name() : name().substring(0, dot);
    }

    /** In lower case, without the dot; empty if there is none. */
    public String extension() {
        int dot = name().lastIndexOf('.');
        return dot <= 0 ? "" : name().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public ResPath sibling(String name) {
        return new ResPath(path.substring(0, path.lastIndexOf('/') + 1) + name);
    }

    /** Whether this is {@code other}, or lies in the folder {@code other}. */
    public boolean isWithin(ResPath other) {
        return equals(other) || path.startsWith(other.path + "/");
    }

    /** Where this is once {@code from}, which is or holds it, has become {@code to}. */
    public ResPath rebased(ResPath from, ResPath to) {
        return new ResPath(to.path + path.substring(from.path.length()));
    }

    /** The same for all paths that Windows and macOS take for one. */
    public String folded() {
        return path.toLowerCase(Locale.ROOT);
    }

    /** Whether it belongs to a package from elsewhere. */
    public boolean isVendored() {
        return path.startsWith("vendor/");
    }

    public FileKind kind() {
        return FileKind.of(extension());
    }

    public Location location() {
        return Location.of(path);
    }

    @Override
    public int compareTo(ResPath other) {
        return path.compareTo(other.path);
    }

    /** The {@code res://} form. */
    @JsonValue
    @Override
    public String toString() {
        return SCHEME + path;
    }
}
