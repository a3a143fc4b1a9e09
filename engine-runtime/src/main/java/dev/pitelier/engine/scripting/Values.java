package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts between the engine's values and Python's. */
public final class Values {
    private static final int MAX_QUOTED = 40;
    private static final int CHANNEL_MAX = 255;

    private final Scripting scripting;

    Values(Scripting scripting) {
        this.scripting = scripting;
    }

    /** Anything that {@link Member.Body} may return, or a Python value, as a Python value. */
    Object toPython(@Nullable Object value) {
        if (value == null) {
            return Py.NONE;
        }
        if (value instanceof Boolean || value instanceof Number || value instanceof PyObject) {
            return value instanceof Long wide ? Ints.of(wide) : value;
        }
        if (value instanceof String text) {
            return PyStr.of(text);
        }
        if (value instanceof Value stored) {
            return fromValue(stored);
        }
        if (value instanceof Node node) {
            return scripting.nodeScripts.objectOf(node);
        }
        if (value instanceof ScriptObject object) {
            return scripting.objectClasses.wrap(object);
        }
        return value instanceof Object[] items ? PyTuple.of(toPython(items)) : fromCollection(value);
    }

    Object[] toPython(Object[] values) {
        Object[] converted = values.length == 0 ? PyObject.NO_VALUES : new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            converted[i] = toPython(values[i]);
        }
        return converted;
    }

    private Object fromCollection(Object collection) {
        if (collection instanceof List<?> items) {
            scripting.vm.charge(items.size());
            return PyList.of(toPython(items.toArray()));
        }
        if (!(collection instanceof Map<?, ?> entries)) {
            throw new IllegalArgumentException("A script cannot be given this. See Member.Body for what it can.");
        }
        PyDict dict = new PyDict();
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            dict.put(String.valueOf(entry.getKey()), toPython(entry.getValue()));
        }
        return dict;
    }

    /** A fresh Python value, which shares nothing with any other node. */
    public static Object fromValue(Value value) {
        return switch (value) {
            case Value.Bool bool -> bool.value();
            case Value.Int whole -> Ints.of(whole.value());
            case Value.Real real -> real.value();
            case Value.Text text -> PyStr.of(text.value());
            case Value.Vec vector -> new Vec2(vector.x(), vector.y());
            case Value.Color color -> {
                int rgba = color.rgba();
                yield PyTuple.of(rgba >>> 24, (rgba >>> 16) & 0xff, (rgba >>> 8) & 0xff, rgba & 0xff);
            }
            case Value.Items items -> {
                PyList list = new PyList();
                for (Value item : items.values()) {
                    list.add(fromValue(item));
                }
                yield list;
            }
        };
    }

    /** The value as a property of this type holds it, or null if it is of another kind. */
    public static @Nullable Value toValue(Object given, PropertyType type) {
        Object value = PyNumber.unwrap(given);
        return switch (type) {
            case BOOL -> value instanceof Boolean flag ? new Value.Bool(flag) : null;
            case INT -> value instanceof Integer || value instanceof Long ? new Value.Int(Ints.toLong(value)) : null;
            case NUMBER -> value instanceof Number ? new Value.Real(Vec2.numberOf(value)) : null;
            case TEXT -> value instanceof PyStr text ? new Value.Text(text.value()) : null;
            case VEC2 -> Vec2.isPair(value) ? new Value.Vec(Vec2.xOf(value), Vec2.yOf(value)) : null;
            case COLOR -> value instanceof PyStr text ? Value.Color.parse(text.value()) : channels(value);
            case POINTS -> items(value, PropertyType.VEC2);
            case NAMES -> items(value, PropertyType.TEXT);
        };
    }

    /** A value for a message that says it is the wrong one: its type, or a short string itself. */
    static String describe(Object value) {
        if (value instanceof PyStr text && text.value().length() <= MAX_QUOTED) {
            return "the text \"" + text.value() + "\"";
        }
        if (value instanceof PySequence sequence) {
            return "this " + Py.typeName(value) + " of " + sequence.size();
        }
        return value == Py.NONE ? "None" : Py.typeName(value);
    }

    private static @Nullable Value channels(Object value) {
        if (!(value instanceof PySequence channels) || channels.size() < 3 || channels.size() > 4) {
            return null;
        }
        int rgba = 0;
        for (int i = 0; i < 4; i++) {
            Object channel = i < channels.size() ? channels.get(i) : CHANNEL_MAX;
            if (!Vec2.isNumber(channel)) {
                return null;
            }
            double level = Vec2.numberOf(channel);
            rgba = (rgba << 8) | (level > 0 ? (int) (Math.min(level, CHANNEL_MAX) + 0.5) : 0);
        }
        return new Value.Color(rgba);
    }

    private static @Nullable Value items(Object value, PropertyType itemType) {
        if (!(value instanceof PySequence sequence)) {
            return null;
        }
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < sequence.size(); i++) {
            Value item = toValue(sequence.get(i), itemType);
            if (item == null || (item instanceof Value.Vec point && !Double.isFinite(point.x() + point.y()))) {
                return null;
            }
            items.add(item);
        }
        return new Value.Items(items);
    }
}
