package dev.pitelier.engine.scripting;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Callback;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyStr;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arguments of a call from Python, as a plugin reads them. */
final class ScriptCall implements Call {
    private static final long LAYER_MASK_LIMIT = 0xffffffffL;

    private final Scripting scripting;
    private BoundMember member;
    private Object receiver = Py.NONE;
    private Object[] arguments = new Object[4];
    private int count;

    ScriptCall(Scripting scripting, BoundMember member) {
        this.scripting = scripting;
        this.member = member;
    }

    void reset(BoundMember called, Object self) {
        member = called;
        receiver = self;
    }

    void add(Object argument) {
        if (count == arguments.length) {
            arguments = Arrays.copyOf(arguments, count * 2);
        }
        arguments[count++] = argument;
    }

    void release() {
        while (count > 0) {
            arguments[--count] = Py.NONE;
        }
    }

    @Override
    public App app() {
        return scripting.app;
    }

    @Override
    public Node node() {
        return ((NodeObject) receiver).node;
    }

    @Override
    public <T extends ScriptObject> T self(Class<T> type) {
        return Objects.requireNonNull(Handle.unwrap(receiver, type));
    }

    @Override
    public @Nullable Node caller() {
        Script running = scripting.runner.running();
        return running == null ? null : running.node;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public boolean isNone(int index) {
        return arguments[index] == Py.NONE;
    }

    @Override
    public boolean isNumber(int index) {
        return Vec2.isNumber(arguments[index]);
    }

    @Override
    public boolean isText(int index) {
        return arguments[index] instanceof PyStr;
    }

    @Override
    public double number(int index) {
        if (!isNumber(index)) {
            throw wrong(index, "a number");
        }
        return Vec2.numberOf(arguments[index]);
    }

    @Override
    public int integer(int index) {
        Object value = PyNumber.unwrap(arguments[index]);
        if (!Ints.isInt(value)) {
            throw wrong(index, "a whole number");
        }
        long wide = Ints.toLong(value);
        if (wide < Integer.MIN_VALUE || wide > LAYER_MASK_LIMIT) {
            throw ScriptError.value(subject(index) + " does not fit in 32 bits.");
        }
        return (int) wide;
    }

    @Override
    public boolean bool(int index) {
        return scripting.vm.truth(arguments[index]);
    }

    @Override
    public String text(int index) {
        if (arguments[index] instanceof PyStr text) {
            return text.value();
        }
        throw wrong(index, "text");
    }

    @Override
    public double x(int index) {
        return Vec2.xOf(pair(index));
    }

    @Override
    public double y(int index) {
        return Vec2.yOf(pair(index));
    }

    @Override
    public int color(int index) {
        return ((Value.Color) value(index, PropertyType.COLOR)).rgba();
    }

    @Override
    public Node node(int index) {
        if (arguments[index] instanceof NodeObject object) {
            return object.live();
        }
        if (!isText(index)) {
            throw wrong(index, "a node or a node's id");
        }
        String id = text(index);
        return NodePaths.require(scripting.tree, null, id.startsWith("/") ? id : "/" + id);
    }

    @Override
    public Value value(int index, PropertyType type) {
        Value value = Values.toValue(arguments[index], type);
        if (value == null) {
            throw wrong(index, type.description());
        }
        return value;
    }

    @Override
    public Callback callback(int index) {
        return listener(index);
    }

    Listener listener(int index) {
        if (!scripting.vm.isCallable(arguments[index])) {
            throw ScriptError.type(subject(index) + " must be a function, not " + Values.describe(arguments[index])
                    + ". Pass its name without brackets, as in self.jump.");
        }
        return new Listener(scripting, arguments[index]);
    }

    @Override
    public Attribute attribute(int index, String name) {
        Object target = isText(index) ? scripting.nodeScripts.objectOf(node(index)) : arguments[index];
        return ObjectAttribute.of(scripting, target, name);
    }

    @Override
    public Object opaque(int index) {
        return arguments[index];
    }

    @Override
    public Object returning(double number) {
        return number;
    }

    private Object pair(int index) {
        if (!Vec2.isPair(arguments[index])) {
            throw wrong(index, PropertyType.VEC2.description());
        }
        return arguments[index];
    }

    private ScriptError wrong(int index, String expected) {
        return ScriptError.type(
                subject(index) + " must be " + expected + ", not " + Values.describe(arguments[index]) + ".");
    }

    private String subject(int index) {
        String function = member.signature.name();
        return function.isEmpty() ? member.nameAt(index) : function + "(): " + member.nameAt(index);
    }
}
