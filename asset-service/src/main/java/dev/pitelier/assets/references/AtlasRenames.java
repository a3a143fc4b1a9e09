package dev.pitelier.assets.references;

import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Hint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Renames a frame or an animation of an atlas, and with it its uses in scenes, maps and scripts. */
public final class AtlasRenames {
    private AtlasRenames() {}

    /**
     * Gives the scripts that still hold the old name, where it could not be told what that means.
     *
     * @throws ProblemException if the new name is empty or taken
     */
    public static List<ResPath> rename(WritableFiles files, ResPath path, boolean isAnimation, String from, String to) {
        if (from.equals(to)) return List.of();
        Sources sources = new SourceCache().read(files);
        AtlasFile atlas = sources.atlas(path);
        // In a map one name may mean either, so a new one must not hide, or be hidden by, the other kind.
        if (to.isEmpty() || atlas.frames().containsKey(to) || atlas.animations().containsKey(to)) {
            throw new ProblemException(
                    Diagnostic.Kind.ATLAS,
                    path.location(),
                    to.isEmpty() ? "a name cannot be empty" : "the name \"" + to + "\" is taken",
                    "Choose another name.");
        }
        AtlasFile renamed =
                isAnimation ? AtlasEdits.renameAnimation(atlas, from, to) : AtlasEdits.renameFrame(atlas, from, to);
        boolean isTile = !isAnimation || !atlas.frames().containsKey(from);
        Map<ResPath, String> texts =
                new LinkedHashMap<>(Map.of(path, renamed.document().text()));
        Hint hint = isAnimation ? Hint.ATLAS_ANIMATION : Hint.ATLAS_FRAME;
        for (SceneDocument scene : SceneFrames.readable(sources)) {
            texts.put(scene.path(), SceneFrames.rename(sources, scene, path, hint, from, to));
        }
        for (ResPath map : sources.list(FileKind.MAP)) {
            if (isTile && SceneFrames.atlasOfMap(sources, map).equals(Optional.of(path))) {
                texts.put(map, inMap(sources.map(map).document(), from, to));
            }
        }
        List<ResPath> unsure = inScripts(sources, path, new ScriptFrames(isAnimation, isTile, from, to), texts);
        texts.forEach((file, text) -> {
            if (!text.equals(files.text(file))) files.writeText(file, text);
        });
        return unsure;
    }

    private static String inMap(TomlDocument map, String from, String to) {
        TomlEditor editor = map.edit();
        List<TomlNode> names = new ArrayList<>(map.root().get("one_way_frames").items());
        for (TomlNode layer : map.root().get("layer").items()) {
            names.addAll(layer.get("solid_frames").items());
            layer.get("tiles").items().forEach(cell -> names.add(cell.get(2)));
        }
        names.stream()
                .filter(name -> name.text().equals(from))
                .forEach(name -> editor.set(name.path(), TomlValue.of(to)));
        if (map.root().get("shapes").get(from).exists()) editor.renameKey(List.of("shapes", from), to);
        return editor.text();
    }

    /** Where other atlases have the name too, a script is rewritten only if its nodes show this one and none of those. */
    private static List<ResPath> inScripts(
            Sources sources, ResPath atlas, ScriptFrames rename, Map<ResPath, String> texts) {
        Set<ResPath> rivals = sources.list(FileKind.ATLAS).stream()
                .filter(other -> !other.equals(atlas))
                .filter(other -> new Findings()
                        .optional(() -> sources.atlas(other))
                        .filter(file -> file.frames().containsKey(rename.from())
                                || file.animations().containsKey(rename.from()))
                        .isPresent())
                .collect(Collectors.toSet());
        Map<ResPath, Set<ResPath>> shown = SceneFrames.atlasesOfScripts(sources);
        List<ResPath> unsure = new ArrayList<>();
        for (ResPath script : sources.list(FileKind.SCRIPT)) {
            String text = new Findings().or("", () -> sources.files().text(script));
            if (script.isVendored() || !rename.isIn(text)) continue;
            Set<ResPath> own = shown.getOrDefault(script, Set.of());
            boolean showsRival = !Collections.disjoint(own, rivals);
            if (showsRival && !own.contains(atlas)) continue;
            if (rivals.isEmpty() || (own.contains(atlas) && !showsRival)) {
                text = rename.rewrite(text);
                texts.put(script, text);
            }
            if (rename.isIn(text)) unsure.add(script);
        }
        return unsure;
    }
}
