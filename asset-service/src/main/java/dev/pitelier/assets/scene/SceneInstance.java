package dev.pitelier.assets.scene;

import dev.pitelier.assets.toml.TomlValue;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [[instance]]}, as written.
 *
 * @param parent null for the root
 * @param name another name for the instance's root
 * @param overrides by {@code id.property} or {@code id.ComponentClass.field}, with ids as the source scene has them
 */
public record SceneInstance(
        String scene,
        @Nullable String parent,
        String prefix,
        @Nullable String name,
        Map<String, TomlValue> overrides) {
    public TomlValue.Table toToml() {
        Map<String, TomlValue> keys = new LinkedHashMap<>();
        keys.put("scene", TomlValue.of(scene));
        if (parent != null) keys.put("parent", TomlValue.of(parent));
        keys.put("prefix", TomlValue.of(prefix));
        if (name != null) keys.put("name", TomlValue.of(name));
        if (!overrides.isEmpty()) keys.put("overrides", new TomlValue.Table(overrides));
        return new TomlValue.Table(keys);
    }
}
