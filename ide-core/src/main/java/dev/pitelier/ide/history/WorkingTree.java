package dev.pitelier.ide.history;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.AbstractTreeIterator;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.jspecify.annotations.Nullable;

/** A local folder, with the index and ignore rules that {@code git} itself uses there. No hook or filter ever runs. */
final class WorkingTree implements Staging {
    private static final int COMMITTED = 0;
    private static final int INDEX = 1;
    private static final int FOLDER = 2;
    private static final Pattern HALF_WRITTEN = Pattern.compile("\\.\\w+\\.tmp");

    private interface Visitor {
        void changed(ChangedFile change, TreeWalk walk, @Nullable FileTreeIterator file) throws IOException;
    }

    private final Repository repository;
    private final String prefix;

    /** @param prefix the project's folder within the repository, ending in a slash; empty at its root */
    WorkingTree(Repository repository, String prefix) {
        this.repository = repository;
        this.prefix = prefix;
    }

    @Override
    public List<ChangedFile> changes(@Nullable RevCommit head) throws IOException {
        var changes = new ArrayList<ChangedFile>();
        compare(head, repository.readDirCache(), (change, walk, file) -> changes.add(change));
        return changes;
    }

    @Override
    public Optional<ObjectId> stage(@Nullable RevCommit head, Predicate<String> chosen, ObjectInserter objects)
            throws IOException {
        var edits = new ArrayList<DirCacheEditor.PathEdit>();
        DirCache index = repository.lockDirCache();
        try (ObjectReader reader = objects.newReader()) {
            compare(head, index, (change, walk, file) -> {
                if (chosen.test(change.path())) {
                    edits.add(
                            file == null
                                    ? new DirCacheEditor.DeletePath(walk.getPathString())
                                    : store(
                                            walk.getPathString(),
                                            file,
                                            walk.getTree(INDEX, DirCacheIterator.class),
                                            objects));
                }
            });
            if (edits.isEmpty()) {
                return Optional.empty();
            }
            DirCache next = head == null ? DirCache.newInCore() : DirCache.read(reader, head.getTree());
            apply(edits, next);
            ObjectId tree = next.writeTree(objects);
            objects.flush();
            apply(edits, index);
            index.write();
            if (!index.commit()) {
                throw new IOException("Could not write Git's index");
            }
            return Optional.of(tree);
        } finally {
            index.unlock();
        }
    }

    private static void apply(List<DirCacheEditor.PathEdit> edits, DirCache cache) {
        // Deletions go first and apart, since a file may have given its name to a folder.
        for (boolean deletions : new boolean[] {true, false}) {
            DirCacheEditor editor = cache.editor();
            edits.stream()
                    .filter(edit -> edit instanceof DirCacheEditor.DeletePath == deletions)
                    .forEach(editor::add);
            editor.finish();
        }
    }

    private static DirCacheEditor.PathEdit store(
            String path, FileTreeIterator file, @Nullable DirCacheIterator indexed, ObjectInserter objects)
            throws IOException {
        FileMode mode = file.getIndexFileMode(indexed);
        long length = file.getEntryLength();
        Instant modified = file.getEntryLastModifiedInstant();
        long storedLength = file.getEntryContentLength();
        ObjectId blob;
        try (InputStream content = file.openEntryStream()) {
            blob = objects.insert(Constants.OBJ_BLOB, storedLength, content);
        }
        return new DirCacheEditor.PathEdit(path) {
            @Override
            public void apply(DirCacheEntry entry) {
                entry.setFileMode(mode);
                entry.setLength(length);
                entry.setLastModified(modified);
                entry.setObjectId(blob);
            }
        };
    }

    private void compare(@Nullable RevCommit head, DirCache index, Visitor visitor) throws IOException {
        try (TreeWalk walk = new TreeWalk(repository) {
            @Override
            public @Nullable String getFilterCommand(String type) {
                return null;
            }
        }) {
            walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
            if (head == null) {
                walk.addTree(new EmptyTreeIterator());
            } else {
                walk.addTree(head.getTree());
            }
            walk.addTree(new DirCacheIterator(index));
            var folder = new FileTreeIterator(repository);
            walk.addTree(folder);
            // Lets the folder take a file's id from the index when its size and time are unchanged.
            folder.setDirCacheIterator(walk, INDEX);
            if (!prefix.isEmpty()) {
                walk.setFilter(PathFilter.create(prefix));
            }
            while (walk.next()) {
                visit(walk, visitor);
            }
        }
    }

    private void visit(TreeWalk walk, Visitor visitor) throws IOException {
        FileTreeIterator file = walk.getTree(FOLDER, FileTreeIterator.class);
        boolean committed = walk.getTree(COMMITTED, AbstractTreeIterator.class) != null;
        boolean submodule =
                walk.getFileMode(COMMITTED) == FileMode.GITLINK || walk.getFileMode(FOLDER) == FileMode.GITLINK;
        if (submodule || (!committed && (file == null || file.isEntryIgnored() || isScratch(walk.getNameString())))) {
            return;
        }
        if (walk.isSubtree()) {
            walk.enterSubtree();
        } else if (!committed || file == null || !walk.idEqual(COMMITTED, FOLDER)) {
            visitor.changed(
                    ChangedFile.of(walk.getPathString().substring(prefix.length()), committed, file != null),
                    walk,
                    file);
        }
    }

    private static boolean isScratch(String name) {
        return name.equals("_cache")
                || name.equals("__pycache__")
                || HALF_WRITTEN.matcher(name).matches();
    }
}
