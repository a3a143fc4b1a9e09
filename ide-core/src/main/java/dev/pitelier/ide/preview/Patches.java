package dev.pitelier.ide.preview;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Pack;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts patches down to what a running game should take. */
final class Patches {
    private static final Pack EMPTY = Pack.builder().build();

    private Patches() {}

    static boolean isEmpty(Pack patch) {
        return patch.equals(EMPTY);
    }

    /** The patch without what it would change of these files. */
    static Pack without(Pack patch, Set<ResPath> held) {
        Set<String> keys = held.stream().map(ResPath::toString).collect(Collectors.toSet());
        return new Pack(
                held.contains(ResPath.SETTINGS) ? null : patch.settings(),
                held.contains(ResPath.INPUT_MAP) ? null : patch.inputMap(),
                patch.plugins(),
                without(patch.scenes(), keys),
                without(patch.modules(), keys),
                patch.library(),
                without(patch.images(), keys),
                without(patch.sounds(), keys),
                without(patch.fonts(), keys),
                without(patch.atlases(), keys),
                without(patch.tileMaps(), keys),
                without(patch.files(), keys),
                patch.removed().stream()
                        .filter(key -> !keys.contains(key))
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
    }

    private static <T> Map<String, T> without(Map<String, T> kind, Set<String> keys) {
        var kept = new LinkedHashMap<>(kind);
        kept.keySet().removeAll(keys);
        return kept;
    }
}
