package dev.pitelier.assets.toml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What makes an item of a list the same item in two versions of a file, wherever it stands: a node's id, a cell's place. */
public final class Identity {
    private Identity() {}

    /** Whether the items of the list at {@code path} are told apart by what they are, and not by their index. */
    public static boolean applies(List<?> path) {
        String name = TomlText.keys(path);
        return path.getLast() instanceof String
                && (Set.of(
                                        "node",
                                        "node.components",
                                        "node.groups",
                                        "instance",
                                        "asset",
                                        "layer",
                                        "layer.tiles",
                                        "layer.solid_frames",
                                        "one_way_frames",
                                        "export.include")
                                .contains(name)
                        || (path.size() == 2 && path.getFirst().equals("actions")));
    }

    /** The items by their identities, in order. A repeated one gets a number. */
    public static Map<String, TomlValue> items(List<?> path, @Nullable TomlValue list) {
        Map<String, TomlValue> items = new LinkedHashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        if (!(list instanceof TomlValue.Array array)) return items;
        String name = TomlText.keys(path);
        for (TomlValue item : array.items()) {
            String id = of(name, item);
            items.put(items.containsKey(id) ? id + "\n" + repeats.merge(id, 1, Integer::sum) : id, item);
        }
        return items;
    }

    private static String of(String list, TomlValue item) {
        if (item instanceof TomlValue.Array cell && cell.items().size() > 2)
            return cell.items().get(0).toToml() + ", " + cell.items().get(1).toToml();
        if (!(item instanceof TomlValue.Table table)) return item.asText().orElseGet(item::toToml);
        return switch (list) {
            case "node" -> table.text("id");
            case "instance" -> table.text("prefix").isEmpty() ? table.text("scene") : table.text("prefix");
            case "asset" -> table.text("uid").isEmpty() ? table.text("path") : table.text("uid");
            case "node.components" -> table.text("class").isEmpty() ? table.text("path") : table.text("class");
            default -> table.text("name");
        };
    }

    /** The most of {@code items} that stand in the same order in {@code other}. The rest are the ones that moved. */
    public static Set<String> inSameOrder(Collection<String> items, Collection<String> other) {
        Map<String, Integer> ranks = new HashMap<>();
        other.forEach(id -> ranks.put(id, ranks.size()));
        // The longest rising run, by patience sorting: for each length, the run with the lowest last rank.
        record Run(String last, @Nullable Run before) {}
        List<Run> runs = new ArrayList<>();
        List<Integer> lastRanks = new ArrayList<>();
        for (String id : items) {
            Integer rank = ranks.get(id);
            if (rank == null) continue;
            int length = -Collections.binarySearch(lastRanks, rank) - 1;
            var run = new Run(id, length == 0 ? null : runs.get(length - 1));
            if (length == runs.size()) {
                runs.add(run);
                lastRanks.add(rank);
            } else {
                runs.set(length, run);
                lastRanks.set(length, rank);
            }
        }
        Set<String> kept = new HashSet<>();
        for (Run run = runs.isEmpty() ? null : runs.getLast(); run != null; run = run.before()) kept.add(run.last());
        return kept;
    }
}
