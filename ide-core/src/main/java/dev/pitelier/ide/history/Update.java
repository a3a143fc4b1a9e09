package dev.pitelier.ide.history;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.eclipse.jgit.lib.Repository;

/**
 * What a branch's live files need, to take in a commit.
 *
 * @param moved each moved file's new path, by its old one
 * @param written the files to make or replace after that, from {@code content}
 */
public record Update(List<ResPath> deleted, Map<ResPath, ResPath> moved, List<ResPath> written, ProjectFiles content) {
    static Update between(Repository repository, Tree live, Tree next) throws IOException {
        Map<ResPath, String> before = live.content();
        Map<ResPath, String> after = next.content();
        var moved = new TreeMap<ResPath, ResPath>();
        Renames.between(repository, live, next).forEach((old, now) -> {
            var from = new ResPath(old);
            var to = new ResPath(now);
            // A folder that changes only its letter case has to be gone before it can come back.
            if (before.containsKey(from)
                    && after.containsKey(to)
                    && !old.equalsIgnoreCase(now)
                    && !to.isWithin(from)
                    && !from.isWithin(to)) {
                moved.put(from, to);
            }
        });
        List<ResPath> deleted = before.keySet().stream()
                .filter(path -> !after.containsKey(path) && !moved.containsKey(path))
                .sorted()
                .toList();
        List<ResPath> written = after.keySet().stream()
                .filter(path -> !before.containsKey(path)
                        || !Objects.equals(
                                live.entries().get(before.get(path)),
                                next.entries().get(after.get(path))))
                .sorted()
                .toList();
        return new Update(deleted, moved, written, new TreeFiles(repository, next, ""));
    }
}
