package dev.pitelier.assets.importing.tiled;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.scene.SceneTables;
import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A new import laid over an earlier one's scene. Tiled decides which of its nodes there are, and where and how they
 * show. The author's own nodes, scripts, groups, instances and other properties stay.
 */
final class SceneUpdate {

    private static final Set<String> FROM_TILED = Set.of(
            "position",
            "rotation",
            "scale",
            "visible",
            "modulate",
            "z_index",
            "blend_mode",
            "texture",
            "atlas",
            "frame",
            "autoplay",
            "tilemap",
            "scroll_scale",
            "repeat_size",
            "shape",
            "size",
            "radius",
            "points",
            "one_way",
            "text",
            "font_size",
            "color",
            "align",
            "vertical_align",
            "wrap");

    private SceneUpdate() {}

    static TomlValue.Table of(TomlValue.Table old, TomlValue.Table fresh, Target target) {
        Map<String, TomlValue.Table> had = SceneTables.of(old, "node");
        Map<String, TomlValue.Table> nodes = SceneTables.of(fresh, "node");
        nodes.replaceAll((id, node) -> had.containsKey(id) ? node(had.get(id), node) : node);
        had.forEach((id, node) -> {
            if (!Nodes.OWN_ID.matcher(id).matches()) nodes.put(id, node);
            else if (!nodes.containsKey(id)
                    && (node.entries().containsKey("script") || node.entries().containsKey("components")))
                target.note("\"" + node.text("name")
                        + "\" is no longer in the map. It was removed, with the script on it.");
        });
        UnaryOperator<TomlValue.Table> rehome = item -> {
            if (!had.containsKey(item.text("parent")) || nodes.containsKey(item.text("parent"))) return item;
            target.note("What you put under \"" + had.get(item.text("parent")).text("name")
                    + "\", which is no longer in the map, is now under the root.");
            return item.with("parent", TomlValue.of(old.text("root")));
        };
        nodes.replaceAll((id, node) -> rehome.apply(node));
        List<TomlValue> instances = SceneTables.of(old, "instance").values().stream()
                .<TomlValue>map(rehome)
                .toList();
        return old.with(
                        "node",
                        new TomlValue.Array(List.copyOf(SceneTables.parentsFirst(inAuthorsOrder(had, nodes))
                                .values())))
                .with("instance", instances.isEmpty() ? null : new TomlValue.Array(instances));
    }

    /** Each of the author's nodes stays behind the imported one that it followed. */
    private static Map<String, TomlValue.Table> inAuthorsOrder(
            Map<String, TomlValue.Table> had, Map<String, TomlValue.Table> nodes) {
        Map<String, List<String>> followers = new HashMap<>();
        String leader = Nodes.ROOT;
        for (String id : had.keySet()) {
            if (!Nodes.OWN_ID.matcher(id).matches())
                followers.computeIfAbsent(leader, key -> new ArrayList<>()).add(id);
            else if (nodes.containsKey(id)) leader = id;
        }
        Map<String, TomlValue.Table> ordered = new LinkedHashMap<>();
        nodes.forEach((id, node) -> {
            ordered.putIfAbsent(id, node);
            followers.getOrDefault(id, List.of()).forEach(own -> ordered.put(own, requireNonNull(nodes.get(own))));
        });
        return ordered;
    }

    private static TomlValue.Table node(TomlValue.Table had, TomlValue.Table fresh) {
        Map<String, TomlValue> props = new LinkedHashMap<>(
                had.entries().get("props") instanceof TomlValue.Table table ? table.entries() : Map.of());
        if (!had.text("id").equals(Nodes.ROOT)) props.keySet().removeAll(FROM_TILED);
        if (fresh.entries().get("props") instanceof TomlValue.Table table) props.putAll(table.entries());
        List<TomlValue> groups = Stream.of(had, fresh)
                .flatMap(node ->
                        Identity.items(
                                List.of("node", 0, "groups"), node.entries().get("groups"))
                                .values()
                                .stream())
                .distinct()
                .toList();
        return Target.overlay(had, fresh)
                .with("props", props.isEmpty() ? null : new TomlValue.Table(props))
                .with("groups", groups.isEmpty() ? null : new TomlValue.Array(groups));
    }
}
