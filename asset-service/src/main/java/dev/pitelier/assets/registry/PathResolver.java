package dev.pitelier.assets.registry;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a reference as written ({@code res://}, {@code uid://} or relative) into a path. Reads the manifest at the first UID. */
public final class PathResolver {
    private final ProjectFiles files;
    private @Nullable Map<String, ResPath> byUid;

    public PathResolver(ProjectFiles files) {
        this.files = files;
    }

    /**
     * The file need not exist.
     *
     * @throws ProblemException with no location, if it leaves the project or names an unknown UID
     */
    public ResPath resolve(ResPath from, String written) {
        if (!written.startsWith(AssetManifest.UID_SCHEME)) return from.resolve(written);
        if (byUid == null)
            byUid = new Findings().or(Map.of(), () -> AssetManifest.load(files).byUid());
        ResPath path = byUid.get(written);
        if (path == null) {
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    Location.PROJECT,
                    "no file has the UID " + written,
                    "Copy the uid from assets.pite.toml, or write the file's res:// path.");
        }
        return path;
    }

    public Optional<ResPath> tryResolve(ResPath from, String written) {
        return new Findings().optional(() -> resolve(from, written));
    }
}
