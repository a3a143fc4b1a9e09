package dev.pitelier.ide.history;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.InvalidPathException;
import org.eclipse.jgit.errors.DirCacheNameConflictException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Every file of a Git tree, by its path. Unlike a project's files, it includes dot-files, links and submodules. */
record Tree(SortedMap<String, Entry> entries) {
    static final Tree EMPTY = new Tree(Collections.emptySortedMap());

    private static final int MAX_ENTRIES = 10 * Limits.PROJECT_FILES;

    record Entry(ObjectId id, int mode) {
        boolean isFile() {
            return (mode & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
        }
    }

    static Tree of(Repository repository, RevCommit commit) throws IOException {
        var entries = new TreeMap<String, Entry>();
        try (var walk = new TreeWalk(repository)) {
            walk.addTree(commit.getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                // A few small trees that name each other many times can stand for billions of paths.
                if (entries.size() > MAX_ENTRIES) {
                    throw Refusal.tooLarge(
                            "That is past the limit of " + Limits.PROJECT_FILES + " files for one project.");
                }
                entries.put(walk.getPathString(), new Entry(walk.getObjectId(0), walk.getRawMode(0)));
            }
        }
        return new Tree(entries);
    }

    /** The entries that are the project's own files, each by its path there, with its spelling in Git. */
    Map<ResPath, String> content() {
        var content = new HashMap<ResPath, String>();
        entries.forEach((name, entry) -> {
            if (entry.isFile()) {
                ResPath.tryOf(name).filter(ProjectFiles::isContent).ifPresent(path -> content.put(path, name));
            }
        });
        return content;
    }

    /** The paths at which this differs from an earlier tree, sorted. */
    List<ChangedFile> since(Tree earlier) {
        var changes = new ArrayList<ChangedFile>();
        entries.forEach((path, entry) -> {
            Entry was = earlier.entries.get(path);
            if (!entry.equals(was)) {
                changes.add(ChangedFile.of(path, was != null, true));
            }
        });
        earlier.entries.keySet().stream()
                .filter(path -> !entries.containsKey(path))
                .forEach(path -> changes.add(ChangedFile.of(path, true, false)));
        changes.sort(Comparator.comparing(ChangedFile::path));
        return changes;
    }

    /** Stores the trees. The files' contents must be stored apart. */
    ObjectId write(ObjectInserter objects) throws IOException {
        return toIndex().writeTree(objects);
    }

    DirCache toIndex() {
        DirCache cache = DirCache.newInCore();
        DirCacheBuilder builder = cache.builder();
        try {
            entries.forEach((path, entry) -> {
                var stored = new DirCacheEntry(path);
                stored.setFileMode(FileMode.fromBits(entry.mode));
                stored.setObjectId(entry.id);
                builder.add(stored);
            });
            builder.finish();
        } catch (DirCacheNameConflictException e) {
            throw Refusal.invalid(e.getPath1() + " would be both a file and a folder. Rename one of them.");
        } catch (InvalidPathException e) {
            throw Refusal.invalid("Git cannot store one of the names. " + e.getMessage());
        }
        return cache;
    }
}
