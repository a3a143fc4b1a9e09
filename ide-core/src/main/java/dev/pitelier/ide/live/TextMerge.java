package dev.pitelier.ide.live;

import dev.pitelier.assets.merge.Merged;
import dev.pitelier.assets.merge.Merger;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.text.Lines;
import java.util.Map;
import java.util.Optional;

/** Joins two sets of changes to one text file, without asking anyone. */
final class TextMerge {
    private TextMerge() {}

    /** Gives nothing if both changed the same thing. Scenes, maps and other TOML go by meaning, and stay loadable. */
    static Optional<String> of(ResPath path, String base, String ours, String theirs) {
        boolean structured =
                path.extension().equals("toml") || (path.kind().isText() && path.kind() != FileKind.SCRIPT);
        if (!structured || base.equals(ours)) {
            return Lines.merge(base, ours, theirs);
        }
        Merged merged = Merger.merge(path, base, ours, theirs, Map.of());
        return merged.conflicts().isEmpty() ? Optional.of(merged.text()) : Optional.empty();
    }
}
