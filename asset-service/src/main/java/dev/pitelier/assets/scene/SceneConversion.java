package dev.pitelier.assets.scene;

import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.InstanceData;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Converts between a scene as written and the engine's form of it. Paths stay as written, and groups become a property. */
public final class SceneConversion {
    private static final String GROUPS = "groups";

    private SceneConversion() {}

    public static SceneData toData(Scene scene) {
        return new SceneData(
                scene.root(),
                scene.nodes().stream().map(SceneConversion::toData).toList(),
                scene.instances().stream()
                        .map(each -> new InstanceData(
                                each.scene(), each.parent(), each.prefix(), each.name(), untyped(each.overrides())))
                        .toList());
    }

    private static NodeData toData(SceneNode node) {
        Map<String, Value> props = untyped(node.props());
        if (!node.groups().isEmpty()) props.put(GROUPS, Values.untyped(TomlValue.strings(node.groups())));
        SceneScript script = node.script();
        return new NodeData(
                node.id(),
                node.type(),
                node.name(),
                node.parent(),
                props,
                script == null ? null : new ScriptRef(script.path(), script.className()),
                node.components().stream()
                        .map(each -> new ComponentData(
                                new ScriptRef(each.path(), each.className()), each.enabled(), untyped(each.props())))
                        .toList());
    }

    private static Map<String, Value> untyped(Map<String, TomlValue> values) {
        Map<String, Value> converted = new LinkedHashMap<>();
        values.forEach((key, value) -> converted.put(key, Values.untyped(value)));
        return converted;
    }

    /** The way back, but for whole numbers in a vector, which come back as floats. */
    public static Scene toScene(SceneData data) {
        return new Scene(
                data.root(),
                data.nodes().stream().map(SceneConversion::toNode).toList(),
                data.instances().stream()
                        .map(each -> new SceneInstance(
                                each.scene(), each.parent(), each.prefix(), each.name(), spelt(each.overrides())))
                        .toList());
    }

    private static SceneNode toNode(NodeData node) {
        Map<String, TomlValue> props = spelt(node.props());
        List<String> groups = props.containsKey(GROUPS) && props.remove(GROUPS) instanceof TomlValue.Array names
                ? names.items().stream().flatMap(name -> name.asText().stream()).toList()
                : List.of();
        ScriptRef script = node.script();
        return new SceneNode(
                node.id(),
                node.type(),
                node.name(),
                node.parent(),
                props,
                script == null ? null : SceneScript.of(script.path(), script.className()),
                node.components().isEmpty()
                        ? List.of()
                        : node.components().stream()
                                .map(each -> new SceneScript(
                                        each.script().path(),
                                        each.script().className(),
                                        each.enabled(),
                                        spelt(each.props())))
                                .toList(),
                groups);
    }

    private static Map<String, TomlValue> spelt(Map<String, Value> values) {
        if (values.isEmpty()) return Map.of();
        Map<String, TomlValue> converted = LinkedHashMap.newLinkedHashMap(values.size());
        values.forEach((key, value) -> converted.put(key, Values.toToml(value)));
        return converted;
    }

    /** Whether {@link #toScene} would give a scene that means and checks the same. */
    public static boolean losesNothing(Scene scene) {
        Stream<Map<String, TomlValue>> tables = Stream.concat(
                scene.instances().stream().map(SceneInstance::overrides),
                scene.nodes().stream()
                        .flatMap(node -> Stream.concat(
                                Stream.of(node.props()),
                                node.components().stream().map(SceneScript::props))));
        return scene.nodes().stream().noneMatch(node -> node.props().containsKey(GROUPS))
                && tables.flatMap(table -> table.values().stream()).noneMatch(SceneConversion::holdsTable);
    }

    private static boolean holdsTable(TomlValue value) {
        return value instanceof TomlValue.Table
                || (value instanceof TomlValue.Array array
                        && array.items().stream().anyMatch(SceneConversion::holdsTable));
    }
}
