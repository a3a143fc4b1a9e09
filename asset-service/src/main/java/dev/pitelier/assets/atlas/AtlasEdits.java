package dev.pitelier.assets.atlas;

import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.AtlasData;
import java.util.List;

/** Edits an atlas in place. Each edit gives the new file, or throws a {@link ProblemException} if that would be wrong. */
public final class AtlasEdits {
    private static final String FRAMES = "frames";
    private static final String ANIMATIONS = "animations";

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

    /** Takes it out of every animation too. One that is left with no frames goes as well. */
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
        return AtlasFile.parse(atlas.path(), document.text());
    }

    /** The atlas's own animations follow. */
    public static AtlasFile renameFrame(AtlasFile atlas, String name, String newName) {
        TomlEditor editor = atlas.document().edit().renameKey(List.of(FRAMES, name), newName);
        for (TomlNode animation : atlas.document().root().get(ANIMATIONS).entries()) {
            animation.get(FRAMES).items().stream()
                    .filter(frame -> frame.text().equals(name))
                    .forEach(frame -> editor.set(frame.path(), TomlValue.of(newName)));
        }
        return AtlasFile.parse(atlas.path(), editor.text());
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
        return AtlasFile.parse(
                atlas.path(),
                atlas.document().edit().remove(List.of(ANIMATIONS, name)).text());
    }

    public static AtlasFile renameAnimation(AtlasFile atlas, String name, String newName) {
        return AtlasFile.parse(
                atlas.path(),
                atlas.document()
                        .edit()
                        .renameKey(List.of(ANIMATIONS, name), newName)
                        .text());
    }
}
