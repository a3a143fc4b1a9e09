package dev.pitelier.engine.schema;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every node type and project setting that a set of plugins declared, in the order of declaration. */
public final class Schema {
    private final Map<String, NodeType> types = new LinkedHashMap<>();
    private final Map<String, Property> settings = new LinkedHashMap<>();

    /** Collects the types, each after its ancestors, and the settings. */
    public Schema(Collection<NodeType> nodeTypes, Collection<Property> projectSettings) {
        for (NodeType type : nodeTypes) {
            add(type);
        }
        for (Property setting : projectSettings) {
            settings.put(setting.name(), setting);
        }
    }

    private void add(NodeType type) {
        NodeType parent = type.parent();
        if (parent != null) {
            add(parent);
        }
        NodeType earlier = types.put(type.name(), type);
        if (earlier != null && !earlier.equals(type)) {
            throw new IllegalArgumentException("Two node types are named " + type.name() + ". Rename one.");
        }
    }

    /** This schema with more types, such as those of a project's plugins. */
    public Schema with(Collection<NodeType> more) {
        List<NodeType> all = new ArrayList<>(types.values());
        all.addAll(more);
        return new Schema(all, settings.values());
    }

    /** Every type, abstract ones too; a parent comes before its children. */
    public List<NodeType> types() {
        return List.copyOf(types.values());
    }

    public @Nullable NodeType type(String name) {
        return types.get(name);
    }

    /** The optional keys of {@code pite.toml} that the engine reads, each named {@code table.key}. */
    public List<Property> settings() {
        return List.copyOf(settings.values());
    }

    /** Whether any type has a property of this name at the given {@link ApiLevel}. */
    public boolean isBuiltInProperty(String name, int apiLevel) {
        for (NodeType type : types.values()) {
            Property property = type.property(name);
            if (property != null && type.level() <= apiLevel && type.levelOf(property) <= apiLevel) {
                return true;
            }
        }
        return false;
    }
}
