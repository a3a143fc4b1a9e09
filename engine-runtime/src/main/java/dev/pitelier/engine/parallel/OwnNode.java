package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** On a lane, the properties of a component's node as a {@link NodeView} last told them. */
final class OwnNode {
    private static final double[] NO_NUMBERS = {};

    private @Nullable NodeLayout layout;
    private double[] numbers = NO_NUMBERS;
    private Object[] objects = PyObject.NO_VALUES;

    /** @param layouts the lane's, by type, so that its nodes share them */
    void readChanges(BinaryReader in, CopyReader copies, Map<String, NodeLayout> layouts) {
        for (int code = in.count(); code != NodeView.END; code = in.count()) {
            int place = (code - NodeView.FIRST_PLACE) / 2;
            if (code == NodeView.LAYOUT) {
                NodeLayout told = NodeLayout.read(in);
                layout = layouts.computeIfAbsent(told.typeName, name -> told);
                numbers = new double[told.numberCount];
                objects = new Object[told.objectCount];
            } else if (code % 2 == 0) {
                numbers[place] = in.number();
            } else {
                objects[place] = copies.read();
            }
        }
    }

    NodeLayout.@Nullable Field field(String name) {
        return layout == null ? null : layout.field(name);
    }

    /** A value that the script may change. */
    Object get(NodeLayout.Field field) {
        int place = field.place();
        return switch (field.type()) {
            case NUMBER -> numbers[place];
            case BOOL -> numbers[place] != 0;
            case INT -> Ints.of((long) numbers[place]);
            case VEC2 -> new Vec2(numbers[place], numbers[place + 1]);
            case COLOR -> Values.fromValue(new Value.Color((int) numbers[place]));
            case TEXT, POINTS, NAMES -> detached(objects[place]);
        };
    }

    /** A copy of a vector, or of a list and its vectors. */
    static Object detached(Object value) {
        if (value instanceof PyList list) {
            PyList copy = new PyList();
            for (Object item : list.toArray()) {
                copy.add(item instanceof Vec2 ? detached(item) : item);
            }
            return copy;
        }
        return value instanceof Vec2 vector ? new Vec2(vector.x(), vector.y()) : value;
    }
}
