package dev.pitelier.assets.merge;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneTables;
import dev.pitelier.assets.toml.Comments;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlSync;
import dev.pitelier.assets.toml.TomlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Merges two versions of a text file: scenes by node and property, maps by cell, the manifest by UID, other TOML by key, and the rest by line. */
public final class Merger {
    /** The key of the conflict that is left when a file cannot be merged in parts. */
    public static final String WHOLE_FILE = "file";

    private Merger() {}

    /**
     * Call it with no choices to learn the conflicts, and again with a side for each.
     *
     * @param base empty if both sides added the file
     * @param choices by {@link Conflict#key}
     */
    public static Merged merge(ResPath path, String base, String ours, String theirs, Map<String, Side> choices) {
        if (ours.equals(theirs) || base.equals(theirs)) return new Merged(ours, List.of());
        if (base.equals(ours)) return new Merged(theirs, List.of());
        if (!path.kind().isToml() && !path.extension().equals("toml"))
            return LineMerge.merge(base, ours, theirs, choices);
        try {
            return byMeaning(path, base, ours, theirs, new Choices(choices));
        } catch (ProblemException unreadable) {
            var whole = new Choices(choices);
            String label = "The whole file, since " + unreadable.diagnostic().message();
            return new Merged(
                    whole.decide(new Conflict(WHOLE_FILE, label, ours, theirs)).pick(ours, theirs), whole.open());
        }
    }

    private static Merged byMeaning(ResPath path, String baseText, String ourText, String theirText, Choices choices) {
        // Both sides may have mended a file that was broken.
        TomlDocument base = new Findings().optional(() -> parse(path, baseText)).orElseGet(() -> parse(path, ""));
        TomlDocument ours = load(path, ourText);
        TomlDocument theirs = load(path, theirText);
        if (path.kind() == FileKind.SCENE) theirs = NewIds.separate(base.value(), ours.value(), theirs);
        if (path.kind() == FileKind.MAP) {
            Map<String, String> names = new HashMap<>(renamedLayers(base, theirs));
            renamedLayers(base, ours)
                    .forEach((old, name) -> names.merge(
                            old,
                            name,
                            (their, our) -> our.equals(their)
                                    ? our
                                    : choices.decide(new Conflict("/layer/" + old, old + ": name", our, their))
                                            .pick(our, their)));
            ours = withLayerNames(ours, renamedLayers(base, ours), names);
            theirs = withLayerNames(theirs, renamedLayers(base, theirs), names);
            base = withLayerNames(base, Map.of(), names);
        }
        TomlValue.Table wanted = path.kind() == FileKind.SCENE
                ? new SceneMerge(base.value(), ours.value(), theirs.value(), choices).merge()
                : new ValueMerge(choices).merge(base.value(), ours.value(), theirs.value());
        if (path.name().equals(ResPath.ASSET_MANIFEST.name())) wanted = oneEntryEach(wanted);
        // Where merging lines gives the right meaning, it also keeps both sides' layout best.
        Merged lines = LineMerge.merge(base.text(), ours.text(), theirs.text(), Map.of());
        boolean linesAreRight = lines.conflicts().isEmpty()
                && TomlValue.same(
                        new Findings()
                                .optional(() -> parse(path, lines.text()).value())
                                .orElse(null),
                        wanted);
        String text = linesAreRight
                ? lines.text()
                : Comments.merge(Comments.of(base), Comments.of(ours), Comments.of(theirs))
                        .restore(TomlSync.apply(ours, wanted, List.of(ours, theirs)), false)
                        .text();
        TomlDocument merged = load(path, text);
        if (path.kind() == FileKind.SCENE && hasRoot(ours) && !hasRoot(merged))
            throw merged.root().problem("the two sides disagree about the root", "Choose one.");
        return new Merged(text, choices.open());
    }

    private static boolean hasRoot(TomlDocument scene) {
        TomlValue.Table file = scene.value();
        TomlValue.Table root = SceneTables.of(file, "node").get(file.text("root"));
        return root != null && root.text("parent").isEmpty();
    }

    private static TomlDocument parse(ResPath path, String text) {
        return TomlDocument.parse(path.path(), Diagnostic.Kind.ASSET, text);
    }

    /** As its own reader has it, which refuses what would not load. */
    private static TomlDocument load(ResPath path, String text) {
        TomlDocument document = switch (path.kind()) {
            case SCENE -> SceneDocument.parse(path, text).toml();
            case ATLAS -> AtlasFile.parse(path, text).document();
            case MAP -> MapFile.parse(path, text).document();
            default -> parse(path, text);
        };
        if (path.name().endsWith("pite.toml")) document.root().checkFormatVersion(false);
        return document;
    }

    /** Layers have no ids. One whose name is gone, where a new name stands in its place, was renamed. */
    private static Map<String, String> renamedLayers(TomlDocument base, TomlDocument side) {
        List<String> was = layerNames(base);
        List<String> now = layerNames(side);
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; i < Math.min(was.size(), now.size()); i++) {
            if (!now.contains(was.get(i)) && !was.contains(now.get(i))) renamed.put(was.get(i), now.get(i));
        }
        return renamed;
    }

    private static List<String> layerNames(TomlDocument map) {
        return map.root().get("layer").items().stream()
                .map(layer -> layer.get("name").text(""))
                .toList();
    }

    private static TomlDocument withLayerNames(TomlDocument map, Map<String, String> own, Map<String, String> agreed) {
        TomlEditor editor = map.edit();
        List<String> names = layerNames(map);
        agreed.forEach((old, name) -> {
            int index = names.indexOf(own.getOrDefault(old, old));
            if (index >= 0) editor.set(List.of("layer", index, "name"), TomlValue.of(name));
        });
        return map.withText(editor.text());
    }

    /** Sorted by path. Where both sides added one path with different content, our UID stays. */
    private static TomlValue.Table oneEntryEach(TomlValue.Table manifest) {
        Map<String, TomlValue> byPath = new TreeMap<>();
        SceneTables.of(manifest, "asset").values().forEach(entry -> byPath.putIfAbsent(entry.text("path"), entry));
        return manifest.with("asset", byPath.isEmpty() ? null : new TomlValue.Array(List.copyOf(byPath.values())));
    }
}
