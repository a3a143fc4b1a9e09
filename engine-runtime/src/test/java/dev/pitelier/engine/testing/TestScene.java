package dev.pitelier.engine.testing;

import dev.pitelier.engine.pack.InstanceData;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One scene of a {@link TestGame}. */
public final class TestScene {
    final TestGame game;
    private final List<TestNode> nodes = new ArrayList<>();
    private final List<InstanceData> instances = new ArrayList<>();

    TestScene(TestGame game) {
        this.game = game;
    }

    /** Adds the root if there is none, and otherwise a child of it. A node's name is its id, capitalised. */
    public TestNode add(String id, String type) {
        return add(id, type, nodes.isEmpty() ? null : root().id);
    }

    public TestNode root() {
        return nodes.getFirst();
    }

    /** Instances another scene, by its name, under the root. */
    public TestScene instance(String scene, String prefix, Map<String, ?> overrides) {
        Map<String, Value> values = new LinkedHashMap<>();
        overrides.forEach((key, value) -> values.put(key, TestNode.value(value)));
        instances.add(new InstanceData("res://scenes/" + scene + ".ptscn", null, prefix, null, values));
        return this;
    }

    public TestScene remove(String id) {
        nodes.removeIf(node -> node.id.equals(id));
        return this;
    }

    TestNode add(String id, String type, String parent) {
        TestNode node = new TestNode(this, id, type, parent);
        nodes.add(node);
        return node;
    }

    SceneData data() {
        return new SceneData(root().id, nodes.stream().map(TestNode::data).toList(), instances);
    }
}
