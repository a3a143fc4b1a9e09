package dev.pitelier.assets.scene;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A scene's nodes and instances as plain TOML tables, for work that has to keep keys that it does not know. */
public final class SceneTables {
    private SceneTables() {}

    /** The tables of a list by their identities, in a map that may be changed. */
    public static Map<String, TomlValue.Table> of(TomlValue.Table file, String list) {
        Map<String, TomlValue.Table> tables = new LinkedHashMap<>();
        Identity.items(List.of(list), file.entries().get(list)).forEach((id, item) -> {
            if (item instanceof TomlValue.Table table) tables.put(id, table);
        });
        return tables;
    }

    /** The same order, but a node that stands before its parent waits for it. */
    public static Map<String, TomlValue.Table> parentsFirst(Map<String, TomlValue.Table> nodes) {
        Map<String, TomlValue.Table> ordered = new LinkedHashMap<>();
        Map<String, List<String>> waiting = new HashMap<>();
        nodes.forEach((id, node) -> {
            String parent = node.text("parent");
            if (nodes.containsKey(parent) && !ordered.containsKey(parent)) {
                waiting.computeIfAbsent(parent, key -> new ArrayList<>()).add(id);
                return;
            }
            Deque<String> ready = new ArrayDeque<>(List.of(id));
            while (!ready.isEmpty()) {
                String next = ready.pop();
                ordered.put(next, requireNonNull(nodes.get(next)));
                waiting.getOrDefault(next, List.of()).reversed().forEach(ready::push);
            }
        });
        nodes.forEach(ordered::putIfAbsent);
        return ordered;
    }
}
