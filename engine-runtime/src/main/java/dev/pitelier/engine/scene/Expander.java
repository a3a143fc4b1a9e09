package dev.pitelier.engine.scene;

import dev.pitelier.engine.console.Console;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.ComponentData;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.InstanceData;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Schema;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Origin;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Expands a scene and its instances into a {@link Blueprint}. What is wrong but can be worked around is a warning. */
final class Expander {
    /** The most instances within instances. */
    static final int MAX_INSTANCE_DEPTH = 32;

    private final Content content;
    private final Schema schema;
    private final Console console;
    private final List<Blueprint.Part> parts = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final List<String> open = new ArrayList<>();

    Expander(Content content, Schema schema, Console console) {
        this.content = content;
        this.schema = schema;
        this.console = console;
    }

    /** Throws {@link TreeException} when the scene cannot be made at all. */
    Blueprint expand(String path) {
        addScene(path, "", Blueprint.NO_PARENT);
        return new Blueprint(parts);
    }

    private void addScene(String path, String prefix, int parent) {
        SceneData scene = sceneAt(path);
        open.add(path);
        int root = parts.size();
        for (NodeData node : scene.nodes()) {
            if (node.id().equals(scene.root())) {
                addNode(path, node, prefix, parent);
            }
        }
        if (parts.size() == root) {
            throw new TreeException(
                    path + " has no node with the id \"" + scene.root() + "\", which it names as root.");
        }
        for (NodeData node : scene.nodes()) {
            if (!node.id().equals(scene.root())) {
                addNode(path, node, prefix, parentOf(node.parent(), prefix, root));
            }
        }
        for (InstanceData instance : scene.instances()) {
            addInstance(instance, prefix + instance.prefix(), parentOf(instance.parent(), prefix, root));
        }
        open.remove(open.size() - 1);
    }

    private SceneData sceneAt(String path) {
        Map<String, SceneData> scenes = content.pack().scenes();
        SceneData scene = scenes.get(path);
        if (scene == null) {
            throw new TreeException("There is no scene " + path + "." + Spelling.suggestion(path, scenes.keySet()));
        }
        if (open.contains(path)) {
            throw new TreeException("A scene contains itself: " + String.join(" -> ", open) + " -> " + path
                    + ". Remove one of these instances.");
        }
        if (open.size() > MAX_INSTANCE_DEPTH) {
            throw new TreeException("Instances are nested deeper than the limit of " + MAX_INSTANCE_DEPTH + ".");
        }
        return scene;
    }

    private int parentOf(@Nullable String id, String prefix, int root) {
        Integer place = id == null ? null : places.get(prefix + id);
        if (id != null && place == null) {
            warn("", "No earlier node has the id \"" + id + "\", so its children hang under the root.");
        }
        return place == null ? root : place;
    }

    private void addInstance(InstanceData instance, String prefix, int parent) {
        int root = parts.size();
        addScene(instance.scene(), prefix, parent);
        String name = instance.name();
        if (name != null) {
            parts.set(root, changed(parts.get(root), name, parts.get(root).origin()));
        }
        for (Map.Entry<String, Value> override : instance.overrides().entrySet()) {
            String key = override.getKey();
            int dot = key.indexOf('.');
            Integer place = dot < 0 ? null : places.get(prefix + key.substring(0, dot));
            if (place == null || place < root) {
                warn("", "The override \"" + key + "\" names no node of " + instance.scene() + ".");
            } else {
                override(place, key.substring(dot + 1), override.getValue());
            }
        }
    }

    private void override(int place, String key, Value value) {
        Blueprint.Part part = parts.get(place);
        List<ComponentData> components = new ArrayList<>(part.origin().components());
        for (int i = 0; i < components.size(); i++) {
            ComponentData component = components.get(i);
            String start = component.script().className() + ".";
            if (key.startsWith(start)) {
                Map<String, Value> fields = new LinkedHashMap<>(component.props());
                fields.put(key.substring(start.length()), value);
                components.set(i, new ComponentData(component.script(), component.enabled(), fields));
                Origin origin = new Origin(part.origin().scene(), part.origin().script(), components);
                parts.set(place, changed(part, part.name(), origin));
                return;
            }
        }
        put(part, key, value);
    }

    private static Blueprint.Part changed(Blueprint.Part part, String name, Origin origin) {
        return new Blueprint.Part(
                part.id(), name, part.type(), part.parent(), part.properties(), part.extras(), origin);
    }

    private void addNode(String path, NodeData node, String prefix, int parent) {
        String id = prefix + node.id();
        if (places.put(id, parts.size()) != null) {
            throw new TreeException("Two nodes have the id \"" + id + "\". Give each instance its own prefix.");
        }
        if (parts.size() == Tree.MAX_NODES) {
            throw new TreeException(open.get(0) + " has more than the limit of " + Tree.MAX_NODES + " nodes.");
        }
        NodeType type = schema.type(node.type());
        if (type == null || type.isAbstract()) {
            warn(id, "There is no node type " + node.type() + ", so this is a plain Node2D.");
            type = Nodes.NODE_2D;
        }
        Blueprint.Part part = new Blueprint.Part(
                id,
                node.name(),
                type,
                parent,
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new Origin(path, node.script(), node.components()));
        for (Map.Entry<String, Value> entry : node.props().entrySet()) {
            put(part, entry.getKey(), entry.getValue());
        }
        parts.add(part);
    }

    private void put(Blueprint.Part part, String key, Value value) {
        Settings settings = content.settings();
        Property property = part.type().property(key);
        PropertyType custom = settings.customProperties().get(key);
        // An old project may have declared a name that has since become built in.
        if (property != null && custom != null && part.type().levelOf(property) > settings.apiLevel()) {
            property = null;
        }
        PropertyType type = property == null ? custom : property.type();
        Value typed = type == null ? value : type.coerce(value);
        if (typed == null) {
            warn(part.id(), key + " must be " + Objects.requireNonNull(type).description() + ", so it is ignored.");
        } else if (property == null) {
            part.extras().put(key, typed);
        } else {
            part.properties().put(property, typed);
        }
    }

    private void warn(String node, String message) {
        console.report(new Problem(Problem.Severity.WARNING, open.get(open.size() - 1), 0, node, message, ""));
    }
}
