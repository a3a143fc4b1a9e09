package dev.pitelier.ide.session;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.live.Upload;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Changes to a project's files that keep references and the asset manifest in step with them. */
final class FileEdits {
    private FileEdits() {}

    static void move(Draft draft, Map<ResPath, ResPath> moves) {
        moves.forEach((from, to) -> {
            if (from.equals(to)) {
                return;
            }
            if (draft.filesWithin(from).isEmpty()) {
                draft.move(from, to);
            } else {
                Moves.move(draft, from, to);
            }
        });
    }

    static void delete(Draft draft, Collection<ResPath> paths) {
        paths.stream()
                .distinct()
                .filter(path -> paths.stream().noneMatch(other -> !other.equals(path) && path.isWithin(other)))
                .forEach(draft::delete);
        Registry.noteWritten(draft, Set.of());
    }

    static void add(Draft draft, Map<ResPath, byte[]> files) {
        files.forEach(draft::write);
        Registry.noteWritten(draft, files.keySet());
    }

    static ResPath upload(Draft draft, ResPath path, Upload upload, boolean replace) {
        ResPath place = replace ? path : draft.freePath(path);
        draft.write(place, upload);
        Registry.noteWritten(draft, Set.of(place));
        return place;
    }

    /** Makes a file, a folder or everything as {@code old} has it. Gives whether the manifest had to follow. */
    static boolean restore(Draft draft, ProjectFiles old, Optional<ResPath> path) {
        Predicate<ResPath> within = file -> path.map(file::isWithin).orElse(true);
        List<ResPath> gone = draft.list().stream()
                .filter(within)
                .filter(file -> !old.exists(file))
                .toList();
        gone.forEach(draft::delete);
        gone.forEach(draft::prune);
        Set<ResPath> written = old.list().stream().filter(within).collect(Collectors.toCollection(TreeSet::new));
        written.forEach(file -> draft.write(file, old.read(file)));
        if (path.isEmpty() || path.get().equals(ResPath.ASSET_MANIFEST) || !draft.exists(ResPath.ASSET_MANIFEST)) {
            return false;
        }
        String before = draft.stamp(ResPath.ASSET_MANIFEST);
        Registry.noteWritten(draft, written);
        return !draft.stamp(ResPath.ASSET_MANIFEST).equals(before);
    }
}
