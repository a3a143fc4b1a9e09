package dev.pitelier.ide.history;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;

/**
 * A hosted branch's live files as a Git tree. It needs no index and no look at the disk, since each file's stamp tells
 * whether its hash still holds. What the IDE does not list, such as dot-files, is carried over from the last commit.
 */
final class LiveTree implements Staging {
    private record Hashed(String stamp, ObjectId id) {}

    private record Committed(@Nullable ObjectId commit, Tree tree, Map<ResPath, String> content) {}

    private final Repository repository;
    private final Supplier<? extends ProjectFiles> files;
    private final Map<ResPath, Hashed> hashes = new ConcurrentHashMap<>();
    private Committed committed = new Committed(null, Tree.EMPTY, Map.of());

    LiveTree(Repository repository, Supplier<? extends ProjectFiles> files) {
        this.repository = repository;
        this.files = files;
    }

    /** Hashes what is new. Safe on any thread, which keeps a large project's first reading off the writer. */
    void prepare() {
        ProjectFiles now = files.get();
        for (ResPath path : now.list()) {
            try {
                hash(now, path);
            } catch (ProblemException movedMeanwhile) {
                hashes.remove(path);
            }
        }
    }

    private ObjectId hash(ProjectFiles now, ResPath path) {
        String stamp = now.stamp(path);
        Hashed known = hashes.get(path);
        if (known == null || !known.stamp.equals(stamp)) {
            try (var formatter = new ObjectInserter.Formatter()) {
                known = new Hashed(stamp, formatter.idFor(Constants.OBJ_BLOB, now.read(path)));
            }
            hashes.put(path, known);
        }
        return known.id;
    }

    Tree committed(@Nullable RevCommit head) throws IOException {
        if (head != null && (committed.commit == null || !head.equals(committed.commit))) {
            Tree tree = Tree.of(repository, head);
            committed = new Committed(head.copy(), tree, tree.content());
        }
        return committed.tree;
    }

    /** The contents of what has changed are not stored by this. */
    Tree present(@Nullable RevCommit head) throws IOException {
        var entries = new TreeMap<>(committed(head).entries());
        ProjectFiles now = files.get();
        committed.content.forEach((path, name) -> {
            if (!now.exists(path)) {
                entries.remove(name);
            }
        });
        for (ResPath path : now.list()) {
            ObjectId id = hash(now, path);
            entries.compute(
                    committed.content.getOrDefault(path, path.path()),
                    (name, was) -> new Tree.Entry(
                            id, was != null && was.isFile() ? was.mode() : FileMode.REGULAR_FILE.getBits()));
        }
        return new Tree(entries);
    }

    @Override
    public List<ChangedFile> changes(@Nullable RevCommit head) throws IOException {
        return present(head).since(committed(head));
    }

    /** The last commit's tree with the chosen changes, whose contents are now stored. */
    Tree store(@Nullable RevCommit head, Predicate<String> chosen, ObjectInserter objects) throws IOException {
        Tree present = present(head);
        var entries = new TreeMap<>(committed(head).entries());
        for (ChangedFile change : present.since(committed(head))) {
            if (!chosen.test(change.path())) {
                continue;
            }
            Tree.Entry entry = present.entries().get(change.path());
            if (entry == null) {
                entries.remove(change.path());
            } else if (repository.getObjectDatabase().has(entry.id())) {
                entries.put(change.path(), entry);
            } else {
                entries.put(
                        change.path(),
                        new Tree.Entry(
                                objects.insert(Constants.OBJ_BLOB, files.get().read(new ResPath(change.path()))),
                                entry.mode()));
            }
        }
        return new Tree(entries);
    }

    @Override
    public Optional<ObjectId> stage(@Nullable RevCommit head, Predicate<String> chosen, ObjectInserter objects)
            throws IOException {
        Tree next = store(head, chosen, objects);
        return next.equals(committed(head)) ? Optional.empty() : Optional.of(next.write(objects));
    }
}
