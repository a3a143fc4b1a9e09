package dev.pitelier.ide.live;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.Splice;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One saved step, as others hear of it.
 *
 * @param files the project after it
 * @param typed whether it was typing in a code editor
 * @param edits the open documents whose text changed
 * @param written the files that were made, or whose content changed
 * @param moved each moved file's new path, by its old one
 * @param listChanged whether any file or folder was made, moved or deleted
 */
public record Change(
        Snapshot files,
        Origin origin,
        boolean typed,
        List<Edit> edits,
        Set<ResPath> written,
        Map<ResPath, ResPath> moved,
        Set<ResPath> deleted,
        boolean listChanged) {
    /** A document after a change, and that change in an editor's positions. */
    public record Edit(Document document, List<Splice> splices) {}

    /** Every path that reads differently now. */
    public Set<ResPath> paths() {
        return Stream.of(written, moved.keySet(), moved.values(), deleted)
                .flatMap(Collection::stream)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
