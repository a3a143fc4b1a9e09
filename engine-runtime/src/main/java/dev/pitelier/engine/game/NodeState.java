package dev.pitelier.engine.game;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A node at one moment.
 *
 * @param props every built-in property that scripts can see or files can hold, and then the custom ones
 */
public record NodeState(
        String id, String type, String name, @Nullable String parent, Map<String, Value> props) {
    static NodeState of(Node node) {
        Map<String, Value> props = new LinkedHashMap<>();
        for (Property property : node.type().properties()) {
            props.put(property.name(), node.get(property));
        }
        props.putAll(node.extras());
        Node parent = node.parent();
        return new NodeState(node.id(), node.type().name(), node.name(), parent == null ? null : parent.id(), props);
    }
}
