package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeProperty;
import dev.pitelier.vm.object.PyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An attribute that Python reads and writes, since it may be a script's own or a {@code @property}. */
final class ObjectAttribute implements Attribute {
    private static final List<PropertyType> TYPES = List.of(PropertyType.NUMBER, PropertyType.VEC2, PropertyType.COLOR);

    private final Scripting scripting;
    private final Object target;
    private final String name;
    private final PropertyType type;
    private final @Nullable Script owner;

    private ObjectAttribute(
            Scripting scripting, Object target, String name, PropertyType type, @Nullable Script owner) {
        this.scripting = scripting;
        this.target = target;
        this.name = name;
        this.type = type;
        this.owner = owner;
    }

    /** The attribute at a path such as {@code glow}, {@code position.x} or {@code modulate.a}. */
    static Attribute of(Scripting scripting, Object start, String path) {
        Attribute builtIn = start instanceof NodeObject object ? builtIn(object.live(), path, object.type()) : null;
        if (builtIn != null) {
            return builtIn;
        }
        Object target = start;
        String name = path;
        for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.')) {
            target = scripting.vm.getAttr(target, name.substring(0, dot));
            name = name.substring(dot + 1);
        }
        Object now = scripting.vm.getAttr(target, name);
        for (PropertyType type : TYPES) {
            if (Values.toValue(now, type) != null) {
                return new ObjectAttribute(scripting, target, name, type, Script.of(start));
            }
        }
        throw ScriptError.type(
                path + " holds " + Values.describe(now) + ". Only a number, a vector or a colour can be animated.");
    }

    private static @Nullable Attribute builtIn(Node node, String path, PyType pythonClass) {
        int dot = path.indexOf('.');
        String name = dot < 0 ? path : path.substring(0, dot);
        Property property = node.type().property(name);
        if (property == null || property.isReadOnly() || !(pythonClass.lookup(name) instanceof NativeProperty)) {
            return null;
        }
        PropertyType type = property.type();
        if (dot < 0) {
            boolean animates = type == PropertyType.INT || TYPES.contains(type);
            return animates ? new PropertyAttribute(node, property, PropertyAttribute.WHOLE) : null;
        }
        String channels = type == PropertyType.VEC2 ? "xy" : type == PropertyType.COLOR ? "rgba" : "";
        int channel = dot == path.length() - 2 ? channels.indexOf(path.charAt(dot + 1)) : -1;
        return channel < 0 ? null : new PropertyAttribute(node, property, channel);
    }

    @Override
    public @Nullable Node node() {
        return owner == null ? null : owner.node;
    }

    @Override
    public PropertyType type() {
        return type;
    }

    @Override
    public boolean read(double[] channels) {
        return attempt(() -> {
            Value value = Values.toValue(scripting.vm.getAttr(target, name), type);
            if (value == null) {
                throw Errors.type(name + " is being animated, so it must stay " + type.description() + ".");
            }
            Attribute.split(value, channels);
        });
    }

    @Override
    public boolean write(double[] channels) {
        Value value = switch (type) {
            case VEC2 -> new Value.Vec(channels[0], channels[1]);
            case COLOR -> new Value.Color(PropertyAttribute.rgba(channels));
            default -> new Value.Real(channels[0]);
        };
        return attempt(() -> scripting.vm.setAttr(target, name, Values.fromValue(value)));
    }

    private boolean attempt(Runnable access) {
        return (owner == null || !owner.isGone()) && scripting.runner.run(owner, Runner.Allowance.HOOK, null, access);
    }
}
