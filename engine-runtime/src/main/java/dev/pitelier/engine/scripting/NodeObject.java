package dev.pitelier.engine.scripting;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.scripting.vector.PropertyVector;
import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.PyObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node as Python holds it. It is an instance of the node's script, or else of its type's class. */
final class NodeObject extends PyObject {

    final Node node;
    final Script script;
    List<Script> components = List.of();

    /** The node's built-in signals that a script has touched. */
    Map<Signal, ScriptSignal> signals = Map.of();

    /** A chain, since most scripts touch one or two and an array would be one more trip to memory. */
    private @Nullable PropertyVector vectors;

    NodeObject(Node node, ScriptClass type) {
        super(type.type);
        this.node = node;
        script = new Script(this, node, type);
        node.setScript(this);
    }

    /** The node's object, if a script has needed it yet. */
    static @Nullable NodeObject existing(Node node) {
        return (NodeObject) node.script();
    }

    /** The node, or a RuntimeError if it has been freed. */
    Node live() {
        if (node.isFreed()) {
            throw Errors.runtime(
                    node + " has been freed. Check pite.is_valid(node) before using one that may be gone.");
        }
        return node;
    }

    /** The node, once it is certain that it is live and has the property. */
    Node holding(Property property) {
        if (!node.type().has(property)) {
            throw Errors.type(node + " has no " + property.name() + ". Give the node another type.");
        }
        return live();
    }

    /** The one live view of a vector property. */
    Vec2 vector(Property property) {
        PropertyVector vector = vectors;
        while (vector != null && vector.property != property) {
            vector = vector.next;
        }
        if (vector == null || node.isFreed()) {
            vector = new PropertyVector(holding(property), property, vectors);
            vectors = vector;
        }
        return vector;
    }

    /** A new list of its own script and then its components. */
    List<Script> scripts() {
        List<Script> all = new ArrayList<>(components.size() + 1);
        all.add(script);
        all.addAll(components);
        return all;
    }
}
