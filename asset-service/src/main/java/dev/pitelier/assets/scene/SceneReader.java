package dev.pitelier.assets.scene;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the tables of a scene. Whether its nodes make a tree is for {@link SceneExpander} to say. */
public final class SceneReader {
    private static final List<String> TOP_KEYS = List.of("format_version", "root", "node", "instance", "imported_from");
    private static final List<String> NODE_KEYS =
            List.of("id", "type", "name", "parent", "groups", "props", "script", "components");
    private static final List<String> SCRIPT_KEYS = List.of("path", "class");
    private static final List<String> COMPONENT_KEYS = List.of("path", "class", "enabled", "props");
    private static final List<String> INSTANCE_KEYS = List.of("scene", "parent", "prefix", "name", "overrides");

    private SceneReader() {}

    static Scene read(TomlNode root) {
        root.checkFormatVersion(true);
        return tables(root, root.get("root").text());
    }

    /** The nodes and instances of a piece of a scene, such as the clipboard holds. */
    public static Scene fragment(TomlNode root) {
        return tables(root, "");
    }

    private static Scene tables(TomlNode root, String rootId) {
        List<TomlNode> tables = root.get("node").items();
        if (tables.size() > Limits.SCENE_NODES)
            throw root.get("node")
                    .problem(
                            "this scene has more than the limit of 200,000 nodes",
                            "Split it, or draw repeated pictures with a tile map.");
        var findings = new Findings();
        List<SceneNode> nodes = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (TomlNode table : tables) {
            findings.attempt(() -> {
                SceneNode node = node(table);
                if (node.id().isEmpty())
                    throw table.get("id")
                            .problem(
                                    "this node's id is empty",
                                    "Give it an id, such as \"" + Scene.idFor(node.name(), ids) + "\".");
                if (!ids.add(node.id()))
                    throw table.get("id")
                            .problem("two nodes have the id \"" + node.id() + "\"", "Give this one another id.");
                nodes.add(node);
            });
        }
        List<SceneInstance> instances = new ArrayList<>();
        for (TomlNode table : root.get("instance").items()) findings.attempt(() -> instances.add(instance(table)));
        findings.throwErrors();
        return new Scene(rootId, List.copyOf(nodes), List.copyOf(instances));
    }

    private static SceneNode node(TomlNode table) {
        TomlNode script = table.get("script");
        return new SceneNode(
                table.get("id").text(),
                table.get("type").text().intern(),
                table.get("name").text(),
                table.get("parent").textOrNull(),
                table.get("props").values(),
                script.exists()
                        ? SceneScript.of(
                                script.get("path").text(), script.get("class").text(""))
                        : null,
                table.get("components").items().stream()
                        .map(SceneReader::component)
                        .toList(),
                table.get("groups").texts());
    }

    private static SceneScript component(TomlNode table) {
        return new SceneScript(
                table.get("path").text(),
                table.get("class").text(""),
                table.get("enabled").flag(true),
                table.get("props").values());
    }

    private static SceneInstance instance(TomlNode table) {
        Map<String, TomlValue> overrides = new LinkedHashMap<>();
        for (TomlNode entry : table.get("overrides").entries()) flatten(entry.key(), entry, overrides);
        return new SceneInstance(
                table.get("scene").text(),
                table.get("parent").textOrNull(),
                table.get("prefix").text(""),
                table.get("name").textOrNull(),
                Collections.unmodifiableMap(overrides));
    }

    /** {@code hull.rotation = 0.5} without quotes is a table to TOML, and the same override to its author. */
    private static void flatten(String key, TomlNode value, Map<String, TomlValue> overrides) {
        if (!value.isTable()) overrides.put(key, value.value());
        else for (TomlNode entry : value.entries()) flatten(key + "." + entry.key(), entry, overrides);
    }

    static List<Diagnostic> unknownKeys(TomlNode root) {
        List<Diagnostic> warnings = new ArrayList<>(root.unknownKeys(TOP_KEYS));
        for (TomlNode node : root.get("node").items()) {
            warnings.addAll(node.unknownKeys(NODE_KEYS));
            warnings.addAll(node.get("script").unknownKeys(SCRIPT_KEYS));
            for (TomlNode component : node.get("components").items())
                warnings.addAll(component.unknownKeys(COMPONENT_KEYS));
        }
        for (TomlNode instance : root.get("instance").items()) warnings.addAll(instance.unknownKeys(INSTANCE_KEYS));
        return warnings;
    }
}
