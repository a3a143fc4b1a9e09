package dev.pitelier.engine.scripting;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.vm.object.DirectAccess;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.List;

/** Makes a stored property an attribute that reads and writes the engine's storage directly. */
final class PropertyAccess {
    private static final class DirectNumber extends DirectAccess {
        private final Property property;

        DirectNumber(Property property) {
            this.property = property;
        }

        @Override
        public void load(PyObject object, Slot target) {
            target.setFloat(((NodeObject) object).holding(property).number(property));
        }

        @Override
        public boolean store(PyObject object, Slot source) {
            if (source.tag > Slot.FLOAT) {
                return false;
            }
            ((NodeObject) object).holding(property).set(property, source.number);
            return true;
        }
    }

    private static final class DirectVector extends DirectAccess {
        private final Property property;

        DirectVector(Property property) {
            this.property = property;
        }

        @Override
        public void load(PyObject object, Slot target) {
            target.setReference(((NodeObject) object).vector(property));
        }

        /** The store that ends {@code self.position += step} has nothing left to do. */
        @Override
        public boolean store(PyObject object, Slot source) {
            return source.tag == Slot.REFERENCE && source.ref == ((NodeObject) object).vector(property);
        }
    }

    private PropertyAccess() {}

    static NativeProperty descriptor(Scripting scripting, Property property) {
        NativeProperty descriptor = NativeProperty.<NodeObject>of(
                property.name(), scripting.nodeClasses.base, getter(scripting, property), setter(scripting, property));
        if (property.type() == PropertyType.NUMBER && !property.isReadOnly()) {
            descriptor.direct = new DirectNumber(property);
            descriptor.floatGetter =
                    self -> ((NodeObject) self).holding(property).number(property);
            descriptor.floatSetter =
                    (self, value) -> ((NodeObject) self).holding(property).set(property, value);
        } else if (property.type() == PropertyType.VEC2 && !property.isReadOnly()) {
            descriptor.direct = new DirectVector(property);
        }
        return descriptor;
    }

    private static TypeBuilder.Method0<NodeObject> getter(Scripting scripting, Property property) {
        if (property.type() == PropertyType.VEC2 && !property.isReadOnly()) {
            return (vm, self) -> self.vector(property);
        }
        return switch (property.type()) {
            case BOOL -> (vm, self) -> self.holding(property).bool(property);
            case TEXT -> (vm, self) -> PyStr.of(self.holding(property).text(property));
            default ->
                (vm, self) -> scripting.values.toPython(self.holding(property).get(property));
        };
    }

    private static TypeBuilder.Setter<NodeObject> setter(Scripting scripting, Property property) {
        if (property.isReadOnly()) {
            return (vm, self, value) -> {
                throw Errors.attribute(property.name() + " is read-only: the engine sets it.");
            };
        }
        if (property.type() == PropertyType.VEC2) {
            return (vm, self, value) -> {
                if (!Vec2.isPair(value)) {
                    throw wrongType(property, value);
                }
                self.holding(property).set(property, Vec2.xOf(value), Vec2.yOf(value));
            };
        }
        return (vm, self, value) -> {
            assign(self.holding(property), property, value);
            if (property == Nodes.ACTIVE) {
                scripting.nodeScripts.followSwitches();
            }
        };
    }

    private static void assign(Node node, Property property, Object given) {
        if (property.type() == PropertyType.BOOL && Ints.isInt(given)) {
            node.set(property, Ints.sign(given) != 0);
            return;
        }
        Value value = Values.toValue(given, property.type());
        if (value == null) {
            throw wrongType(property, given);
        }
        List<String> choices = property.choices();
        if (value instanceof Value.Text text && !choices.isEmpty() && !choices.contains(text.value())) {
            throw Errors.value(property.name() + " must be one of \"" + String.join("\", \"", choices) + "\", not \""
                    + text.value() + "\".");
        }
        node.set(property, value);
    }

    private static PyError wrongType(Property property, Object value) {
        String fix = "";
        if (property.type() == PropertyType.TEXT && Vec2.isNumber(value)) {
            fix = " Use str(value).";
        } else if (property.type() == PropertyType.INT && value instanceof Double) {
            fix = " Use int(value).";
        }
        return Errors.type(property.name() + " must be " + property.type().description() + ", not "
                + Values.describe(value) + "." + fix);
    }
}
