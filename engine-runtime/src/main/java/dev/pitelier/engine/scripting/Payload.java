package dev.pitelier.engine.scripting;

import dev.pitelier.engine.schema.Signature;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes of the values that a signal carries. */
record Payload(List<PyType> types) {
    /** That of a built-in signal. */
    static Payload of(Signature signature) {
        List<PyType> types = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            PyType type = named(parameter.type());
            types.add(type == null ? PyType.OBJECT : type);
        }
        return new Payload(types);
    }

    /** From the arguments of {@code pite.signal}: classes, or the names of the four plain ones. */
    static Payload of(List<Object> given) {
        List<PyType> types = new ArrayList<>();
        for (Object each : given) {
            Object type = each instanceof PyStr name ? named(name.value()) : each;
            if (!(type instanceof PyType known)) {
                throw Errors.value("A signal carries int, float, str, bool or another class, not "
                        + Values.describe(each) + ". For any value, use object.");
            }
            types.add(known);
        }
        return new Payload(types);
    }

    /** Raises ValueError unless the values fit, and widens an int that stands for a float. */
    void check(String signal, Object[] values) {
        if (values.length != types.size()) {
            throw Errors.value("The signal " + signal + " carries " + types.size()
                    + (types.size() == 1 ? " value" : " values") + ", but emit got " + values.length + ".");
        }
        for (int i = 0; i < values.length; i++) {
            PyType type = types.get(i);
            if (type == PyType.FLOAT && values[i] instanceof Number) {
                values[i] = Vec2.numberOf(values[i]);
            } else if (!type.isInstance(values[i])
                    ? !isReloaded(type, values[i])
                    : type == PyType.INT && values[i] instanceof Boolean) {
                throw Errors.value("Value " + (i + 1) + " of the signal " + signal + " must be " + type.name()
                        + ", not " + Py.typeName(values[i]) + ".");
            }
        }
    }

    /** Whether the value's class is the one that a hot reload put in the place of the declared one. */
    private static boolean isReloaded(PyType declared, Object value) {
        for (PyType type : PyType.of(value).mro()) {
            if (type.isHeap() && type.fullName().equals(declared.fullName())) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable PyType named(String name) {
        return switch (name) {
            case "int" -> PyType.INT;
            case "float" -> PyType.FLOAT;
            case "str" -> PyStr.TYPE;
            case "bool" -> PyType.BOOL;
            default -> null;
        };
    }
}
