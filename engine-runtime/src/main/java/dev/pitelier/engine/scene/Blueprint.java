package dev.pitelier.engine.scene;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Origin;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A scene with its instances expanded and its values typed, ready to be made into nodes any number of times. */
record Blueprint(List<Part> parts) {
    static final int NO_PARENT = -1;

    /**
     * One node to make. The first part is the root, and parents come before their children.
     *
     * @param parent the index of the parent's part
     */
    record Part(
            String id,
            String name,
            NodeType type,
            int parent,
            Map<Property, Value> properties,
            Map<String, Value> extras,
            Origin origin) {

        Node create(Tree tree, String idSuffix) {
            Node node = tree.create(type, id + idSuffix, name);
            for (Map.Entry<Property, Value> entry : properties.entrySet()) {
                node.set(entry.getKey(), entry.getValue());
            }
            node.setExtras(extras);
            node.setOrigin(origin);
            return node;
        }
    }

    /** Makes the nodes, outside the tree, and returns their root. */
    Node create(Tree tree, String idSuffix) {
        List<Node> nodes = new ArrayList<>(parts.size());
        for (Part part : parts) {
            Node node = part.create(tree, idSuffix);
            if (part.parent != NO_PARENT) {
                tree.add(nodes.get(part.parent), node);
            }
            nodes.add(node);
        }
        return nodes.get(0);
    }
}
