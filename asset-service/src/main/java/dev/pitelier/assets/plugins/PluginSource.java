package dev.pitelier.assets.plugins;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.archive.SafeZip;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.downloads.Download;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FileUtils;

/**
 * A plugin from elsewhere.
 *
 * @param files with {@code plugin.toml} at their top
 * @param origin as it was named, without any password
 * @param revision the commit, if it came from Git
 */
public record PluginSource(ProjectFiles files, String origin, String revision) {
    private static final String MANIFEST = "plugin.toml";
    private static final int GIT_PATIENCE_SECONDS = 30;

    /**
     * @param named a folder, a zip, the address of a zip, or a Git repository
     * @param from the folder that a relative path starts in
     * @param revision a branch, tag or commit; empty for a repository's default, or a folder as it is
     */
    public static PluginSource fetch(String named, Path from, String revision) {
        String origin = named.replaceFirst("//[^/]*@", "//");
        boolean isAddress = named.matches("[a-z+]+://.*|\\w+@.*:.*");
        Path local = isAddress ? from : FileNames.resolve(from, named);
        if (!Files.exists(local))
            throw refusal("there is no file or folder " + named, "Name a folder, a zip, or an address.");
        if (isAddress ? named.matches("(?i).*\\.zip([?#].*)?") : Files.isRegularFile(local)) {
            try (SafeZip zip = isAddress
                    ? SafeZip.open(
                            origin,
                            Download.of(named, "*/*")
                                    .orElseThrow(() -> refusal("there is nothing at " + origin, "Check the address."))
                                    .content()
                                    .array())
                    : SafeZip.open(named, local)) {
                return new PluginSource(rooted(zip.list(), zip::read), origin, "");
            }
        }
        if (isAddress || !revision.isEmpty() || Files.isDirectory(local.resolve("objects")))
            return fromGit(
                    isAddress
                            ? named.replaceFirst("^git\\+", "")
                            : local.toUri().toString(),
                    origin,
                    revision);
        var folder = new FolderFiles(local);
        return new PluginSource(rooted(folder.list(), folder::read), origin, "");
    }

    /** The clone is bare, so no hook or filter of the repository can run. */
    private static PluginSource fromGit(String address, String origin, String revision) {
        try {
            Path clone = Files.createTempDirectory("pitelier-plugin");
            try (Git git = Git.cloneRepository()
                            .setURI(address)
                            .setDirectory(clone.toFile())
                            .setBare(true)
                            .setCloneAllBranches(true)
                            .setTimeout(GIT_PATIENCE_SECONDS)
                            .call();
                    var walk = new TreeWalk(git.getRepository())) {
                Repository repository = git.getRepository();
                ObjectId commit = repository.resolve((revision.isEmpty() ? "HEAD" : revision) + "^{commit}");
                if (commit == null)
                    throw refusal(
                            origin + " has no revision \"" + revision + "\"",
                            "Name one of its branches, tags or commits with --rev.");
                walk.addTree(repository.parseCommit(commit).getTree());
                walk.setRecursive(true);
                Map<ResPath, ObjectId> blobs = new TreeMap<>();
                while (walk.next() && blobs.size() <= Limits.PROJECT_FILES) {
                    if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE)
                        blobs.put(new ResPath(walk.getPathString()), walk.getObjectId(0));
                }
                return new PluginSource(
                        rooted(
                                List.copyOf(blobs.keySet()),
                                path -> blob(repository, path, requireNonNull(blobs.get(path)))),
                        origin,
                        commit.name());
            } finally {
                FileUtils.delete(clone.toFile(), FileUtils.RECURSIVE | FileUtils.IGNORE_ERRORS);
            }
        } catch (IOException | GitAPIException | JGitInternalException | RevisionSyntaxException e) {
            throw refusal(
                    "cannot clone " + origin + ": "
                            + String.valueOf(e.getMessage()).replace(address, origin),
                    "Check the address. Or clone it with git, and add the folder.");
        }
    }

    private static byte[] blob(Repository repository, ResPath path, ObjectId id) {
        try {
            ObjectLoader blob = repository.open(id);
            Limits.checkSize(path, blob.getSize());
            return blob.getCachedBytes((int) Limits.ASSET_BYTES);
        } catch (IOException e) {
            throw ProblemException.io("read", path.path(), e);
        }
    }

    /** The files beside and below the topmost {@code plugin.toml}. */
    private static ProjectFiles rooted(List<ResPath> paths, Function<ResPath, byte[]> reader) {
        if (paths.size() > Limits.PROJECT_FILES)
            throw refusal("this plugin has more than the limit of 20,000 files", "Add only the plugin's own folder.");
        ResPath manifest = paths.stream()
                .filter(path -> path.name().equals(MANIFEST))
                .min(Comparator.comparingInt(path -> path.path().length()))
                .orElseThrow(() -> refusal("there is no plugin.toml in it", "Name the folder that holds plugin.toml."));
        String prefix = manifest.path().substring(0, manifest.path().length() - MANIFEST.length());
        var files = new MemoryFiles();
        long total = 0;
        for (ResPath path : paths) {
            if (!path.path().startsWith(prefix)) continue;
            byte[] bytes = reader.apply(path);
            total += bytes.length;
            if (total > Limits.ASSET_BYTES)
                throw refusal("this plugin is larger than the limit of 100 MB", "Copy it into plugins/ yourself.");
            files.put(new ResPath(path.path().substring(prefix.length())), bytes);
        }
        return files;
    }

    static ProblemException refusal(String message, String fix) {
        return new ProblemException(Diagnostic.Kind.PLUGIN, Location.PROJECT, message, fix);
    }
}
