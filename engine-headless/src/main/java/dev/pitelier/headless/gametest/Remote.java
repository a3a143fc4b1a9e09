package dev.pitelier.headless.gametest;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Request;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.scripting.data.PlainData;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node, component or module of the game, as a test holds it. Built-in properties are read from the engine itself, so
 * no script can misreport them. Anything else is a {@link Request}.
 */
final class Remote extends PyObject implements PlainData.Others {
    static final PyType TYPE = PyType.define("pite_test.Remote", Remote::declare);
    static final PyType NODE_TYPE = PyType.define("pite_test.Node", TYPE, Remote::declareNode);

    private static final Bytes NOTHING = Bytes.of(new byte[0]);

    private final PlayedGame played;
    private final String target;
    private final String component;
    private final @Nullable Node node;

    Remote(PlayedGame played, String target, String component, @Nullable Node node) {
        super(node != null && component.isEmpty() ? NODE_TYPE : TYPE);
        this.played = played;
        this.target = target;
        this.component = component;
        this.node = node;
    }

    private static void declare(TypeBuilder<Remote> t) {
        t.def1("__getattr__", (vm, self, name) -> self.get(vm, Attributes.name(name)));
        t.def2("__setattr__", (vm, self, name, value) -> self.ask(vm, Request.Kind.SET, Attributes.name(name), value));
        t.def1(
                "__eq__",
                (vm, self, other) -> other instanceof Remote that
                        && self.played == that.played
                        && self.node == that.node
                        && self.target.equals(that.target)
                        && self.component.equals(that.component));
        t.def0("__hash__", (vm, self) -> self.target.hashCode());
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<"
                        + (self.component + " " + Objects.requireNonNullElse(self.node, self.target)).strip() + ">"));
    }

    private static void declareNode(TypeBuilder<Remote> t) {
        t.property("exists", (vm, self) -> Objects.requireNonNull(self.node).isInTree());
        t.property("node_path", (vm, self) -> PyStr.of(self.target));
        t.property(
                "node_type",
                (vm, self) -> PyStr.of(Objects.requireNonNull(self.node).type().name()));
        t.def("get_component(class_name)", (vm, self, a) -> new Remote(self.played, self.target, a.text(0), self.node));
    }

    Node live() {
        if (node == null || !node.isInTree()) {
            throw Errors.of(
                    Errors.LOOKUP_ERROR,
                    Objects.requireNonNullElse(node, target) + " is not in the tree. Check its exists first.");
        }
        return node;
    }

    @Override
    public @Nullable String idOf(Object value) {
        return value instanceof Remote remote && remote.type() == NODE_TYPE ? remote.target : null;
    }

    @Override
    public Object nodeWith(String id) {
        return played.remote(played.game.tree().find(id));
    }

    @Override
    public Object standIn(Object value) {
        throw Errors.type("A test can give the game plain data and nodes, but not a " + Py.typeName(value) + ".");
    }

    private Object get(Vm vm, String name) {
        if (name.startsWith("__")) {
            throw Attributes.missing(this, name);
        }
        Value builtIn = type() == NODE_TYPE ? builtIn(live(), name) : null;
        Object value = builtIn == null ? ask(vm, Request.Kind.GET, name, null) : Values.fromValue(builtIn);
        if (!(value instanceof Vec2 copy)) {
            return value;
        }
        // A copy, so that it can be compared with a later one; but hero.position.x = 5 must still reach the game.
        return new Vec2(copy.x(), copy.y()) {
            @Override
            public void set(double x, double y) {
                super.set(x, y);
                ask(vm, Request.Kind.SET, name, new Vec2(x, y));
            }
        };
    }

    private @Nullable Value builtIn(Node subject, String name) {
        Property property = subject.type().property(name);
        int level = played.game.app().get(Content.class).settings().apiLevel();
        if (property != null && subject.type().levelOf(property) <= level) {
            return subject.get(property);
        }
        // In an older project, a script's attribute may have a newer property's name.
        if (level < ApiLevel.ONE && played.game.variables(target).containsKey(name)) {
            return null;
        }
        return switch (name) {
            case "name" -> new Value.Text(subject.name());
            case "global_position" ->
                new Value.Vec(subject.global().x(), subject.global().y());
            default -> property == null ? null : subject.get(property);
        };
    }

    private Object ask(Vm vm, Request.Kind kind, String name, @Nullable Object argument) {
        if (node != null) {
            live();
        }
        PlainData data = new PlainData(vm, this);
        Request.Answer answer = played.game.ask(new Request(
                target, component, kind, name, argument == null ? NOTHING : Bytes.of(data.write(argument))));
        played.raiseErrors();
        return switch (answer) {
            case Request.Data(Bytes value) -> data.read(value.array());
            case Request.Function() ->
                NativeFunction.function(
                        "call(*args, **keywords)",
                        (caller, a) ->
                                ask(vm, Request.Kind.CALL, name, PyTuple.of(PyTuple.of(a.rest()), a.keywords())));
            case Request.Raised(String type, String message) ->
                throw Errors.of(
                        Errors.all().stream()
                                .filter(known -> known.name().equals(type))
                                .findFirst()
                                .orElse(Errors.EXCEPTION),
                        message);
        };
    }
}
