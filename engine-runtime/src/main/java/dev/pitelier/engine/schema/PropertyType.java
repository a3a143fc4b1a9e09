package dev.pitelier.engine.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of value that a property can hold. */
public enum PropertyType {
    BOOL("True or False", "bool", 1),
    INT("a whole number", "int", 1),
    NUMBER("a number", "float", 1),
    TEXT("text", "str", 0),
    VEC2("a Vec2 or two numbers", "Vec2", 2),
    COLOR("a colour such as \"#ff8800\" or (255, 136, 0)", "Color", 1),
    /** {@link Value.Items} of {@link Value.Vec}. */
    POINTS("a list of points", "list[Vec2]", 0),
    /** {@link Value.Items} of {@link Value.Text}. */
    NAMES("a list of names", "list[str]", 0);

    private final String description;
    private final String annotation;
    private final int width;

    PropertyType(String description, String annotation, int width) {
        this.description = description;
        this.annotation = annotation;
        this.width = width;
    }

    /** The type in words, for messages. */
    public String description() {
        return description;
    }

    /** The Python type that reading such a property gives. */
    public String annotation() {
        return annotation;
    }

    /** How many doubles a value takes in storage; zero when it is kept as an object. */
    public int width() {
        return width;
    }

    /** The value as this type (an integer widens, hex text becomes a colour), or null if it is not one. */
    public @Nullable Value coerce(Value value) {
        return switch (this) {
            case BOOL -> value instanceof Value.Bool ? value : null;
            case INT -> value instanceof Value.Int ? value : null;
            case NUMBER -> number(value);
            case TEXT -> value instanceof Value.Text ? value : null;
            case VEC2 -> vector(value);
            case COLOR -> color(value);
            case POINTS -> items(value, VEC2);
            case NAMES -> items(value, TEXT);
        };
    }

    private static Value.@Nullable Real number(Value value) {
        if (value instanceof Value.Int whole) {
            return new Value.Real((double) whole.value());
        }
        return value instanceof Value.Real real ? real : null;
    }

    private static @Nullable Value color(Value value) {
        if (value instanceof Value.Text text) {
            return Value.Color.parse(text.value());
        }
        return value instanceof Value.Color ? value : null;
    }

    private static @Nullable Value vector(Value value) {
        if (value instanceof Value.Items items && items.values().size() == 2) {
            Value.Real x = number(items.values().get(0));
            Value.Real y = number(items.values().get(1));
            return x == null || y == null ? null : new Value.Vec(x.value(), y.value());
        }
        return value instanceof Value.Vec ? value : null;
    }

    private static @Nullable Value items(Value value, PropertyType itemType) {
        if (!(value instanceof Value.Items items)) {
            return null;
        }
        List<Value> coerced = new ArrayList<>();
        for (Value item : items.values()) {
            Value each = itemType.coerce(item);
            if (each == null) {
                return null;
            }
            coerced.add(each);
        }
        return new Value.Items(coerced);
    }
}
