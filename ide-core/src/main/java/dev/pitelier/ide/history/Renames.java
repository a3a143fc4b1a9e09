package dev.pitelier.ide.history;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Finds the files that were moved between two stored trees, as Git would, by their content. */
final class Renames {
    private Renames() {}

    /** Each moved file's new path, by its old one. */
    static Map<String, String> between(Repository repository, Tree before, Tree after) throws IOException {
        Set<ChangedFile.Kind> kinds =
                after.since(before).stream().map(ChangedFile::kind).collect(Collectors.toSet());
        if (!kinds.containsAll(List.of(ChangedFile.Kind.ADDED, ChangedFile.Kind.DELETED))) {
            return Map.of();
        }
        try (var walk = new TreeWalk(repository)) {
            walk.addTree(new DirCacheIterator(before.toIndex()));
            walk.addTree(new DirCacheIterator(after.toIndex()));
            walk.setRecursive(true);
            var detector = new RenameDetector(repository);
            detector.setSkipContentRenamesForBinaryFiles(true);
            detector.addAll(DiffEntry.scan(walk));
            return detector.compute().stream()
                    .filter(entry -> entry.getChangeType() == DiffEntry.ChangeType.RENAME)
                    .collect(Collectors.toMap(
                            DiffEntry::getOldPath, DiffEntry::getNewPath, (first, second) -> first, TreeMap::new));
        }
    }
}
