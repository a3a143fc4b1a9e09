package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Hook;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls the hooks of scripts, for the frame and for other plugins. */
final class HookCalls implements Hooks {
    private final Scripting scripting;
    private final List<Hook> hooks = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Integer> levels = new ArrayList<>();
    private final List<HookList> lists = new ArrayList<>();

    HookCalls(Scripting scripting) {
        this.scripting = scripting;
        for (NodeType type : scripting.api.schema().types()) {
            for (Member member : scripting.api.nodeType(type).all()) {
                if (member.kind() == Member.Kind.HOOK && numbers.putIfAbsent(member.name(), hooks.size()) == null) {
                    lists.add(new HookList(hooks.size()));
                    hooks.add(Hook.of(member.signature()));
                    levels.add(member.level());
                }
            }
        }
        if (hooks.size() > Integer.SIZE) {
            throw new IllegalStateException("Plugins may declare at most 32 hooks. Use a signal instead.");
        }
    }

    /** Every declared hook, by its number. */
    List<Hook> all() {
        return hooks;
    }

    int levelOf(Hook hook) {
        return levels.get(numberOf(hook));
    }

    /** Adds a script that has entered the tree to the list of each hook that it defines. */
    void list(Script script) {
        for (int i = 0; i < lists.size(); i++) {
            lists.get(i).add(script);
        }
    }

    /** After a hot reload, which may add and remove hooks. */
    void relist() {
        for (HookList list : lists) {
            list.clear();
        }
        for (Script script : scripting.nodeScripts.all()) {
            list(script);
        }
    }

    /** Calls {@code _process} or {@code _physics_process} on all that are running, and then on the autoloads. */
    void advance(Hook hook, double delta) {
        scripting.nodeScripts.followSwitches();
        Runner runner = scripting.runner;
        HookList list = lists.get(numberOf(hook));
        boolean metGap = false;
        for (int i = 0, size = list.open(); i < size; i++) {
            Script script = list.get(i);
            Node node = script.node;
            if (node == null || !node.isRunning() || !script.isAwake()) {
                metGap |= HookList.hasLeft(script);
                continue;
            }
            Object function = script.type.function(list.hook);
            if (function != null && (script.awaiting & list.bit) == 0) {
                runner.advance(script, function, list.bit, delta);
            }
        }
        list.close(metGap);
        scripting.autoloads.advance(list, delta);
        runner.rest();
    }

    /** Calls one script's hook unless it is parked, and tells whether nothing was raised. */
    boolean call(Script script, Hook hook, Runner.Allowance allowance, Object... arguments) {
        Object function = script.parked || script.type.halted ? null : script.type.function(numberOf(hook));
        return function == null || scripting.runner.hook(script, allowance, function, arguments);
    }

    @Override
    public boolean has(Node node, Hook hook) {
        return node.script() != null && first(node, numberOf(hook)) != null;
    }

    @Override
    public void call(Node node, Hook hook, Object... arguments) {
        NodeObject object = NodeObject.existing(node);
        if (object == null || !has(node, hook)) {
            return;
        }
        Object[] values = scripting.values.toPython(arguments);
        List<Script> components = object.components;
        for (int i = -1; i < components.size(); i++) {
            Script script = i < 0 ? object.script : components.get(i);
            if (script.isAwake()) {
                call(script, hook, Runner.Allowance.HOOK, values);
            }
        }
    }

    @Override
    public void forEach(Hook hook, Consumer<Node> visitor) {
        HookList list = lists.get(numberOf(hook));
        boolean metGap = false;
        for (int i = 0, size = list.open(); i < size; i++) {
            Script script = list.get(i);
            Node node = script.node;
            metGap |= HookList.hasLeft(script);
            if (node != null && node.isActive() && first(node, list.hook) == script) {
                visitor.accept(node);
            }
        }
        list.close(metGap);
    }

    @Override
    public boolean isConnected(Node node, Signal signal) {
        NodeObject object = NodeObject.existing(node);
        ScriptSignal connected = object == null ? null : object.signals.get(signal);
        return connected != null && connected.hasConnections();
    }

    private static @Nullable Script first(Node node, int hook) {
        NodeObject object = NodeObject.existing(node);
        for (int i = -1; object != null && i < object.components.size(); i++) {
            Script script = i < 0 ? object.script : object.components.get(i);
            if (script.isAwake() && script.type.function(hook) != null) {
                return script;
            }
        }
        return null;
    }

    private int numberOf(Hook hook) {
        Integer number = numbers.get(hook.name());
        if (number == null) {
            throw new IllegalArgumentException("Declare the hook " + hook.name() + " with Members.hook first.");
        }
        return number;
    }
}
