package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Member;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Classes;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The Python class of each node type, made from the schema at the project's API level. */
final class NodeClasses {
    /** Holds the Java layout and nothing else, so that any two node classes can be mixed. */
    final PyType base = PyType.<NodeObject>define("pite._Node", this::declareBase);

    private final Scripting scripting;
    private final Map<NodeType, PyType> classes = new HashMap<>();
    private final Map<PyType, NodeType> types = new HashMap<>();

    NodeClasses(Scripting scripting) {
        this.scripting = scripting;
    }

    PyType of(NodeType type) {
        PyType made = classes.get(type);
        if (made == null) {
            NodeType parent = type.parent();
            made = derive(type.name(), "pite", members(type), parent == null ? base : of(parent));
            classes.put(type, made);
            types.put(made, type);
        }
        return made;
    }

    /** The node types that a class descends from, nearest first. */
    List<NodeType> typesOf(PyType type) {
        List<NodeType> found = new ArrayList<>();
        for (PyType ancestor : type.mro()) {
            if (types.containsKey(ancestor)) {
                found.add(types.get(ancestor));
            }
        }
        return found;
    }

    PyType derive(String name, String module, PyDict members, Object... bases) {
        members.put("__module__", PyStr.of(module));
        PyType metaclass = Classes.metaclass(PyType.TYPE, bases);
        return (PyType) scripting.vm.call(metaclass, PyStr.of(name), PyTuple.of(bases), members);
    }

    private PyDict members(NodeType type) {
        PyDict members = new PyDict();
        members.put("__doc__", PyStr.of(type.doc()));
        for (Property property : type.properties()) {
            NodeType parent = type.parent();
            boolean inherited = parent != null && parent.has(property) && sees(parent, property);
            if (sees(type, property) && !inherited) {
                members.put(property.name(), PropertyAccess.descriptor(scripting, property));
            }
        }
        for (Signal signal : type.ownSignals()) {
            members.put(signal.name(), scripting.objectClasses.wrap(ScriptSignal.builtIn(scripting, signal)));
        }
        for (Member member : scripting.api.nodeType(type).all()) {
            // A script's own attribute hides a newer method by itself, but would be captured by a newer attribute.
            if (member.kind() != Member.Kind.ATTRIBUTE || member.level() <= levelFor(type)) {
                members.put(member.name(), scripting.bindings.bind(member, base, type));
            }
        }
        return members;
    }

    /** Whether scripts on a type have the property as an attribute. */
    boolean sees(NodeType type, Property property) {
        return type.levelOf(property) <= levelFor(type);
    }

    /** No old script can be on a newer type, so such a type hides nothing of its own time. */
    private int levelFor(NodeType type) {
        return Math.max(scripting.apiLevel(), type.level());
    }

    private void declareBase(TypeBuilder<NodeObject> t) {
        t.allocator(this::create);
        t.def("__init__(**properties)", (vm, self, a) -> {
            PyDict given = a.keywords();
            for (String name : given.stringKeys()) {
                Object value = Objects.requireNonNull(given.get(name));
                if (name.equals("name")) {
                    self.node.rename(vm.str(value));
                } else if (self.type().lookup(name) == null) {
                    throw Errors.type(self.type().name() + " has no property \"" + name + "\"."
                            + Spelling.suggestion(name, Attributes.names(self)));
                } else {
                    vm.setAttr(self, name, value);
                }
            }
            return Py.NONE;
        });
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<" + self.type().name() + " \"" + self.node.id()
                        + (self.node.isFreed() ? "\" (freed)>" : "\">")));
        t.def1("__deepcopy__", (vm, self, memo) -> self);
    }

    /** {@code pite.Sprite2D()} or {@code Enemy()}: a new node outside the tree. */
    private NodeObject create(PyType type) {
        List<NodeType> ancestry = typesOf(type);
        if (ancestry.isEmpty() || ancestry.get(0).isAbstract()) {
            throw Errors.type(type.name() + " only shares properties. Make a node of one of its subtypes.");
        }
        NodeType nodeType = ancestry.get(0);
        Tree tree = scripting.tree;
        Node node = tree.create(nodeType, type.name() + tree.nextIdSuffix(), type.name());
        NodeObject object = new NodeObject(node, scripting.scriptClasses.fitted(type, nodeType));
        object.script.type.equip(object.script);
        object.script.type.applyDefaults(node);
        return object;
    }

    /** Whether the node's type has an attribute that the project's API level hides. */
    boolean isHidden(NodeObject self, String name) {
        NodeType type = self.node.type();
        boolean newer = type.property(name) != null;
        for (NodeType above = type; above != null; above = above.parent()) {
            for (Member member : scripting.api.nodeType(above).all()) {
                newer |= member.name().equals(name);
            }
        }
        return newer && self.type().lookup(name) == null;
    }
}
