package dev.pitelier.ide.session;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.live.Upload;
import dev.pitelier.ide.rules.Refusal;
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

    static void create(Draft draft, ResPath path, String text) {
        requireFree(draft, path);
        draft.writeText(path, text);
        register(draft, Set.of());
    }

    static void createFolder(Draft draft, ResPath path) {
        requireFree(draft, path);
        draft.createFolder(path);
    }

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

    static ResPath copy(Draft draft, ResPath from, ResPath to) {
        ResPath free = draft.freePath(to);
        draft.copy(from, free);
        register(draft, Set.of());
        return free;
    }

    static void delete(Draft draft, Collection<ResPath> paths) {
        paths.stream()
                .distinct()
                .filter(path -> paths.stream().noneMatch(other -> !other.equals(path) && path.isWithin(other)))
                .forEach(draft::delete);
        register(draft, Set.of());
    }

    static void add(Draft draft, Map<ResPath, byte[]> files) {
        files.forEach(draft::write);
        register(draft, files.keySet());
    }

    static ResPath upload(Draft draft, ResPath path, Upload upload, boolean replace) {
        ResPath place = replace ? path : draft.freePath(path);
        draft.write(place, upload);
        register(draft, Set.of(place));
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
        register(draft, written);
        return !draft.stamp(ResPath.ASSET_MANIFEST).equals(before);
    }

    private static void requireFree(Draft draft, ResPath path) {
        if (draft.exists(path) || draft.isFolder(path)) {
            throw Refusal.invalid(path.path() + " already exists. Choose another name.");
        }
    }

    private static void register(Draft draft, Set<ResPath> replaced) {
        try {
            Registry.update(draft, replaced);
        } catch (ProblemException broken) {
            // The problems panel shows a broken manifest. It must not stop people from adding or deleting files.
            if (!ResPath.ASSET_MANIFEST
                    .path()
                    .equals(broken.diagnostic().location().file())) {
                throw broken;
            }
        }
    }
}
