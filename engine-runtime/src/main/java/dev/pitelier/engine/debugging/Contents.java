package dev.pitelier.engine.debugging;

import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.PyNumber;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one object held over some steps, one level deep. Values that can change are held as themselves. */
final class Contents {
    /** A name as a String, a dict's key as a value, or null for an item that has only its position. */
    final List<@Nullable Object> keys = new ArrayList<>();

    final List<Object> values = new ArrayList<>();

    /** The position of the first item in its container, and how many that has. */
    int offset;

    int total;

    int firstStep;
    int lastStep;

    /** What the same object held at earlier steps. */
    @Nullable
    Contents earlier;

    void add(@Nullable Object key, Object value) {
        keys.add(key == null || key instanceof String ? key : held(key));
        values.add(held(value));
    }

    /** What names an entry in a path. */
    String id(int index) {
        return keys.get(index) instanceof String name ? name : "#" + index;
    }

    boolean isSameAs(Contents other) {
        boolean same = total == other.total && values.size() == other.values.size();
        for (int i = 0; same && i < values.size(); i++) {
            same = isSame(keys.get(i), other.keys.get(i)) && isSame(values.get(i), other.values.get(i));
        }
        return same;
    }

    private static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && one.equals(other));
    }

    /** A vector is copied, since it is shown whole. A node is one thing whether or not a script has its object yet. */
    private static Object held(Object value) {
        if (value instanceof Vec2 vector) {
            return new Value.Vec(vector.x(), vector.y());
        }
        Node node = Scripting.nodeOf(value);
        return node != null ? node : ValueText.isMember(value) ? value : PyNumber.unwrap(value);
    }
}
