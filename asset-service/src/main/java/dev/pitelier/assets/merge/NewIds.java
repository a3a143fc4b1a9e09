package dev.pitelier.assets.merge;

import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneTables;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two new nodes that took the same id are both kept: theirs gets another, before the merge proper. So too with instances' prefixes. */
final class NewIds {
    private NewIds() {}

    static TomlDocument separate(TomlValue.Table base, TomlValue.Table ours, TomlDocument theirs) {
        TomlValue.Table their = theirs.value();
        TomlEditor editor = theirs.edit();
        Map<String, String> renamed = new HashMap<>();
        for (String list : List.of("node", "instance")) {
            boolean isNode = list.equals("node");
            Map<String, TomlValue.Table> was = SceneTables.of(base, list);
            Map<String, TomlValue.Table> our = SceneTables.of(ours, list);
            Map<String, TomlValue.Table> items = SceneTables.of(their, list);
            Set<String> taken = Stream.of(was, our, items)
                    .flatMap(side -> side.keySet().stream())
                    .collect(Collectors.toCollection(HashSet::new));
            int index = -1;
            for (var entry : items.entrySet()) {
                index++;
                String id = entry.getKey();
                TomlValue.Table item = entry.getValue();
                String parent = renamed.get(item.text("parent"));
                if (parent != null) editor.set(List.of(list, index, "parent"), TomlValue.of(parent));
                boolean clashes =
                        our.containsKey(id) && !was.containsKey(id) && !(isNode && id.equals(their.text("root")));
                if (!clashes || (parent == null && TomlValue.same(item, our.get(id)))) continue;
                String fresh = isNode
                        ? Scene.idFor(id.replaceFirst("_\\d+$", ""), taken)
                        : freePrefix(item.text("prefix"), taken);
                taken.add(fresh);
                if (isNode) renamed.put(id, fresh);
                editor.set(List.of(list, index, isNode ? "id" : "prefix"), TomlValue.of(fresh));
            }
        }
        return theirs.withText(editor.text());
    }

    private static String freePrefix(String prefix, Set<String> taken) {
        String stem = prefix.replaceFirst("\\d*_*$", "");
        return IntStream.iterate(2, n -> n + 1)
                .mapToObj(n -> (stem.isEmpty() ? "copy" : stem) + n + "_")
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElseThrow();
    }
}
