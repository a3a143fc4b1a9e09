package dev.pitelier.engine.parallel;

import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** On a lane, the turn under way: whose it is, what it has done to its own node, and the commands so far. */
final class Turn {
    private static final int MAX_COMMANDS = 100_000;

    /** What one turn may print. The rest is dropped, so that a runaway cannot fill the memory. */
    private static final int MAX_PRINTED = 1 << 20;

    /** A property of the component's own node that the turn has set, or that it has read if that is a vector. */
    private static final class Touch {
        final NodeLayout.Field field;
        Object value;

        /** The vector that the script holds, and may change in place. */
        @Nullable
        Vec2 lent;

        Touch(NodeLayout.Field field, Object value) {
            this.field = field;
            this.value = value;
        }
    }

    /** Of all turns since the lane last answered. */
    final List<Command> commands = new ArrayList<>();

    private final Vm vm;
    private final List<Touch> touches = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();

    /** Null in a job. */
    private @Nullable Resident resident;

    private int limit;

    Turn(Vm vm) {
        this.vm = vm;
    }

    void begin(Resident owner) {
        resident = owner;
        limit = commands.size() + MAX_COMMANDS;
        touches.clear();
    }

    /** The handle of the component's own node, or None. */
    Object node() {
        return resident == null ? Py.NONE : resident.node;
    }

    void print(String text) {
        printed.append(text, 0, Math.min(text.length(), MAX_PRINTED - printed.length()));
    }

    int printedLength() {
        return printed.length();
    }

    PyStr takePrinted() {
        PyStr text = PyStr.of(printed.toString());
        printed.setLength(0);
        return text;
    }

    void command(@Nullable String nodeId, @Nullable String attribute, Object value) {
        if (resident == null) {
            throw Errors.runtime("A background job cannot reach the game. Return a result instead.");
        }
        if (commands.size() >= limit) {
            throw Errors.runtime("One hook may give at most 100,000 commands.");
        }
        commands.add(new Command(resident.seat, nodeId, attribute, value));
    }

    /** A property of the component's own node, as this turn has left it. Null for anything else. */
    @Nullable
    Object get(NodeHandle node, String name) {
        NodeLayout.Field field = resident == null || node != resident.node ? null : resident.ownNode.field(name);
        if (resident == null || field == null) {
            return null;
        }
        Touch touch = touchOf(field);
        if (field.type() != PropertyType.VEC2) {
            return touch == null ? resident.ownNode.get(field) : OwnNode.detached(touch.value);
        }
        if (touch == null) {
            touch = new Touch(field, resident.ownNode.get(field));
            touches.add(touch);
        }
        if (touch.lent == null) {
            touch.lent = vector(name, touch.value);
        }
        return touch.lent;
    }

    void set(NodeHandle node, String name, Object given) {
        boolean isOwn = node == node();
        Object value = PyType.of(given) == Vec2.TYPE ? OwnNode.detached(given) : given;
        command(isOwn ? null : node.nodeId, name, travelsAsItIs(value) ? value : packed(value, name));
        NodeLayout.Field field = isOwn && resident != null ? resident.ownNode.field(name) : null;
        if (field == null) {
            return;
        }
        Touch touch = touchOf(field);
        if (touch == null) {
            touches.add(new Touch(field, value));
        } else if (touch.lent == null) {
            touch.value = value;
        } else {
            Vec2 now = vector(name, value);
            touch.lent.set(now.x(), now.y());
            touch.value = now;
        }
    }

    /** Ends a hook. A vector that was changed in place, as in {@code position.x += 1}, becomes a command. */
    void settle() {
        for (int i = 0; i < touches.size(); i++) {
            Touch touch = touches.get(i);
            Vec2 lent = touch.lent;
            if (lent != null && (lent.x() != Vec2.xOf(touch.value) || lent.y() != Vec2.yOf(touch.value))) {
                command(null, touch.field.name(), OwnNode.detached(lent));
            }
        }
    }

    private @Nullable Touch touchOf(NodeLayout.Field field) {
        for (int i = 0; i < touches.size(); i++) {
            if (touches.get(i).field == field) {
                return touches.get(i);
            }
        }
        return null;
    }

    private static Vec2 vector(String name, Object value) {
        if (!Vec2.isPair(value)) {
            throw Errors.type(
                    name + " must be " + PropertyType.VEC2.description() + ", not " + Py.typeName(value) + ".");
        }
        return new Vec2(Vec2.xOf(value), Vec2.yOf(value));
    }

    private static boolean travelsAsItIs(Object value) {
        return !(value instanceof PyObject object)
                || object.type() == Vec2.TYPE
                || object.type() == PyStr.TYPE
                || value == Py.NONE;
    }

    private Object packed(Object value, String name) {
        return vm.callMethod(vm.importModule("_parallel.copies"), "pack", value, PyStr.of(name));
    }
}
