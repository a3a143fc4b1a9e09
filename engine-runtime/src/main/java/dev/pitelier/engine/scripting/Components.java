package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code pite.Component}: further scripts on a node. A node's list is replaced, never changed, so loops are safe. */
final class Components {
    static final String CLASS_NAME = "Component";

    private Components() {}

    static void declare(ScriptApi api) {
        api.objectType(
                        CLASS_NAME,
                        "A piece of behaviour that any node can carry. It may define every hook that a node's script may.")
                .since(ApiLevel.ONE)
                .attribute("node: Any", "The node that carries it.", call -> carrier(call))
                .attribute(
                        "enabled: bool",
                        "When off, its hooks are not called.",
                        call -> call.self(Script.class).enabled,
                        call -> {
                            call.self(Script.class).enabled = call.bool(0);
                            call.get(Scripting.class).nodeScripts.followSwitch(call.self(Script.class));
                        })
                .function(
                        "get_node(path: str) -> Any",
                        "The node at a path from the one that carries it.",
                        call -> NodePaths.require(call.get(Tree.class), carrier(call), call.text(0)))
                .function(
                        "get_component(kind: type[ComponentT]) -> ComponentT | None",
                        "Another component of the same node, or None.",
                        call -> first(call, carrier(call)));
        api.nodeType(Nodes.NODE)
                .since(ApiLevel.ONE)
                .function(
                        "add_component(component: type[ComponentT] | ComponentT) -> ComponentT",
                        "Adds a component, or a new one of a class, and returns it after its _ready.",
                        Components::add)
                .function(
                        "get_component(kind: type[ComponentT]) -> ComponentT | None",
                        "The first component of a class, or None.",
                        call -> first(call, call.node()))
                .function(
                        "get_components(kind: type[ComponentT]) -> list[ComponentT]",
                        "A new list of the components of a class.",
                        call -> matching(call, call.node()))
                .procedure(
                        "remove_component(component: Component)", "Takes a component off the node for good.", call -> {
                            Script script = Handle.unwrap(call.opaque(0), Script.class);
                            if (script == null || script.removed || script.node != call.node()) {
                                throw ScriptError.value("That is not a component of " + call.node() + ".");
                            }
                            remove(call.get(Scripting.class), script);
                        });
    }

    static void declareClass(Scripting scripting, TypeBuilder<Handle> t) {
        t.allocator(type -> {
            Script script = allocate(scripting.scriptClasses.of(type));
            script.type.equip(script);
            return script.object;
        });
        t.def("__init__(**fields)", (vm, self, a) -> {
            for (String name : a.keywords().stringKeys()) {
                if (self.type().lookup(name) == null) {
                    throw Errors.type(self.type().name() + " has no field \"" + name + "\".");
                }
                vm.setAttr(self, name, Objects.requireNonNull(a.keywords().get(name)));
            }
            return Py.NONE;
        });
        for (Hook hook : scripting.hooks.all()) {
            t.constant(hook.name(), Bindings.emptyHook(hook.name(), t.type()));
        }
    }

    static boolean isComponentClass(Scripting scripting, PyType type) {
        return type.isSubtypeOf(scripting.objectClasses.named(CLASS_NAME));
    }

    /** Brings a node's components in line with its scene. Those that stay keep their state, as do those added in code. */
    static void follow(Scripting scripting, NodeObject object, List<ComponentData> listed) {
        List<Script> unclaimed = new ArrayList<>(object.components);
        unclaimed.removeIf(script -> script.source == null);
        for (ComponentData data : listed) {
            Script script = claim(unclaimed, data.script());
            boolean isNew = script == null;
            if (script == null) {
                script = allocate(scripting.scriptClasses.of(scripting.objectClasses.named(CLASS_NAME)));
                script.source = data.script();
                script.phase = Script.Phase.NEW;
                attach(object, script);
            }
            script.fields = data.props();
            script.enabled = data.enabled();
            if (isNew) {
                scripting.nodeScripts.construct(script);
            }
        }
        for (Script script : unclaimed) {
            remove(scripting, script);
        }
    }

    private static @Nullable Script claim(List<Script> unclaimed, ScriptRef source) {
        for (int i = 0; i < unclaimed.size(); i++) {
            if (source.equals(unclaimed.get(i).source)) {
                return unclaimed.remove(i);
            }
        }
        return null;
    }

    private static Script allocate(ScriptClass type) {
        Handle handle = new Handle(type.type, null);
        Script script = new Script(handle, null, type);
        handle.target = script;
        return script;
    }

    private static void attach(NodeObject object, Script script) {
        script.node = object.node;
        object.components = new ArrayList<>(object.components);
        object.components.add(script);
    }

    private static Script add(Call call) {
        Scripting scripting = call.get(Scripting.class);
        Object given = call.opaque(0);
        boolean isClass = given instanceof PyType type && isComponentClass(scripting, type);
        Script script = Handle.unwrap(isClass ? scripting.vm.call(given) : given, Script.class);
        if (script == null) {
            throw ScriptError.type("add_component() needs a subclass of pite.Component, or an instance of one.");
        }
        if (script.node != null) {
            throw ScriptError.value("That component already belongs to " + script.node + ". Make a new one.");
        }
        NodeObject object = scripting.nodeScripts.objectOf(call.node());
        scripting.vm.charge(object.components.size());
        attach(object, script);
        if (call.node().isInTree()) {
            scripting.hooks.list(script);
            scripting.nodeScripts.start(script);
        }
        return script;
    }

    private static void remove(Scripting scripting, Script script) {
        Node node = Objects.requireNonNull(script.node);
        NodeObject object = scripting.nodeScripts.objectOf(node);
        object.components = new ArrayList<>(object.components);
        if (object.components.remove(script) && node.isInTree()) {
            scripting.nodeScripts.stop(script);
        }
        script.removed = true;
    }

    private static Node carrier(Call call) {
        Node node = call.self(Script.class).node;
        if (node == null) {
            throw ScriptError.runtime("This component is not on a node yet. Use its node in _ready, not in __init__.");
        }
        return node;
    }

    private static @Nullable Script first(Call call, Node node) {
        List<Script> found = matching(call, node);
        return found.isEmpty() ? null : found.get(0);
    }

    private static List<Script> matching(Call call, Node node) {
        if (!(call.opaque(0) instanceof PyType kind)) {
            throw ScriptError.type("Pass the component's class itself, not " + Values.describe(call.opaque(0)) + ".");
        }
        List<Script> found =
                new ArrayList<>(call.get(Scripting.class).nodeScripts.objectOf(node).components);
        found.removeIf(script -> !kind.isInstance(script.object));
        return found;
    }
}
