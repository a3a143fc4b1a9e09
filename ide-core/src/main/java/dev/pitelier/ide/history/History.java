package dev.pitelier.ide.history;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.lib.UserConfig;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** One branch's commits. Comparing and committing read its present files, so they belong on the project's writer. */
public final class History implements AutoCloseable {
    private static final int MAX_MESSAGE_LENGTH = 10_000;
    private static final long PLENTY_OF_BYTES = 500_000_000;
    private static final Duration PLENTY_LASTS = Duration.ofSeconds(5);

    private final String ref;
    private final @Nullable Path folder;
    private final @Nullable LiveTree live;
    private final @Nullable HistoryRoom room;
    private volatile @Nullable Repository repository;
    private Instant roomyUntil = Instant.MIN;

    private History(String ref, @Nullable Path folder, @Nullable LiveTree live, @Nullable HistoryRoom room) {
        this.ref = ref;
        this.folder = folder;
        this.live = live;
        this.room = room;
        repository = room == null ? null : room.repository();
    }

    /** A branch of a bare repository, whose present files are given. The caller closes the repository. */
    public static History hosted(HistoryRoom bare, String branch, Supplier<? extends ProjectFiles> files) {
        return new History(Constants.R_HEADS + branch, null, new LiveTree(bare.repository(), files), bare);
    }

    /** Whatever is checked out in a local folder. Without a repository, the first commit makes one. */
    public static History local(Path files) throws IOException {
        return new History(Constants.HEAD, files.toRealPath(), null, null);
    }

    private @Nullable Repository repository() throws IOException {
        if (repository == null && folder != null) {
            repository = Repositories.around(folder).orElse(null);
        }
        return repository;
    }

    private Staging staging(Repository git) throws IOException {
        return live != null ? live : new WorkingTree(git, prefix(git));
    }

    /** The same branch, for merges and checkpoints. A local folder has neither. */
    public Optional<HostedBranch> hosted() {
        return Optional.ofNullable(live)
                .map(files -> new HostedBranch(requireNonNull(room), Repository.shortenRefName(ref), files));
    }

    /** Does ahead of time, on any thread, what would make the next comparison slow. */
    public void prepare() {
        if (live != null) {
            live.prepare();
        }
    }

    /** What differs from the last commit. */
    public List<ChangedFile> changes() throws IOException {
        Repository git = repository();
        if (git == null) {
            return new FolderFiles(requireNonNull(folder))
                    .list().stream()
                            .map(path -> ChangedFile.of(path.path(), false, true))
                            .toList();
        }
        return staging(git).changes(head(git));
    }

    /** Commits the changes whose paths are chosen, or gives nothing if there are none. */
    public Optional<Commit> commit(String message, Person author, List<Person> coAuthors, Predicate<String> chosen)
            throws IOException {
        if (message.isBlank() || message.length() > MAX_MESSAGE_LENGTH || message.indexOf('\0') >= 0) {
            throw Refusal.invalid("Say what changed, in up to " + MAX_MESSAGE_LENGTH + " characters.");
        }
        Repository git = repository();
        if (git == null) {
            git = Repositories.createIn(requireNonNull(folder));
            repository = git;
        }
        if (git.getRepositoryState() != RepositoryState.SAFE && !git.isBare()) {
            throw Refusal.invalid("Git is in the middle of a merge or a rebase. Finish that with git first.");
        }
        // With nothing to commit, a full history must not keep anyone from sharing or handing in.
        if (room != null && isFull(room) && !changes().isEmpty()) {
            room.require();
        }
        RevCommit head = head(git);
        try (ObjectInserter objects = git.newObjectInserter()) {
            Optional<ObjectId> tree = staging(git).stage(head, chosen, objects);
            if (tree.isEmpty()) {
                return Optional.empty();
            }
            ObjectId id = Repositories.commit(
                    objects,
                    tree.get(),
                    head == null ? List.of() : List.of(head),
                    signature(git, author),
                    message.strip().replace("\r\n", "\n") + "\n" + credits(coAuthors));
            Repositories.moveRef(git, ref, head, id);
            return Optional.of(Commit.of(git.parseCommit(id)));
        }
    }

    /** Measuring reads every object's size, which was a fifth of a commit's time, so plenty of room is trusted briefly. */
    private boolean isFull(HistoryRoom space) {
        Instant now = Instant.now();
        if (now.isBefore(roomyUntil)) {
            return false;
        }
        long free = space.freeBytes();
        roomyUntil = free > PLENTY_OF_BYTES ? now.plus(PLENTY_LASTS) : now;
        return free == 0;
    }

    /** In a local folder, people commit under the name that they gave Git. */
    private PersonIdent signature(Repository git, Person author) {
        boolean named = ref.equals(Constants.HEAD)
                && !git.getConfig().get(UserConfig.KEY).isAuthorEmailImplicit();
        return named ? new PersonIdent(git) : author.ident();
    }

    private static String credits(List<Person> coAuthors) {
        return coAuthors.isEmpty()
                ? ""
                : coAuthors.stream()
                        .map(person ->
                                Commit.CREDIT + person.name().replaceAll("[<>]", "") + " <" + person.email() + ">\n")
                        .collect(Collectors.joining("", "\n", ""));
    }

    /** The latest commits, newest first; with a path, those that changed that file or folder. */
    public List<Commit> log(Optional<ResPath> path, int limit) throws IOException {
        Repository git = repository();
        RevCommit head = git == null ? null : head(git);
        var commits = new ArrayList<Commit>();
        if (git != null && head != null) {
            try (var walk = new RevWalk(git)) {
                String within = prefix(git) + path.map(ResPath::path).orElse("");
                if (!within.isEmpty()) {
                    walk.setTreeFilter(AndTreeFilter.create(PathFilter.create(within), TreeFilter.ANY_DIFF));
                }
                walk.markStart(walk.parseCommit(head));
                for (RevCommit commit = walk.next(); commit != null && commits.size() < limit; commit = walk.next()) {
                    commits.add(Commit.of(commit));
                }
            }
        }
        return commits;
    }

    /** The project's files in a commit, named by its full hash. */
    public CommitFiles files(String commit) throws IOException {
        Repository git = repository();
        if (git == null || !ObjectId.isId(commit) || !git.getObjectDatabase().has(ObjectId.fromString(commit))) {
            throw Refusal.notFound("This project has no such commit.");
        }
        return new CommitFiles(git, git.parseCommit(ObjectId.fromString(commit)), prefix(git));
    }

    private @Nullable RevCommit head(Repository git) throws IOException {
        ObjectId id = git.resolve(ref);
        return id == null ? null : git.parseCommit(id);
    }

    private String prefix(Repository git) throws IOException {
        if (folder == null) {
            return "";
        }
        String inside = git.getWorkTree()
                .toPath()
                .toRealPath()
                .relativize(folder)
                .toString()
                .replace(File.separatorChar, '/');
        return inside.isEmpty() ? "" : inside + "/";
    }

    @Override
    public void close() {
        Repository git = repository;
        if (git != null && folder != null) {
            git.close();
        }
    }
}
