package dev.pitelier.engine.pack;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole game, or a patch to one. Use {@link #builder()} to make one, and {@link PackFormat} to store it.
 *
 * @param settings null only in a patch that leaves them alone, as are {@code inputMap} and {@code plugins}
 * @param modules the project's scripts as serialized bytecode, by path; a wheel's lie under {@code res://vendor/}
 * @param library the standard library's modules that are written in Python, by dotted name
 * @param files other files that the game reads as they are, such as shaders
 * @param removed in a patch, the paths that no longer exist
 */
public record Pack(
        @Nullable Settings settings,
        @Nullable InputMap inputMap,
        @Nullable List<PluginData> plugins,
        Map<String, SceneData> scenes,
        Map<String, Bytes> modules,
        Map<String, Bytes> library,
        Map<String, ImageData> images,
        Map<String, SoundData> sounds,
        Map<String, Bytes> fonts,
        Map<String, AtlasData> atlases,
        Map<String, TileMapData> tileMaps,
        Map<String, Bytes> files,
        Set<String> removed) {

    public static Builder builder() {
        return new Builder();
    }

    /** This pack after a patch. */
    public Pack with(Pack patch) {
        Set<String> gone = patch.removed;
        return new Pack(
                patch.settings == null ? settings : patch.settings,
                patch.inputMap == null ? inputMap : patch.inputMap,
                patch.plugins == null ? plugins : patch.plugins,
                merge(scenes, patch.scenes, gone),
                merge(modules, patch.modules, gone),
                merge(library, patch.library, gone),
                merge(images, patch.images, gone),
                merge(sounds, patch.sounds, gone),
                merge(fonts, patch.fonts, gone),
                merge(atlases, patch.atlases, gone),
                merge(tileMaps, patch.tileMaps, gone),
                merge(files, patch.files, gone),
                Set.of());
    }

    /** The patch that turns an older pack into this one. */
    public Pack since(Pack older) {
        Set<String> gone = older.paths();
        gone.removeAll(paths());
        return new Pack(
                Objects.equals(settings, older.settings) ? null : settings,
                Objects.equals(inputMap, older.inputMap) ? null : inputMap,
                Objects.equals(plugins, older.plugins) ? null : plugins,
                changed(older.scenes, scenes),
                changed(older.modules, modules),
                changed(older.library, library),
                changed(older.images, images),
                changed(older.sounds, sounds),
                changed(older.fonts, fonts),
                changed(older.atlases, atlases),
                changed(older.tileMaps, tileMaps),
                changed(older.files, files),
                gone);
    }

    /** A new set of every {@code res://} path that the pack holds or removes. */
    public Set<String> paths() {
        Set<String> paths = new LinkedHashSet<>(removed);
        for (Map<String, ?> kind : List.of(scenes, modules, images, sounds, fonts, atlases, tileMaps, files)) {
            paths.addAll(kind.keySet());
        }
        return paths;
    }

    /** Whether, as a patch, it changes nothing. */
    public boolean isEmpty() {
        return settings == null && inputMap == null && plugins == null && library.isEmpty() && paths().isEmpty();
    }

    private static <T> Map<String, T> merge(Map<String, T> base, Map<String, T> newer, Set<String> gone) {
        Map<String, T> merged = new LinkedHashMap<>(base);
        for (String path : gone) {
            merged.remove(path);
        }
        merged.putAll(newer);
        return Collections.unmodifiableMap(merged);
    }

    private static <T> Map<String, T> changed(Map<String, T> older, Map<String, T> newer) {
        Map<String, T> changed = new LinkedHashMap<>();
        for (Map.Entry<String, T> entry : newer.entrySet()) {
            if (!entry.getValue().equals(older.get(entry.getKey()))) {
                changed.put(entry.getKey(), entry.getValue());
            }
        }
        return Collections.unmodifiableMap(changed);
    }

    /** Collects a pack. Entries keep the order in which they were added. */
    public static final class Builder {
        private @Nullable Settings settings;
        private @Nullable InputMap inputMap;
        private @Nullable List<PluginData> plugins;
        private final Map<String, SceneData> scenes = new LinkedHashMap<>();
        private final Map<String, Bytes> modules = new LinkedHashMap<>();
        private final Map<String, Bytes> library = new LinkedHashMap<>();
        private final Map<String, ImageData> images = new LinkedHashMap<>();
        private final Map<String, SoundData> sounds = new LinkedHashMap<>();
        private final Map<String, Bytes> fonts = new LinkedHashMap<>();
        private final Map<String, AtlasData> atlases = new LinkedHashMap<>();
        private final Map<String, TileMapData> tileMaps = new LinkedHashMap<>();
        private final Map<String, Bytes> files = new LinkedHashMap<>();
        private final Set<String> removed = new LinkedHashSet<>();

        private Builder() {}

        public Builder settings(Settings value) {
            settings = value;
            return this;
        }

        public Builder inputMap(InputMap value) {
            inputMap = value;
            return this;
        }

        public Builder plugins(List<PluginData> value) {
            plugins = List.copyOf(value);
            return this;
        }

        public Builder scene(String path, SceneData scene) {
            return put(scenes, path, scene);
        }

        public Builder module(String path, Bytes bytecode) {
            return put(modules, path, bytecode);
        }

        public Builder libraryModule(String dottedName, Bytes bytecode) {
            return put(library, dottedName, bytecode);
        }

        public Builder image(String path, ImageData image) {
            return put(images, path, image);
        }

        public Builder sound(String path, SoundData sound) {
            return put(sounds, path, sound);
        }

        public Builder font(String path, Bytes font) {
            return put(fonts, path, font);
        }

        public Builder atlas(String path, AtlasData atlas) {
            return put(atlases, path, atlas);
        }

        public Builder tileMap(String path, TileMapData map) {
            return put(tileMaps, path, map);
        }

        public Builder file(String path, Bytes content) {
            return put(files, path, content);
        }

        public Builder remove(String path) {
            removed.add(path);
            return this;
        }

        public Pack build() {
            return new Pack(
                    settings,
                    inputMap,
                    plugins,
                    frozen(scenes),
                    frozen(modules),
                    frozen(library),
                    frozen(images),
                    frozen(sounds),
                    frozen(fonts),
                    frozen(atlases),
                    frozen(tileMaps),
                    frozen(files),
                    Collections.unmodifiableSet(new LinkedHashSet<>(removed)));
        }

        private <T> Builder put(Map<String, T> kind, String key, T value) {
            kind.put(key, value);
            return this;
        }

        private static <T> Map<String, T> frozen(Map<String, T> kind) {
            return Collections.unmodifiableMap(new LinkedHashMap<>(kind));
        }
    }
}
