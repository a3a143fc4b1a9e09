package dev.pitelier.assets.packing;

import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.References;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneConversion;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.InstanceData;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes a scene's form in a pack, where every reference is a whole {@code res://} path. One that cannot be resolved stays as written. */
record SceneResolver(Sources sources, ResPath file) {
    SceneData resolve(Scene scene) {
        SceneData data = SceneConversion.toData(scene);
        return new SceneData(
                data.root(),
                data.nodes().stream().map(this::node).toList(),
                data.instances().stream().map(this::instance).toList());
    }

    private NodeData node(NodeData node) {
        return new NodeData(
                node.id(),
                node.type(),
                node.name(),
                node.parent(),
                values(node.props(), key -> References.expectedIn(sources, node.type(), key)),
                node.script() == null ? null : script(node.script()),
                node.components().stream()
                        .map(each -> new ComponentData(
                                script(each.script()), each.enabled(), values(each.props(), key -> FileKind.OTHER)))
                        .toList());
    }

    private InstanceData instance(InstanceData instance) {
        return new InstanceData(
                path(instance.scene()),
                instance.parent(),
                instance.prefix(),
                instance.name(),
                values(
                        instance.overrides(),
                        key -> References.expectedInOverride(sources, file, instance.scene(), key)));
    }

    private ScriptRef script(ScriptRef script) {
        return new ScriptRef(path(script.path()), script.className());
    }

    Map<String, Value> values(Map<String, Value> values, Function<String, FileKind> expected) {
        Map<String, Value> resolved = new LinkedHashMap<>(values);
        resolved.replaceAll((key, value) -> value(value, () -> expected.apply(key)));
        return resolved;
    }

    private Value value(Value value, Supplier<FileKind> expected) {
        return switch (value) {
            case Value.Items items ->
                new Value.Items(items.values().stream()
                        .map(item -> value(item, expected))
                        .toList());
            case Value.Text(String text)
            when !text.isEmpty() && (References.hasScheme(text) || expected.get() != FileKind.OTHER) ->
                new Value.Text(path(text));
            default -> value;
        };
    }

    String path(String written) {
        return written.endsWith("/")
                ? written
                : sources.paths()
                        .tryResolve(file, written)
                        .map(ResPath::toString)
                        .orElse(written);
    }
}
