package dev.pitelier.assets.scene;

import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A {@code .ptscn} as written. Nodes and instances are in file order. */
public record Scene(String root, List<SceneNode> nodes, List<SceneInstance> instances) {
    /** A scene of one node. */
    public static Scene of(String type, String name) {
        String id = idFor(name, Set.of());
        return new Scene(id, List.of(SceneNode.of(id, type, name, null, Map.of())), List.of());
    }

    /** The id of a new node: its name in lower case with {@code _} for all but letters and digits, then {@code _2}, {@code _3}. */
    public static String idFor(String name, Set<String> taken) {
        String base = name.isEmpty() ? "node" : name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "_");
        String id = base;
        for (int n = 2; taken.contains(id); n++) id = base + "_" + n;
        return id;
    }

    /** The text of a new file. */
    public String toText() {
        Map<String, TomlValue> keys = new LinkedHashMap<>();
        keys.put("format_version", TomlValue.of(1));
        keys.put("root", TomlValue.of(root));
        keys.put(
                "node",
                new TomlValue.Array(
                        nodes.stream().<TomlValue>map(SceneNode::toToml).toList()));
        if (!instances.isEmpty())
            keys.put(
                    "instance",
                    new TomlValue.Array(instances.stream()
                            .<TomlValue>map(SceneInstance::toToml)
                            .toList()));
        return TomlWriter.document(keys);
    }
}
