package dev.pitelier.ide.history;

import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.InvalidRefNameException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Makes and opens Git repositories. */
public final class Repositories {
    public static final String MAIN_BRANCH = "main";

    private static final int MAX_LOOSE_OBJECTS = 2_000;
    private static final int MAX_PACKS = 30;

    static {
        // Otherwise the first use of each disk stalls for seconds, while JGit measures its clock.
        FS.FileStoreAttributes.setBackground(true);
    }

    private Repositories() {}

    /** Has JGit measure a disk's clock in a folder that stays, before it tries in one that is about to be moved. */
    public static void warmUp(Path folder) {
        var unused = FS.getFileStoreAttributes(folder);
    }

    /** Makes a bare repository that syncs what it writes, and heeds nothing in the host's own Git settings. */
    public static void createBare(Path folder) throws IOException {
        try (Repository repository =
                builder().setGitDir(folder.toFile()).setBare().build()) {
            repository.create(true);
            StoredConfig config = repository.getConfig();
            config.setBoolean("core", null, "fsyncObjectFiles", true);
            config.setBoolean("core", null, "fsyncRefFiles", true);
            config.setBoolean("core", null, "autocrlf", false);
            config.setString("core", null, "eol", "lf");
            List.of("excludesFile", "attributesFile", "hooksPath")
                    .forEach(key -> config.setString("core", null, key, "no-such-file"));
            config.save();
        }
    }

    /** Makes a bare repository whose one commit holds a folder's files, dot-files such as {@code .gitignore} included. */
    public static void createFrom(Path bare, Path folder, Person author, String message) throws IOException {
        createBare(bare);
        try (Repository repository = openBare(bare);
                ObjectInserter objects = ((ObjectDirectory) repository.getObjectDatabase()).newPackInserter()) {
            var entries = new TreeMap<String, Tree.Entry>();
            store(folder, "", objects, entries);
            moveRef(
                    repository,
                    Constants.R_HEADS + MAIN_BRANCH,
                    null,
                    commit(objects, new Tree(entries).write(objects), List.of(), author.ident(), message + "\n"));
        }
    }

    private static void store(Path folder, String prefix, ObjectInserter objects, Map<String, Tree.Entry> into)
            throws IOException {
        try (var children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = FileNames.name(child);
                if (ResPath.tryOf(prefix + name).isEmpty()) {
                    continue;
                }
                if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
                    into.put(
                            prefix + name,
                            new Tree.Entry(
                                    objects.insert(Constants.OBJ_BLOB, Files.readAllBytes(child)),
                                    FileMode.REGULAR_FILE.getBits()));
                } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
                        && !ProjectFiles.isSkippedFolder(name, prefix.isEmpty())) {
                    store(child, prefix + name + "/", objects, into);
                }
            }
        }
    }

    /** Stores a commit, with all that was inserted before it. No branch names it yet. */
    static ObjectId commit(
            ObjectInserter objects,
            ObjectId tree,
            List<? extends AnyObjectId> parents,
            PersonIdent author,
            String message)
            throws IOException {
        var commit = new CommitBuilder();
        commit.setTreeId(tree);
        commit.setParentIds(parents);
        commit.setAuthor(author);
        commit.setCommitter(author);
        commit.setMessage(message);
        ObjectId id = objects.insert(commit);
        objects.flush();
        return id;
    }

    /** Creates a ref, or moves it forward, provided that it is still at {@code from}. */
    static void moveRef(Repository repository, String ref, @Nullable ObjectId from, ObjectId to) throws IOException {
        RefUpdate update = repository.updateRef(ref);
        update.setExpectedOldObjectId(from == null ? ObjectId.zeroId() : from);
        update.setNewObjectId(to);
        update.setRefLogMessage("commit", false);
        RefUpdate.Result result = update.update();
        if (result != RefUpdate.Result.NEW
                && result != RefUpdate.Result.FAST_FORWARD
                && result != RefUpdate.Result.NO_CHANGE) {
            throw new Refusal(Refusal.Reason.STALE, "The branch has moved meanwhile. Try again.");
        }
    }

    static void deleteRef(Repository repository, String ref) throws IOException {
        RefUpdate update = repository.updateRef(ref);
        update.setForceUpdate(true);
        RefUpdate.Result result = update.delete();
        if (result != RefUpdate.Result.FORCED
                && result != RefUpdate.Result.NEW
                && result != RefUpdate.Result.NO_CHANGE) {
            throw new IOException("Could not delete " + ref + ": " + result);
        }
    }

    /** A branch's files as its last commit has them. */
    public static CommitFiles tip(Repository repository, String branch) throws IOException {
        return new CommitFiles(repository, repository.parseCommit(new BranchRefs(repository).tip(branch)), "");
    }

    /** The files of a commit that is known by its whole id. */
    public static CommitFiles commit(Repository repository, String id) throws IOException {
        return new CommitFiles(repository, repository.parseCommit(ObjectId.fromString(id)), "");
    }

    /** Packs a repository's objects once there are many, and drops those that nothing has named for two weeks. */
    public static void tidy(Repository repository) {
        try {
            var collector = Git.wrap(repository).gc();
            Properties counts = collector.getStatistics();
            if ((long) counts.getOrDefault("numberOfLooseObjects", 0L) > MAX_LOOSE_OBJECTS
                    || (long) counts.getOrDefault("numberOfPackFiles", 0L) > MAX_PACKS) {
                collector.call();
            }
        } catch (GitAPIException | JGitInternalException e) {
            LoggerFactory.getLogger(Repositories.class).warn("Could not pack a repository: {}", e.toString());
        }
    }

    public static Repository openBare(Path bare) throws IOException {
        return new FileRepositoryBuilder()
                .setGitDir(bare.toFile())
                .setBare()
                .setMustExist(true)
                .build();
    }

    /** The repository that a local folder lies in, if any. */
    static Optional<Repository> around(Path folder) throws IOException {
        var builder = new FileRepositoryBuilder().findGitDir(folder.toFile());
        return builder.getGitDir() == null ? Optional.empty() : Optional.of(builder.build());
    }

    static Repository createIn(Path folder) throws IOException {
        Repository repository = builder().setWorkTree(folder.toFile()).build();
        repository.create(false);
        return repository;
    }

    /** Removes the locks that a killed server left. Only for a repository that nothing else is using. */
    public static void clearLocks(Path bare) throws IOException {
        try (Stream<Path> paths = Files.walk(bare.resolve("refs"))) {
            for (Path lock :
                    paths.filter(path -> path.toString().endsWith(".lock")).toList()) {
                Files.delete(lock);
            }
        }
        Files.deleteIfExists(bare.resolve("HEAD.lock"));
        Files.deleteIfExists(bare.resolve("packed-refs.lock"));
    }

    private static FileRepositoryBuilder builder() {
        try {
            return new FileRepositoryBuilder().setInitialBranch(MAIN_BRANCH);
        } catch (InvalidRefNameException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Creates a tag, or with null deletes it. */
    public static void setTag(Repository repository, String ref, @Nullable ObjectId target) throws IOException {
        if (target == null) {
            deleteRef(repository, ref);
        } else {
            moveRef(repository, ref, null, target);
        }
    }
}
