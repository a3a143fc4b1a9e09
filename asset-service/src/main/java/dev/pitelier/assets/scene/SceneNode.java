package dev.pitelier.assets.scene;

import dev.pitelier.assets.toml.TomlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [[node]]}, as written.
 *
 * @param props built-in and custom properties, and the exported fields of its script
 */
public record SceneNode(
        String id,
        String type,
        String name,
        @Nullable String parent,
        Map<String, TomlValue> props,
        @Nullable SceneScript script,
        List<SceneScript> components,
        List<String> groups) {
    public static SceneNode of(
            String id, String type, String name, @Nullable String parent, Map<String, TomlValue> props) {
        return new SceneNode(id, type, name, parent, props, null, List.of(), List.of());
    }

    public TomlValue.Table toToml() {
        Map<String, TomlValue> keys = new LinkedHashMap<>();
        keys.put("id", TomlValue.of(id));
        keys.put("type", TomlValue.of(type));
        keys.put("name", TomlValue.of(name));
        if (parent != null) keys.put("parent", TomlValue.of(parent));
        if (!groups.isEmpty()) keys.put("groups", TomlValue.strings(groups));
        if (!props.isEmpty()) keys.put("props", new TomlValue.Table(props));
        if (script != null) keys.put("script", script.toToml());
        if (!components.isEmpty())
            keys.put(
                    "components",
                    new TomlValue.Array(components.stream()
                            .<TomlValue>map(SceneScript::toToml)
                            .toList()));
        return new TomlValue.Table(keys);
    }
}
