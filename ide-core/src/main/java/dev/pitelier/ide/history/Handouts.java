package dev.pitelier.ide.history;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;

/** Copies a part of one repository's commit into another. No other file and no history goes with it. */
public final class Handouts {
    private Handouts() {}

    /** Gives the id of the new commit, which no branch names yet. {@code parent} is an earlier handout in {@code to}. */
    public static String copy(
            Repository from,
            String commit,
            Predicate<String> wanted,
            Repository to,
            Optional<String> parent,
            String message)
            throws IOException {
        RevCommit source = from.parseCommit(ObjectId.fromString(commit));
        var entries = new TreeMap<String, Tree.Entry>();
        try (ObjectInserter objects = ((ObjectDirectory) to.getObjectDatabase()).newPackInserter()) {
            for (var file : Tree.of(from, source).entries().entrySet()) {
                if (file.getValue().isFile()
                        && wanted.test(file.getKey())
                        && !file.getKey().equals(ResPath.ASSET_MANIFEST.path())) {
                    ObjectLoader content = from.open(file.getValue().id());
                    try (InputStream in = content.openStream()) {
                        objects.insert(Constants.OBJ_BLOB, content.getSize(), in);
                    }
                    entries.put(file.getKey(), file.getValue());
                }
            }
            Optional<byte[]> manifest = manifestOf(new CommitFiles(from, source, ""), wanted);
            if (manifest.isPresent()) {
                entries.put(
                        ResPath.ASSET_MANIFEST.path(),
                        new Tree.Entry(
                                objects.insert(Constants.OBJ_BLOB, manifest.get()), FileMode.REGULAR_FILE.getBits()));
            }
            var author = new Person(
                    source.getAuthorIdent().getName(), source.getAuthorIdent().getEmailAddress());
            return Repositories.commit(
                            objects,
                            new Tree(entries).write(objects),
                            parent.map(ObjectId::fromString).stream().toList(),
                            author.ident(),
                            message + "\n")
                    .name();
        }
    }

    /** The manifest names every file, so it is written anew without those that stay behind. A broken one stays behind too. */
    private static Optional<byte[]> manifestOf(CommitFiles source, Predicate<String> wanted) {
        var files = new StagedFiles(source);
        source.list().stream().filter(path -> !wanted.test(path.path())).forEach(files::delete);
        try {
            Registry.update(files, Set.of());
            return Optional.of(files.read(ResPath.ASSET_MANIFEST));
        } catch (ProblemException broken) {
            return Optional.empty();
        }
    }

    /** Makes a repository whose main branch is one handout, and gives that commit's id. */
    public static String start(Repository from, String commit, Predicate<String> wanted, Path bare, String message)
            throws IOException {
        Repositories.createBare(bare);
        try (Repository to = Repositories.openBare(bare)) {
            String first = copy(from, commit, wanted, to, Optional.empty(), message);
            new BranchRefs(to).set(Repositories.MAIN_BRANCH, null, ObjectId.fromString(first));
            return first;
        }
    }
}
