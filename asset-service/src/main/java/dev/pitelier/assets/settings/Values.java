package dev.pitelier.assets.settings;

import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts between TOML's values and the engine's. */
public final class Values {
    private Values() {}

    /** Without a declared type. As in Pite, two numbers are a vector, and a table is its own text. */
    public static Value untyped(TomlValue value) {
        return switch (value) {
            case TomlValue.Text text -> new Value.Text(text.value());
            case TomlValue.Int number -> new Value.Int(number.value());
            case TomlValue.Real number -> new Value.Real(number.value());
            case TomlValue.Bool flag -> new Value.Bool(flag.value());
            case TomlValue.Table table -> new Value.Text(table.toToml());
            case TomlValue.Array array -> {
                Value items = new Value.Items(
                        array.items().stream().map(Values::untyped).toList());
                yield requireNonNullElse(PropertyType.VEC2.coerce(items), items);
            }
        };
    }

    /** As a value of {@code type}, if it is one. */
    public static Optional<Value> typed(TomlValue value, PropertyType type) {
        return value instanceof TomlValue.Table ? Optional.empty() : Optional.ofNullable(type.coerce(untyped(value)));
    }

    /** In canonical form: vectors as two floats, colours as {@code #rrggbbaa}. */
    public static TomlValue toToml(Value value) {
        return switch (value) {
            case Value.Bool flag -> TomlValue.of(flag.value());
            case Value.Int number -> TomlValue.of(number.value());
            case Value.Real number -> TomlValue.of(number.value());
            case Value.Text text -> TomlValue.of(text.value());
            case Value.Vec vector -> TomlValue.vector(vector.x(), vector.y());
            case Value.Color color -> TomlValue.of(color.hex());
            case Value.Items items ->
                new TomlValue.Array(items.values().stream().map(Values::toToml).toList());
        };
    }

    /** What a file must hold for {@code type}, in words. */
    public static String describe(PropertyType type) {
        return switch (type) {
            case BOOL -> "true or false";
            case INT -> "a whole number";
            case NUMBER -> "a number";
            case TEXT -> "text in quotes";
            case VEC2 -> "two numbers, as in [10.0, 20.0]";
            case COLOR -> "a colour, as in \"#ff8800\"";
            case POINTS -> "a list of points, as in [[0.0, 0.0], [8.0, 0.0]]";
            case NAMES -> "a list of names, as in [\"enemies\"]";
        };
    }

    /** The hint of a property that names such a file. */
    public static Hint hintFor(FileKind kind) {
        return switch (kind) {
            case IMAGE -> Hint.IMAGE;
            case SOUND -> Hint.SOUND;
            case FONT -> Hint.FONT;
            case SCENE -> Hint.SCENE;
            case ATLAS -> Hint.ATLAS;
            case MAP -> Hint.TILE_MAP;
            case SHADER -> Hint.SHADER;
            case SCRIPT -> Hint.SCRIPT;
            case OTHER -> Hint.NONE;
        };
    }

    /** The kind of file that a property with this hint names; {@code OTHER} if it may be any. */
    public static FileKind kindFor(Hint hint) {
        return Stream.of(FileKind.values())
                .filter(kind -> hint != Hint.NONE && hintFor(kind) == hint)
                .findFirst()
                .orElse(FileKind.OTHER);
    }

    /** A type as {@code [props]} spells it. */
    static PropertyType typeNamed(TomlNode name) {
        return switch (name.text().toLowerCase(Locale.ROOT)) {
            case "string", "str" -> PropertyType.TEXT;
            case "int", "integer" -> PropertyType.INT;
            case "number", "num", "float" -> PropertyType.NUMBER;
            case "bool", "boolean" -> PropertyType.BOOL;
            case "vec2" -> PropertyType.VEC2;
            case "color" -> PropertyType.COLOR;
            default ->
                throw name.problem(
                        "there is no property type \"" + name.text() + "\"",
                        "Use string, int, number, bool, vec2 or color.");
        };
    }

    /** A value that must be of {@code type}. */
    static Value require(TomlNode node, PropertyType type) {
        return typed(node.value(), type)
                .orElseThrow(() -> node.problem(
                        node.key() + " should be " + describe(type), "Change it to " + describe(type) + "."));
    }
}
