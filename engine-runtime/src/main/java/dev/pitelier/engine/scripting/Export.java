package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code pite.export}: a field of a script whose value each node in a scene may set. */
final class Export extends ScriptObject {
    private static final String CLASS_NAME = "_Export";

    /** The class attribute in which a class lists the names that it exports. */
    private static final String NAMES = "__pite_exports__";

    private final Object defaultValue;

    private Export(Object defaultValue) {
        super(CLASS_NAME);
        this.defaultValue = defaultValue;
    }

    static void declare(ScriptApi api) {
        api.module()
                .since(ApiLevel.ONE)
                .function(
                        "export(default: T, min: float | None = None, max: float | None = None, "
                                + "choices: Sequence[str] | None = None, doc: str | None = None) -> T",
                        "As a class attribute: a field that the inspector edits for each node. Write its arguments as literals.",
                        call -> new Export(call.opaque(0)));
        api.objectType(CLASS_NAME, "").procedure("__set_name__(owner: type, name: str)", "", call -> {
            Vm vm = call.get(Scripting.class).vm;
            if (!(call.opaque(0) instanceof PyType owner)) {
                throw Errors.type("pite.export only works as a class attribute.");
            }
            if (!(owner.ownMembers().get(NAMES) instanceof PyList)) {
                Attributes.assign(vm, owner, NAMES, new PyList());
            }
            ((PyList) Objects.requireNonNull(owner.ownMembers().get(NAMES))).add(call.opaque(1));
            Attributes.assign(vm, owner, call.text(1), call.self(Export.class).defaultValue);
        });
    }

    /** The fields that a class exports, its ancestors' first. */
    static List<String> namesIn(PyType type) {
        Set<String> names = new LinkedHashSet<>();
        for (int i = type.mro().size() - 1; i >= 0; i--) {
            if (type.mro().get(i).ownMembers().get(NAMES) instanceof PyList own) {
                for (Object name : own.toArray()) {
                    names.add(Attributes.name(name));
                }
            }
        }
        return new ArrayList<>(names);
    }

    /** Gives each field the scene's value or a copy of the default, unless it already started from that. */
    static void initialize(Scripting scripting, Script script, List<String> names) {
        Map<String, Object> initial = new HashMap<>();
        for (String name : names) {
            Object fallback = Py.orNone(script.object.type().lookup(name));
            Value given = script.fields.get(name);
            Object value = given == null ? fallback : convert(given, fallback);
            if (value == null) {
                scripting.console.warn(
                        Failures.nodeOf(script),
                        "The scene's value for " + name + " is not " + Py.typeName(fallback)
                                + " like its default, so it is ignored.");
                value = fallback;
            }
            Object earlier = script.initialFields.get(name);
            if (earlier == null || !scripting.vm.equal(earlier, value)) {
                script.object.setOwn(name, copy(scripting.vm, value));
            }
            initial.put(name, value);
        }
        script.initialFields = initial;
    }

    /** A scene's value as the kind of value that the default is, or null if it is of another kind. */
    private static @Nullable Object convert(Value given, Object like) {
        if (like instanceof PyList || like instanceof PyTuple) {
            Object items = sequence(given, (PySequence) like);
            return items instanceof PySequence sequence
                    ? like instanceof PyList ? PyList.of(sequence.toArray()) : PyTuple.of(sequence.toArray())
                    : null;
        }
        Value value = given;
        if (like instanceof Double) {
            value = PropertyType.NUMBER.coerce(given);
        } else if (like instanceof Number) {
            value = PropertyType.NUMBER.coerce(given) == null ? null : given;
        } else if (like instanceof Boolean) {
            value = PropertyType.BOOL.coerce(given);
        } else if (like instanceof Vec2) {
            value = PropertyType.VEC2.coerce(given);
        } else if (like instanceof PyStr) {
            value = given instanceof Value.Color color ? new Value.Text(color.hex()) : PropertyType.TEXT.coerce(given);
        }
        return value == null ? null : Values.fromValue(value);
    }

    private static @Nullable Object sequence(Value given, PySequence like) {
        if (given instanceof Value.Vec pair) {
            return PyTuple.of(pair.x(), pair.y());
        }
        Value value = like instanceof PyTuple && given instanceof Value.Text ? PropertyType.COLOR.coerce(given) : given;
        return value == null ? null : Values.fromValue(value);
    }

    private static Object copy(Vm vm, Object value) {
        vm.enter();
        try {
            if (value instanceof Vec2 vector) {
                return new Vec2(vector.x(), vector.y());
            }
            if (value instanceof PyList list) {
                PyList items = new PyList();
                for (Object item : list.toArray()) {
                    items.add(copy(vm, item));
                }
                return items;
            }
            return value instanceof PyDict dict ? dict.copy() : value;
        } finally {
            vm.leave();
        }
    }
}
