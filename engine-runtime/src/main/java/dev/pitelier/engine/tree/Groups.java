package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The nodes in the tree under each name in their {@code groups}, in the order in which they joined. */
final class Groups {
    private final Map<String, Set<Node>> members = new HashMap<>();

    void join(Node node) {
        for (Value group : node.items(Nodes.GROUPS)) {
            members.computeIfAbsent(((Value.Text) group).value(), name -> new LinkedHashSet<>())
                    .add(node);
        }
    }

    void leave(Node node) {
        for (Value group : node.items(Nodes.GROUPS)) {
            String name = ((Value.Text) group).value();
            Set<Node> nodes = members.get(name);
            if (nodes != null && nodes.remove(node) && nodes.isEmpty()) {
                members.remove(name);
            }
        }
    }

    List<Node> of(String group) {
        Set<Node> nodes = members.get(group);
        return nodes == null ? new ArrayList<>() : new ArrayList<>(nodes);
    }
}
