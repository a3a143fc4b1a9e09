package dev.pitelier.assets.scene;

import dev.pitelier.assets.toml.TomlValue;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A node's {@code [node.script]}, or one of its {@code [[node.components]]}.
 *
 * @param path as written
 * @param className empty for the file's only class
 * @param props a component's exported fields. Those of a node's own script are among the node's properties
 */
public record SceneScript(String path, String className, boolean enabled, Map<String, TomlValue> props) {
    public static SceneScript of(String path, String className) {
        return new SceneScript(path, className, true, Map.of());
    }

    public TomlValue.Table toToml() {
        Map<String, TomlValue> keys = new LinkedHashMap<>();
        keys.put("path", TomlValue.of(path));
        if (!className.isEmpty()) keys.put("class", TomlValue.of(className));
        if (!enabled) keys.put("enabled", TomlValue.of(false));
        if (!props.isEmpty()) keys.put("props", new TomlValue.Table(props));
        return new TomlValue.Table(keys);
    }
}
