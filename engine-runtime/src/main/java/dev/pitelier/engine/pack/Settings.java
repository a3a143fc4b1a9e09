package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.schema.Value;
import java.util.Map;

/**
 * What the engine needs from {@code pite.toml}.
 *
 * @param apiLevel {@code project.pitelier_api}, or {@link ApiLevel#PITE}
 * @param customProperties the {@code [props]} of the project and of its enabled plugins
 * @param options the values given for {@link Schema#settings()}, by {@code table.key}
 */
public record Settings(
        String name,
        String mainScene,
        int windowWidth,
        int windowHeight,
        int apiLevel,
        Map<String, PropertyType> customProperties,
        Map<String, Value> options) {
    /** The settings of an empty {@code pite.toml}. */
    public static final Settings DEFAULT =
            new Settings("my-game", "res://scenes/main.ptscn", 1280, 720, ApiLevel.PITE, Map.of(), Map.of());

    /** The project's value for a setting, or its default. */
    public Value option(Property setting) {
        Value given = options.get(setting.name());
        Value value = given == null ? null : setting.type().coerce(given);
        return value == null ? setting.defaultValue() : value;
    }
}
