package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptObject;
import dev.pitelier.engine.lifecycle.NodePaths;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyObject;

/** {@code pite.child} and {@code pite.node}: a class attribute that finds its node at first use. */
final class NodeLink extends ScriptObject {
    private static final String CLASS_NAME = "_NodeLink";

    private final String path;
    private String name = "";

    private NodeLink(String path) {
        super(CLASS_NAME);
        this.path = path;
    }

    static void declare(ScriptApi api) {
        api.module()
                .function(
                        "child(name: str) -> Any",
                        "As a class attribute: the child with this name, found at first use.",
                        call -> new NodeLink(call.text(0)))
                .function(
                        "node(path: str) -> Any",
                        "As a class attribute: the node at this path, found at first use. Elsewhere, use get_node.",
                        call -> new NodeLink(call.text(0)));
        api.objectType(CLASS_NAME, "")
                .procedure(
                        "__set_name__(owner: type, name: str)",
                        "",
                        call -> call.self(NodeLink.class).name = call.text(1))
                .function("__get__(instance: Any, owner: Any = None) -> Any", "", NodeLink::resolve)
                .procedure("__getattr__(name: str)", "", call -> {
                    throw Errors.attribute(
                            "pite.child and pite.node only work as class attributes. Inside a method, use "
                                    + "self.get_node(\"" + call.self(NodeLink.class).path + "\").");
                });
    }

    /** Forgets the nodes that an object found, since an edit may have changed the paths or the nodes. */
    static void forget(PyObject object) {
        for (String name : object.ownNames()) {
            if (Handle.unwrap(object.type().lookup(name), NodeLink.class) != null) {
                object.removeOwn(name);
            }
        }
    }

    private static Object resolve(Call call) {
        NodeLink link = call.self(NodeLink.class);
        if (call.isNone(0)) {
            return link;
        }
        Scripting scripting = call.get(Scripting.class);
        Script script = Script.of(call.opaque(0));
        Node node = NodePaths.require(scripting.tree, script == null ? null : script.node, link.path);
        NodeObject found = scripting.nodeScripts.objectOf(node);
        if (script != null && !link.name.isEmpty()) {
            // As an attribute of the instance it hides this descriptor, and costs no more than any other.
            script.object.setOwn(link.name, found);
        }
        return found;
    }
}
