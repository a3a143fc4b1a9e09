package dev.pitelier.assets.importing.tiled;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.Json;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Tiled's custom properties as the project's, which {@code pite.toml} has to declare. */
final class CustomProperties {
    private static final Map<PropertyType, String> SPELLINGS = Map.of(
            PropertyType.TEXT,
            "string",
            PropertyType.INT,
            "int",
            PropertyType.NUMBER,
            "number",
            PropertyType.BOOL,
            "bool",
            PropertyType.COLOR,
            "color");
    private static final Set<String> SOLID = Set.of("solid", "collides", "collide", "collision", "collidable");

    private final Target target;
    private final NodeCatalog catalog;
    private final Map<String, PropertyType> added = new TreeMap<>();

    CustomProperties(Target target, NodeCatalog catalog) {
        this.target = target;
        this.catalog = catalog;
    }

    /** Whether one of the usual names for it says that this blocks the way. */
    static boolean saysSolid(Element owner) {
        return says(owner, SOLID);
    }

    static boolean saysOneWay(Element owner) {
        return says(owner, Set.of("one_way", "oneway"));
    }

    private static boolean says(Element owner, Set<String> names) {
        return owner.list("properties").stream()
                .anyMatch(property -> names.contains(property.text("name", "").toLowerCase(Locale.ROOT))
                        && property.flag("value", false));
    }

    /** {@code #AARRGGBB} or {@code #RRGGBB}, as {@code 0xRRGGBBAA}. */
    static int colour(Element owner, String key, int otherwise) {
        String digits = owner.text(key, "").replace("#", "");
        if (digits.isEmpty()) return otherwise;
        Value.Color colour =
                Value.Color.parse(digits.length() == 8 ? digits.substring(2) + digits.substring(0, 2) : digits);
        if (colour == null) throw owner.problem(key + " should be a colour, not \"" + digits + "\"");
        return colour.rgba();
    }

    Map<String, TomlValue> of(Element owner) {
        Map<String, TomlValue> values = new LinkedHashMap<>();
        collect("", owner.get("properties"), values);
        return values;
    }

    private void collect(String prefix, Element properties, Map<String, TomlValue> values) {
        if (properties.json().isObject()) {
            // The members of a class, and all properties before Tiled 1.2, are plain JSON.
            for (String name : properties.json().propertyNames()) {
                if (properties.get(name).json().isContainer())
                    collect(prefix + name + "_", properties.get(name), values);
                else put(prefix + name, Json.toToml(properties.json().path(name)), false, values);
            }
            return;
        }
        for (JsonNode json : properties.json()) {
            var property = new Element(properties.file(), json);
            String name = prefix + property.text("name", "");
            switch (property.text("type", "string")) {
                case "class" ->
                    collect(name + "_", property.get(property.has("properties") ? "properties" : "value"), values);
                case "int" -> put(name, TomlValue.of((long) property.number("value", 0)), false, values);
                case "float" -> put(name, TomlValue.of(property.number("value", 0)), false, values);
                case "bool" -> put(name, TomlValue.of(property.flag("value", false)), false, values);
                case "color" ->
                    put(name, TomlValue.of(new Value.Color(colour(property, "value", 0)).hex()), true, values);
                case "object" ->
                    put(
                            name,
                            TomlValue.of(
                                    property.number("value", 0) == 0
                                            ? ""
                                            : "/" + Nodes.objectId(property.text("value", ""))),
                            false,
                            values);
                case "string", "file" -> put(name, TomlValue.of(property.text("value", "")), false, values);
                default -> target.note("The property \"" + name + "\" is of a type that is not carried over.");
            }
        }
    }

    private void put(String written, TomlValue value, boolean isColour, Map<String, TomlValue> values) {
        PropertyType type = isColour
                ? PropertyType.COLOR
                : Stream.of(PropertyType.BOOL, PropertyType.INT, PropertyType.NUMBER)
                        .filter(each -> Values.typed(value, each).isPresent())
                        .findFirst()
                        .orElse(PropertyType.TEXT);
        String name = Target.plainName(written, "property");
        if (catalog.schema().isBuiltInProperty(name, ApiLevel.CURRENT)) name = "tiled_" + name;
        PropertyType declared = catalog.customProperties().get(name);
        if (declared == null)
            declared = added.merge(
                    name,
                    type,
                    (first, next) -> first == PropertyType.INT && next == PropertyType.NUMBER ? next : first);
        if (Values.typed(value, declared).isEmpty()) {
            name += "_" + SPELLINGS.get(type);
            if (!catalog.customProperties().containsKey(name)) added.put(name, type);
        }
        if (!name.equals(written))
            target.note("The property \"" + written + "\" is named " + name + " here, since its name "
                    + (name.equals(Target.plainName(written, "property")) ? "is not a plain one." : "is taken."));
        values.put(name, value);
    }

    /** Adds the new ones to {@code [props]}. */
    void declare() {
        if (added.isEmpty()) return;
        TomlDocument settings = ProjectSettings.forEditing(target.files());
        for (var property : added.entrySet())
            settings = settings.with(
                    List.of("props", property.getKey()),
                    TomlValue.of(requireNonNull(SPELLINGS.get(property.getValue()))));
        target.files().writeText(ResPath.SETTINGS, settings.text());
    }
}
