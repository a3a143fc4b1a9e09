package dev.pitelier.assets.toml;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON files as people save them, with errors that name the line. */
public final class Json {
    private Json() {}

    /** @throws ProblemException if it is not JSON */
    public static JsonNode read(String file, byte[] bytes) {
        try {
            return JsonMapper.shared().readTree(bytes);
        } catch (JacksonException e) {
            var at = e.getLocation();
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    at == null
                            ? Location.of(file)
                            : new Location(file, null, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()), 1),
                    "this is not valid JSON ("
                            + e.getOriginalMessage()
                                    .split("[:(\n]", 2)[0]
                                    .strip()
                                    .toLowerCase(Locale.ROOT) + ")",
                    "Export it again from the program that made it.");
        }
    }

    /** TOML has no null, so keys and items that are null are left out. */
    public static TomlValue toToml(JsonNode json) {
        if (json.isObject()) {
            Map<String, TomlValue> entries = new LinkedHashMap<>();
            json.properties().stream()
                    .filter(entry -> !entry.getValue().isNull())
                    .forEach(entry -> entries.put(entry.getKey(), toToml(entry.getValue())));
            return new TomlValue.Table(entries);
        }
        if (json.isArray())
            return new TomlValue.Array(json.valueStream()
                    .filter(item -> !item.isNull())
                    .map(Json::toToml)
                    .toList());
        if (json.isBoolean()) return TomlValue.of(json.booleanValue());
        if (json.isIntegralNumber() && json.canConvertToLong()) return TomlValue.of(json.longValue());
        return json.isNumber() ? TomlValue.of(json.numberValue().doubleValue()) : TomlValue.of(json.asString(""));
    }
}
