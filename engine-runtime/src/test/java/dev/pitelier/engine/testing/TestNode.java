package dev.pitelier.engine.testing;

import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One node of a {@link TestScene}, as its file would describe it. */
public final class TestNode {
    final String id;
    private final TestScene scene;
    private final String type;
    private final String parent;
    private final Map<String, Value> props = new LinkedHashMap<>();
    private final List<ComponentData> components = new ArrayList<>();
    private ScriptRef script;

    TestNode(TestScene scene, String id, String type, String parent) {
        this.scene = scene;
        this.id = id;
        this.type = type;
        this.parent = parent;
    }

    /** Adds a child, and returns it. */
    public TestNode add(String childId, String childType) {
        return scene.add(childId, childType, id);
    }

    /** Sets a property to a boolean, a number, a string, a {@link Value} or a list of those. */
    public TestNode set(String key, Object value) {
        props.put(key, value(value));
        return this;
    }

    public TestNode set(String key, double x, double y) {
        return set(key, new Value.Vec(x, y));
    }

    public TestNode at(double x, double y) {
        return set("position", x, y);
    }

    /** Attaches {@code res://scripts/ID.py}: a line that imports pite, and then this source with its one class. */
    public TestNode script(String source) {
        String path = "res://scripts/" + id + ".py";
        scene.game.module(path, "import pite\n" + source);
        return script(path, "");
    }

    /** Attaches a class of a file that was added with {@link TestGame#module}. */
    public TestNode script(String path, String className) {
        script = new ScriptRef(path, className);
        return this;
    }

    public TestNode component(String path, String className, Map<String, ?> fields) {
        Map<String, Value> values = new LinkedHashMap<>();
        fields.forEach((key, value) -> values.put(key, value(value)));
        components.add(new ComponentData(new ScriptRef(path, className), true, values));
        return this;
    }

    NodeData data() {
        String name = Character.toUpperCase(id.charAt(0)) + id.substring(1);
        return new NodeData(id, type, name, parent, props, script, components);
    }

    static Value value(Object plain) {
        return switch (plain) {
            case Value value -> value;
            case Boolean flag -> new Value.Bool(flag);
            case Double real -> new Value.Real(real);
            case Number whole -> new Value.Int(whole.longValue());
            case String text -> new Value.Text(text);
            case List<?> items ->
                new Value.Items(items.stream().map(TestNode::value).toList());
            default -> throw new IllegalArgumentException("No property holds a " + plain.getClass());
        };
    }
}
