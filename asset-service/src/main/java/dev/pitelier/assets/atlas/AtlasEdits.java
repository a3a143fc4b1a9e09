package dev.pitelier.assets.atlas;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Edits an atlas in place. Each edit gives the new file, or throws a {@link ProblemException} if that would be wrong. */
public final class AtlasEdits {
    private static final String FRAMES = "frames";
    private static final String ANIMATIONS = "animations";
    private static final String TERRAINS = "terrains";

    private AtlasEdits() {}

    /** Adds a frame, or moves and resizes it. */
    public static AtlasFile setFrame(AtlasFile atlas, String name, AtlasData.Frame frame) {
        List<String> path = List.of(FRAMES, name);
        TomlEditor editor = atlas.document().edit();
        var keys = (TomlValue.Table) AtlasFile.toToml(frame);
        if (atlas.frames().containsKey(name))
            keys.entries().forEach((key, value) -> editor.set(TomlWriter.append(path, key), value));
        else editor.set(path, keys);
        return AtlasFile.parse(atlas.path(), editor.text());
    }

    /**
     * Replaces the frames with those of a grid. A frame that the grid also has keeps its name, and so its place in
     * animations and scenes. A new one whose name such a frame has gets a number after it.
     */
    public static AtlasFile reslice(AtlasFile atlas, Map<String, AtlasData.Frame> grid) {
        AtlasFile edited = atlas;
        for (var cell : grid.entrySet()) {
            if (atlas.frames().containsValue(cell.getValue())) continue;
            String name = cell.getKey();
            for (int n = 2;
                    edited.frames().containsKey(name)
                            && grid.containsValue(edited.frames().get(name));
                    n++) name = cell.getKey() + "_" + n;
            edited = setFrame(edited, name, cell.getValue());
        }
        for (var frame : List.copyOf(edited.frames().entrySet())) {
            if (!grid.containsValue(frame.getValue())) edited = removeFrame(edited, frame.getKey());
        }
        return edited;
    }

    /** Gives the sheet another size, and moves frames that it already has. */
    public static AtlasFile layOut(AtlasFile atlas, int width, int height, Map<String, AtlasData.Frame> moved) {
        TomlEditor editor = atlas.document().edit();
        if (width != atlas.width() || height != atlas.height())
            editor.set(List.of("size"), TomlValue.array(TomlValue.of(width), TomlValue.of(height)));
        moved.forEach((name, frame) -> ((TomlValue.Table) AtlasFile.toToml(frame))
                .entries()
                .forEach((key, value) -> editor.set(List.of(FRAMES, name, key), value)));
        return AtlasFile.parse(atlas.path(), editor.text());
    }

    /** Takes it out of every animation and terrain too. An animation that is left with no frames goes as well. */
    public static AtlasFile removeFrame(AtlasFile atlas, String name) {
        TomlDocument document = atlas.document().without(List.of(FRAMES, name));
        for (var animation : atlas.animations().entrySet()) {
            List<String> left = animation.getValue().frames().stream()
                    .filter(frame -> !frame.equals(name))
                    .toList();
            document = left.isEmpty()
                    ? document.without(List.of(ANIMATIONS, animation.getKey()))
                    : document.with(List.of(ANIMATIONS, animation.getKey(), FRAMES), TomlValue.strings(left));
        }
        return withTerrainsInStep(atlas, document, null);
    }

    /** The atlas's own animations and terrains follow. */
    public static AtlasFile renameFrame(AtlasFile atlas, String name, String newName) {
        TomlEditor editor = atlas.document().edit().renameKey(List.of(FRAMES, name), newName);
        for (TomlNode animation : atlas.document().root().get(ANIMATIONS).entries()) {
            animation.get(FRAMES).items().stream()
                    .filter(frame -> frame.text().equals(name))
                    .forEach(frame -> editor.set(frame.path(), TomlValue.of(newName)));
        }
        return withTerrainsInStep(atlas, atlas.document().withText(editor.text()), newName);
    }

    /** Adds an animation, or changes those of its keys that differ. */
    public static AtlasFile setAnimation(AtlasFile atlas, String name, AtlasData.Animation animation) {
        List<String> path = List.of(ANIMATIONS, name);
        AtlasData.Animation old = atlas.animations().get(name);
        TomlDocument document = atlas.document();
        if (old == null)
            return AtlasFile.parse(
                    atlas.path(),
                    document.edit().set(path, AtlasFile.toToml(animation)).text());
        document = document.with(TomlWriter.append(path, FRAMES), TomlValue.strings(animation.frames()));
        if (old.fps() != animation.fps())
            document = document.with(TomlWriter.append(path, "fps"), TomlValue.of(animation.fps()));
        if (old.loop() != animation.loop()) {
            boolean alias = document.at(path).get("looping").exists()
                    && !document.at(path).get("loop").exists();
            document =
                    document.with(TomlWriter.append(path, alias ? "looping" : "loop"), TomlValue.of(animation.loop()));
        }
        return AtlasFile.parse(atlas.path(), document.text());
    }

    public static AtlasFile removeAnimation(AtlasFile atlas, String name) {
        return withTerrainsInStep(atlas, atlas.document().without(List.of(ANIMATIONS, name)), null);
    }

    public static AtlasFile renameAnimation(AtlasFile atlas, String name, String newName) {
        TomlEditor editor = atlas.document().edit().renameKey(List.of(ANIMATIONS, name), newName);
        return withTerrainsInStep(atlas, atlas.document().withText(editor.text()), newName);
    }

    /** Renames or, with null, removes the terrains' tiles that an edit has left with no frame or animation. */
    private static AtlasFile withTerrainsInStep(AtlasFile atlas, TomlDocument edited, @Nullable String newName) {
        TomlDocument document = edited;
        for (var terrain : atlas.terrains().entrySet()) {
            for (String tile : terrain.getValue().tiles().keySet()) {
                if (edited.at(List.of(FRAMES, tile)).exists()
                        || edited.at(List.of(ANIMATIONS, tile)).exists()) continue;
                List<String> path = List.of(TERRAINS, terrain.getKey(), tile);
                document = newName == null
                        ? document.without(path)
                        : document.withText(
                                document.edit().renameKey(path, newName).text());
            }
        }
        return AtlasFile.parse(atlas.path(), document.text());
    }

    public static AtlasFile addTerrain(AtlasFile atlas, String name, Terrain terrain) {
        TomlEditor editor =
                atlas.document().edit().set(List.of(TERRAINS, name), TomlValue.table(terrain.tiles(), Terrain::spell));
        return AtlasFile.parse(atlas.path(), editor.text());
    }

    /** Says which neighbours a tile of a terrain joins or, with null, takes it out of the terrain. */
    public static AtlasFile setTerrainTile(AtlasFile atlas, String terrain, String tile, @Nullable Integer neighbours) {
        List<String> path = List.of(TERRAINS, terrain, tile);
        TomlDocument document = neighbours == null
                ? atlas.document().without(path)
                : atlas.document().with(path, Terrain.spell(neighbours));
        return AtlasFile.parse(atlas.path(), document.text());
    }

    public static AtlasFile renameTerrain(AtlasFile atlas, String name, String newName) {
        TomlEditor editor = atlas.document().edit().renameKey(List.of(TERRAINS, name), newName);
        return AtlasFile.parse(atlas.path(), editor.text());
    }

    public static AtlasFile removeTerrain(AtlasFile atlas, String name) {
        return AtlasFile.parse(
                atlas.path(), atlas.document().without(List.of(TERRAINS, name)).text());
    }
}
