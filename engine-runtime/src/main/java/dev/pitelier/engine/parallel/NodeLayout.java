package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.tree.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the two sides keep what a worker may read of a type of node: its properties, its name and its global position.
 * Each has a place among the numbers, or else among the objects.
 */
final class NodeLayout {
    record Field(String name, PropertyType type, int place) {}

    final String typeName;
    final List<Field> fields = new ArrayList<>();
    int numberCount;
    int objectCount;

    private final Map<String, Field> byName = new HashMap<>();

    private NodeLayout(String typeName) {
        this.typeName = typeName;
    }

    static NodeLayout of(NodeType type) {
        NodeLayout layout = new NodeLayout(type.name());
        for (Property property : type.properties()) {
            layout.add(property.name(), property.type());
        }
        layout.add("name", PropertyType.TEXT);
        if (type.has(Nodes.POSITION)) {
            layout.add("global_position", PropertyType.VEC2);
        }
        return layout;
    }

    static NodeLayout read(BinaryReader in) {
        NodeLayout layout = new NodeLayout(in.text());
        for (int left = in.length(); left > 0; left--) {
            layout.add(in.text(), in.constant(PropertyType.values()));
        }
        return layout;
    }

    void write(BinaryWriter out) {
        out.text(typeName);
        out.list(fields, field -> {
            out.text(field.name);
            out.text(field.type.name());
        });
    }

    @Nullable
    Field field(String name) {
        return byName.get(name);
    }

    private void add(String name, PropertyType type) {
        Field field = new Field(name, type, type.width() == 0 ? objectCount++ : numberCount);
        numberCount += type.width();
        fields.add(field);
        byName.put(name, field);
    }
}
