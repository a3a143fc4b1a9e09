package dev.pitelier.engine.parallel;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.vm.container.PyDict;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a worker knows of a component's node. Calling it gives a dict of what has changed since the last call. */
final class NodeView extends PyObject {
    private static final PyType TYPE = PyType.<NodeView>define("_workers.NodeView", t -> {
        t.sealed();
        t.def0("__call__", (vm, self) -> self.changes());
    });

    private final Node node;
    private final List<Property> properties;
    private final @Nullable Value[] known;
    private @Nullable PyDict changed;

    NodeView(Node node) {
        super(TYPE);
        this.node = node;
        properties = node.type().properties();
        known = new Value[properties.size() + 2];
    }

    private Object changes() {
        changed = null;
        if (node.isFreed()) {
            return Py.NONE;
        }
        int count = properties.size();
        for (int i = 0; i < count; i++) {
            compare(i, properties.get(i).name(), node.get(properties.get(i)));
        }
        compare(count, "name", new Value.Text(node.name()));
        if (node.type().has(Nodes.POSITION)) {
            compare(
                    count + 1,
                    "global_position",
                    new Value.Vec(node.global().x(), node.global().y()));
        }
        return Py.orNone(changed);
    }

    private void compare(int index, String name, Value value) {
        if (!value.equals(known[index])) {
            known[index] = value;
            PyDict changes = changed == null ? new PyDict() : changed;
            changes.put(name, Values.fromValue(value));
            changed = changes;
        }
    }
}
