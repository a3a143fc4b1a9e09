package dev.pitelier.engine.lifecycle;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The methods and computed attributes that scripts find on Node and Node2D. */
final class NodeMethods {
    private NodeMethods() {}

    static void declare(ScriptApi api) {
        Members node = api.nodeType(Nodes.NODE);
        node.attribute("node_path: str", "The node's id.", call -> call.node().id())
                .function(
                        "get_node(path: str) -> Any",
                        "The node at a path of child names, . and .., or at /id. A miss raises KeyError.",
                        call -> NodePaths.require(tree(call), call.node(), call.text(0)));
        declareCustomProperties(node);
        declareFamily(node.since(ApiLevel.ONE));
        declareGroups(node.since(ApiLevel.ONE));
        declareSpace(api.nodeType(Nodes.NODE_2D).since(ApiLevel.ONE));
    }

    private static void declareCustomProperties(Members node) {
        node.function(
                        "get_custom_property(name: str) -> Any",
                        "A property declared under [props] in pite.toml; None if unset.",
                        call -> call.node().extras().get(customName(call)))
                .procedure(
                        "set_custom_property(name: str, value: Any)",
                        "Sets a property declared under [props] in pite.toml.",
                        NodeMethods::setCustomProperty)
                .function(
                        "remove_custom_property(name: str) -> bool",
                        "Unsets a custom property, and tells whether it was set.",
                        call -> {
                            boolean wasSet = call.node().extras().containsKey(customName(call));
                            call.node().setExtra(call.text(0), null);
                            return wasSet;
                        });
    }

    private static String customName(Call call) {
        String name = call.text(0);
        Settings settings = call.get(Content.class).settings();
        if (!settings.customProperties().containsKey(name)
                && call.get(Schema.class).isBuiltInProperty(name, settings.apiLevel())) {
            throw ScriptError.value(name + " is a built-in property. Use it as an attribute: node." + name);
        }
        return name;
    }

    private static void setCustomProperty(Call call) {
        String name = customName(call);
        Map<String, PropertyType> declared = call.get(Content.class).settings().customProperties();
        PropertyType type = declared.get(name);
        if (type == null) {
            throw ScriptError.value("Declare \"" + name + "\" under [props] in pite.toml first."
                    + Spelling.suggestion(name, declared.keySet()));
        }
        try {
            call.node().setExtra(name, call.value(1, type));
        } catch (ScriptError wrongType) {
            throw ScriptError.value("The custom property \"" + name + "\" takes " + type.description() + ".");
        }
    }

    private static void declareFamily(Members node) {
        node.attribute(
                        "name: str",
                        "The name that paths use.",
                        call -> call.node().name(),
                        call -> call.node().rename(call.text(0)))
                .function(
                        "find_node(path: str) -> Any",
                        "As get_node, but a miss gives None.",
                        call -> NodePaths.find(tree(call), call.node(), call.text(0)))
                .function(
                        "get_parent() -> Any",
                        "The parent, or None.",
                        call -> call.node().parent())
                .function(
                        "get_children() -> list[Any]",
                        "A new list of the children, in order.",
                        call -> call.node().children())
                .function(
                        "is_inside_tree() -> bool",
                        "Whether the node is part of the running scene.",
                        call -> call.node().isInTree())
                .function(
                        "add_child(child: NodeT) -> NodeT",
                        "Adds a node that has no parent as the last child, and returns it.",
                        call -> {
                            Node child = call.node(0);
                            tree(call).add(call.node(), child);
                            return child;
                        })
                .procedure(
                        "remove_child(child: Node)",
                        "Takes a child out of the tree without freeing it.",
                        call -> tree(call).detach(ownChild(call)))
                .procedure(
                        "move_child(child: Node, index: int)",
                        "Moves a child among its siblings. A negative index counts from the end.",
                        call -> {
                            int index = call.integer(1);
                            tree(call)
                                    .reorder(
                                            ownChild(call),
                                            index < 0 ? call.node().children().size() + index : index);
                        })
                .procedure(
                        "reparent(parent: Node, keep_global_transform: bool = True)",
                        "Moves the node under another parent, by default without moving it in the world.",
                        NodeMethods::reparent)
                .procedure(
                        "queue_free()",
                        "Frees the node and all below it at the end of the frame.",
                        call -> tree(call).queueFree(call.node()))
                .function(
                        "is_queued_for_deletion() -> bool",
                        "Whether queue_free was called in this frame.",
                        call -> call.node().isDoomed());
    }

    private static Node ownChild(Call call) {
        Node child = call.node(0);
        if (!call.node().equals(child.parent())) {
            throw ScriptError.value(child + " is not a child of " + call.node() + ".");
        }
        return child;
    }

    private static void reparent(Call call) {
        Node node = call.node();
        Transform before = node.global();
        double x = before.x();
        double y = before.y();
        double rotation = before.rotation();
        double scaleX = before.scaleX();
        double scaleY = before.scaleY();
        tree(call).reparent(node, call.node(0));
        if (call.bool(1) && node.isA(Nodes.NODE_2D)) {
            Transform space = node.parentSpace();
            if (space.scaleX() != 0 && space.scaleY() != 0) {
                node.set(Nodes.SCALE, scaleX / space.scaleX(), scaleY / space.scaleY());
            }
            node.setGlobalPosition(x, y);
            node.setGlobalRotation(rotation);
        }
    }

    private static void declareGroups(Members node) {
        node.procedure("add_to_group(group: str)", "Adds a name to groups.", call -> setMembership(call, true))
                .procedure(
                        "remove_from_group(group: str)",
                        "Takes a name out of groups.",
                        call -> setMembership(call, false))
                .function(
                        "is_in_group(group: str) -> bool",
                        "Whether groups has the name.",
                        call -> call.node().items(Nodes.GROUPS).contains(new Value.Text(call.text(0))));
    }

    private static void setMembership(Call call, boolean member) {
        Value group = new Value.Text(call.text(0));
        List<Value> groups = new ArrayList<>(call.node().items(Nodes.GROUPS));
        if (!member) {
            groups.remove(group);
        } else if (!groups.contains(group)) {
            groups.add(group);
        }
        call.node().set(Nodes.GROUPS, new Value.Items(groups));
    }

    private static void declareSpace(Members node) {
        node.attribute(
                        "global_position: Vec2",
                        "The position in the world.",
                        call -> new Value.Vec(
                                call.node().global().x(), call.node().global().y()),
                        call -> call.node().setGlobalPosition(call.x(0), call.y(0)))
                .attribute(
                        "global_rotation: float",
                        "The rotation in the world.",
                        call -> call.returning(call.node().global().rotation()),
                        call -> call.node().setGlobalRotation(call.number(0)))
                .function(
                        "to_global(point: VecLike) -> Vec2",
                        "Where a point of the node's own space is in the world.",
                        call -> {
                            Transform space = call.node().global();
                            return new Value.Vec(
                                    space.toWorldX(call.x(0), call.y(0)), space.toWorldY(call.x(0), call.y(0)));
                        })
                .function(
                        "to_local(point: VecLike) -> Vec2",
                        "Where a point of the world is in the node's own space.",
                        call -> {
                            Transform space = call.node().global();
                            return new Value.Vec(
                                    space.toLocalX(call.x(0), call.y(0)), space.toLocalY(call.x(0), call.y(0)));
                        })
                .procedure(
                        "look_at(point: VecLike)",
                        "Turns the node so that its x axis points at a point of the world.",
                        call -> {
                            Transform space = call.node().global();
                            call.node()
                                    .setGlobalRotation(
                                            PortableMath.atan2(call.y(0) - space.y(), call.x(0) - space.x()));
                        })
                .procedure(
                        "reset_interpolation()",
                        "After a teleport in _physics_process, draws the node at its new place at once.",
                        call -> call.node().resetInterpolation());
    }

    private static Tree tree(Call call) {
        return call.get(Tree.class);
    }
}
