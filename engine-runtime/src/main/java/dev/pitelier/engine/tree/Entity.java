package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The half of a {@link Node} that holds its properties. Each accessor takes a property that the node's type has, and
 * is a plain array access. A write that changes nothing is dropped, so nobody hears of it.
 */
public abstract sealed class Entity permits Node {
    static final byte NO_EFFECT = 0;
    static final byte MOVES = 1;
    static final byte SHADES = 2;
    static final byte SWITCHES = 3;
    static final byte REGROUPS = 4;

    final Table table;
    double[] numbers;
    Object[] objects;
    int numberBase;
    int objectBase;
    int row;

    private Map<String, Value> extras = Map.of();

    Entity(Table table) {
        this.table = table;
        numbers = table.defaultNumbers.clone();
        objects = table.defaultObjects.clone();
    }

    public final double number(Property property) {
        return numbers[numberBase + property.slot()];
    }

    /** An integer's low 32 bits, which is all of a layer mask. */
    public final int integer(Property property) {
        double value = number(property);
        return value <= Integer.MAX_VALUE && value >= Integer.MIN_VALUE ? (int) value : (int) (long) value;
    }

    public final boolean bool(Property property) {
        return number(property) != 0;
    }

    /** A colour as {@code 0xRRGGBBAA}. */
    public final int color(Property property) {
        return (int) number(property);
    }

    public final double x(Property vector) {
        return number(vector);
    }

    public final double y(Property vector) {
        return numbers[numberBase + vector.slot() + 1];
    }

    public final String text(Property property) {
        return (String) objects[objectBase + property.slot()];
    }

    /** The items of a list of points or names. */
    public final List<Value> items(Property property) {
        return ((Value.Items) objects[objectBase + property.slot()]).values();
    }

    /** Any property, boxed. */
    public final Value get(Property property) {
        return switch (property.type()) {
            case BOOL -> new Value.Bool(bool(property));
            case INT -> new Value.Int((long) number(property));
            case NUMBER -> new Value.Real(number(property));
            case TEXT -> new Value.Text(text(property));
            case VEC2 -> new Value.Vec(x(property), y(property));
            case COLOR -> new Value.Color(color(property));
            case POINTS, NAMES -> (Value) objects[objectBase + property.slot()];
        };
    }

    /** Sets a number, an integer or a colour. NaN and infinity are refused with a warning. */
    public final void set(Property property, double value) {
        int at = numberBase + property.slot();
        if (numbers[at] != value && accepts(property, value)) {
            beforeWrite(property);
            numbers[at] = value;
            afterWrite(property);
        }
    }

    public final void set(Property property, boolean value) {
        set(property, value ? 1.0 : 0.0);
    }

    public final void set(Property vector, double x, double y) {
        int at = numberBase + vector.slot();
        if ((numbers[at] != x || numbers[at + 1] != y) && accepts(vector, x) && accepts(vector, y)) {
            beforeWrite(vector);
            numbers[at] = x;
            numbers[at + 1] = y;
            afterWrite(vector);
        }
    }

    /** One half of a vector: axis 0 is x, and 1 is y. */
    public final double along(Property vector, int axis) {
        return numbers[numberBase + vector.slot() + axis];
    }

    public final void setAlong(Property vector, int axis, double value) {
        int at = numberBase + vector.slot() + axis;
        if (numbers[at] != value && accepts(vector, value)) {
            beforeWrite(vector);
            numbers[at] = value;
            afterWrite(vector);
        }
    }

    public final void set(Property property, String text) {
        setObject(property, text);
    }

    /** Sets any property from a value of its own type: see {@link PropertyType#coerce}. */
    public final void set(Property property, Value value) {
        if (value instanceof Value.Vec vector) {
            set(property, vector.x(), vector.y());
        } else if (property.type().width() == 0) {
            setObject(property, value instanceof Value.Text text ? text.value() : value);
        } else {
            set(property, asNumber(value));
        }
    }

    /** The values that are not in the schema: custom properties, and those for a script's exported fields. */
    public final Map<String, Value> extras() {
        return extras;
    }

    /** Replaces the extras with a map that nobody changes, and that nodes may therefore share. */
    public final void setExtras(Map<String, Value> values) {
        extras = values;
    }

    /** Sets one extra, or removes it when the value is null. */
    public final void setExtra(String name, @Nullable Value value) {
        Map<String, Value> changed = new LinkedHashMap<>(extras);
        if (value == null) {
            changed.remove(name);
        } else {
            changed.put(name, value);
        }
        extras = changed;
    }

    abstract void beforeWrite(Property property);

    abstract void afterWrite(Property property);

    abstract void refuse(Property property, double value);

    private boolean accepts(Property property, double value) {
        if (Math.abs(value) <= Double.MAX_VALUE) {
            return true;
        }
        refuse(property, value);
        return false;
    }

    private void setObject(Property property, Object value) {
        int at = objectBase + property.slot();
        if (!objects[at].equals(value)) {
            beforeWrite(property);
            objects[at] = value;
            afterWrite(property);
        }
    }

    static double asNumber(Value value) {
        return switch (value) {
            case Value.Bool bool -> bool.value() ? 1 : 0;
            case Value.Int whole -> (double) whole.value();
            case Value.Real real -> real.value();
            case Value.Color color -> color.rgba();
            default -> throw new IllegalArgumentException("Coerce the value to the property's type first");
        };
    }

    static byte effectOf(Property property) {
        if (property.equals(Nodes.POSITION) || property.equals(Nodes.ROTATION) || property.equals(Nodes.SCALE)) {
            return MOVES;
        }
        if (property.equals(Nodes.VISIBLE) || property.equals(Nodes.MODULATE)) {
            return SHADES;
        }
        if (property.equals(Nodes.ACTIVE) || property.equals(Nodes.PROCESS_MODE)) {
            return SWITCHES;
        }
        return property.equals(Nodes.GROUPS) ? REGROUPS : NO_EFFECT;
    }
}
