package dev.pitelier.engine.scripting;

import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Origin;
import dev.pitelier.engine.tree.TreeListener;
import dev.pitelier.vm.object.NativeFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Takes scripts through the life of their nodes: construction, {@code _ready}, switching on and off, and leaving. */
final class NodeScripts implements TreeListener {
    /** What a new node costs of the loop budget, so that a loop that spawns is stopped as soon as any other. */
    private static final int COST_OF_A_NODE = 40;

    private final Scripting scripting;
    private final Changes switches;
    private boolean switching;

    NodeScripts(Scripting scripting) {
        this.scripting = scripting;
        switches = scripting.tree.track(Nodes.NODE);
    }

    /** The node's object, constructed now if it has none. */
    NodeObject objectOf(Node node) {
        NodeObject object = NodeObject.existing(node);
        if (object != null) {
            return object;
        }
        object = new NodeObject(node, scripting.scriptClasses.plain(node.type()));
        Origin origin = node.origin();
        Script script = object.script;
        script.source = origin == null ? null : origin.script();
        script.fields = node.extras();
        if (script.source != null || scripting.scriptClasses.hasBehaviour(node.type())) {
            script.phase = Script.Phase.NEW;
            construct(script);
        } else if (node.isInTree()) {
            script.phase = Script.Phase.READY;
        }
        if (origin != null && !origin.components().isEmpty()) {
            Components.follow(scripting, object, origin.components());
        }
        return object;
    }

    /** Gives a script that a scene names its class, its fields and its {@code __init__}. */
    void construct(Script script) {
        scripting.runner.run(script, Runner.Allowance.LOADING, null, () -> {
            become(script, classFor(script));
            script.type.applyDefaults(Objects.requireNonNull(script.node));
            Object initializer = script.object.type().lookup("__init__");
            if (script.type.halted) {
                return;
            }
            if (initializer != null && !(initializer instanceof NativeFunction)) {
                scripting.vm.callHook(initializer, script.object);
            }
            script.phase = Script.Phase.CONSTRUCTED;
        });
    }

    /** The class that a script should have now. */
    ScriptClass classFor(Script script) {
        ScriptClasses classes = scripting.scriptClasses;
        ScriptRef source = script.source;
        if (script.object instanceof NodeObject object) {
            NodeType type = object.node.type();
            return classes.fitted(
                    source == null ? scripting.nodeClasses.of(type) : classes.load(source, scripting.nodeClasses.base),
                    type);
        }
        return classes.of(
                classes.load(Objects.requireNonNull(source), scripting.objectClasses.named(Components.CLASS_NAME)));
    }

    void become(Script script, ScriptClass type) {
        script.type = type;
        if (script.object.type() != type.type) {
            script.object.setType(type.type);
        }
        type.equip(script);
    }

    @Override
    public void arrived(List<Node> nodes) {
        scripting.autoloads.start();
        List<Script> scripts = new ArrayList<>();
        for (Node node : nodes) {
            if (node.isInTree() && isScripted(node)) {
                scripts.addAll(objectOf(node).scripts());
            }
        }
        for (Script script : scripts) {
            scripting.hooks.list(script);
        }
        for (Script script : scripts) {
            start(script);
        }
        scripting.runner.spend(nodes.size() * COST_OF_A_NODE);
    }

    /** Calls {@code _ready} if that is due, and then {@code _on_enable}. */
    void start(Script script) {
        Node node = script.node;
        if (node == null || !node.isInTree() || script.removed) {
            return;
        }
        if (script.phase == Script.Phase.CONSTRUCTED && !script.parked && !script.type.halted) {
            script.phase = Script.Phase.READY;
            if (!scripting.hooks.call(script, ScriptingPlugin.READY, Runner.Allowance.LOADING)) {
                script.phase = Script.Phase.CONSTRUCTED;
            }
        }
        followSwitch(script);
    }

    @Override
    public void leaving(List<Node> nodes) {
        for (Node node : nodes) {
            NodeObject object = NodeObject.existing(node);
            for (Script script : object == null ? List.<Script>of() : object.scripts()) {
                stop(script);
            }
        }
    }

    /** Calls {@code _on_disable} if it is on, and then {@code _exit_tree}. */
    void stop(Script script) {
        announce(script, false);
        if (script.phase == Script.Phase.READY) {
            scripting.hooks.call(script, ScriptingPlugin.EXIT_TREE, Runner.Allowance.HOOK);
        }
    }

    @Override
    public void signalled(Node node, Signal signal, Object[] arguments) {
        NodeObject object = NodeObject.existing(node);
        ScriptSignal connected = object == null ? null : object.signals.get(signal);
        if (connected != null) {
            connected.emitBuiltIn(arguments);
        }
    }

    /** Tells the scripts of nodes that became active or inactive. */
    void followSwitches() {
        if (switching) {
            return;
        }
        switching = true;
        try {
            // A script that flips its own switch in both hooks must not hold up the frame.
            for (int left = scripting.tree.size() * 2; left > 0; left--) {
                Node node = switches.poll();
                if (node == null) {
                    break;
                }
                NodeObject object = NodeObject.existing(node);
                if (object != null) {
                    followSwitch(object.script);
                    List<Script> components = object.components;
                    for (int i = 0; i < components.size(); i++) {
                        followSwitch(components.get(i));
                    }
                }
            }
        } finally {
            switching = false;
        }
    }

    void followSwitch(Script script) {
        Node node = script.node;
        announce(script, script.enabled && !script.removed && node != null && node.isActive());
    }

    /** After a scene was edited: takes in the new values of exported fields, and the new list of components. */
    void followScene() {
        for (Node node : scripting.tree.nodes()) {
            Origin origin = node.origin();
            if (origin == null || !node.isInTree() || !isScripted(node)) {
                continue;
            }
            NodeObject object = objectOf(node);
            object.script.fields = node.extras();
            Components.follow(scripting, object, origin.components());
            for (Script script : object.scripts()) {
                NodeLink.forget(script.object);
                scripting.runner.run(script, Runner.Allowance.HOOK, null, () -> script.type.equip(script));
                scripting.hooks.list(script);
                start(script);
            }
        }
    }

    /** Every script in the tree, in file order. */
    List<Script> all() {
        List<Node> nodes = scripting.tree.nodes();
        nodes.removeIf(node -> node.script() == null);
        nodes.sort((a, b) -> a.serial() - b.serial());
        List<Script> scripts = new ArrayList<>();
        for (Node node : nodes) {
            scripts.addAll(objectOf(node).scripts());
        }
        return scripts;
    }

    private void announce(Script script, boolean on) {
        if (script.phase == Script.Phase.READY && script.switchedOn != on) {
            script.switchedOn = on;
            scripting.hooks.call(script, on ? ScriptingPlugin.ENABLE : ScriptingPlugin.DISABLE, Runner.Allowance.HOOK);
        }
    }

    private boolean isScripted(Node node) {
        Origin origin = node.origin();
        return node.script() != null
                || (origin != null
                        && (origin.script() != null || !origin.components().isEmpty()))
                || scripting.scriptClasses.hasBehaviour(node.type());
    }
}
