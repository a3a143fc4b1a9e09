package dev.pitelier.ui.project;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.live.Snapshot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How a project's files differ from when the screen last looked.
 *
 * @param paths every path that reads differently now
 * @param moved each moved file's new path, by its old one
 * @param listChanged whether any file or folder was made, moved or deleted
 */
public record FilesChanged(Set<ResPath> paths, Map<ResPath, ResPath> moved, boolean listChanged) {
    static FilesChanged between(Snapshot before, Snapshot now) {
        Set<ResPath> paths = new HashSet<>();
        Map<ResPath, ResPath> moved = new HashMap<>();
        List<ResPath> earlier = before.list();
        List<ResPath> later = now.list();
        for (ResPath path : earlier) {
            if (!now.exists(path)) {
                paths.add(path);
                before.idOf(path).flatMap(now::pathOf).ifPresent(to -> moved.put(path, to));
            }
        }
        for (ResPath path : later) {
            if (!before.exists(path) || !before.stamp(path).equals(now.stamp(path))) {
                paths.add(path);
            }
        }
        return new FilesChanged(
                paths, moved, !earlier.equals(later) || !before.folders().equals(now.folders()));
    }
}
