package dev.pitelier.assets.toml;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Brings a file to a wanted meaning by editing only what differs. Items of lists are matched by {@link Identity}.
 *
 * <p>It goes in rounds, since an editor works on one parse: first what has to go or move is removed, then the rest is set.
 */
public final class TomlSync {
    private final TomlDocument document;
    private final TomlEditor editor;
    private final boolean removing;
    private final Function<List<?>, Map<String, String>> spellings;

    private TomlSync(TomlDocument document, boolean removing, Function<List<?>, Map<String, String>> spellings) {
        this.document = document;
        this.removing = removing;
        this.spellings = spellings;
        editor = document.edit();
    }

    /** With its comments kept on whatever stays. */
    public static TomlDocument apply(TomlDocument document, TomlValue.Table wanted) {
        return Comments.of(document).restore(apply(document, wanted, List.of(document)), false);
    }

    /**
     * Comments above a table that moves stay behind: see {@link Comments}.
     *
     * @param donors where a table that has to be added is copied from, as its author spelt it; the first that has it
     */
    public static TomlDocument apply(TomlDocument document, TomlValue.Table wanted, List<TomlDocument> donors) {
        TomlDocument synced = document;
        // A table that was copied from a donor may itself differ, and so may a list inside it.
        for (int attempt = 0; attempt < Limits.TOML_NESTING && !TomlValue.same(synced.value(), wanted); attempt++) {
            for (boolean removing : List.of(true, false)) {
                String before;
                do {
                    before = synced.text();
                    var round = new TomlSync(synced, removing, path -> tablesOf(donors, path));
                    round.table(List.of(), synced.value(), wanted);
                    synced = synced.withText(round.editor.text());
                } while (removing && !synced.text().equals(before));
            }
        }
        return TomlValue.same(synced.value(), wanted)
                ? synced
                : document.withText(TomlWriter.document(wanted.entries()));
    }

    private static Map<String, String> tablesOf(List<TomlDocument> donors, List<?> path) {
        Map<String, String> tables = new HashMap<>();
        for (TomlDocument donor : path.size() == 1 ? donors : List.<TomlDocument>of()) {
            if (!donor.at(path).isArray() || donor.layout().value(path) != null) continue;
            int index = 0;
            for (String id : Identity.items(path, donor.at(path).value()).keySet())
                tables.putIfAbsent(id, donor.edit().copyTable(TomlWriter.append(path, index++), false));
        }
        return tables;
    }

    private void value(List<?> path, TomlValue had, TomlValue wanted) {
        if (TomlValue.same(had, wanted)) return;
        if (had instanceof TomlValue.Table old && wanted instanceof TomlValue.Table table) table(path, old, table);
        else if (had instanceof TomlValue.Array && wanted instanceof TomlValue.Array && Identity.applies(path))
            list(path, had, wanted);
        else if (document.layout().value(path) == null) remove(path);
        else if (!removing) editor.set(path, wanted);
    }

    private void remove(List<?> path) {
        if (removing) editor.remove(path);
    }

    private void table(List<?> path, TomlValue.Table had, TomlValue.Table wanted) {
        had.entries().forEach((key, value) -> {
            TomlValue other = wanted.entries().get(key);
            if (other != null) value(TomlWriter.append(path, key), value, other);
        });
        Map<String, TomlValue> from = (removing ? had : wanted).entries();
        Map<String, TomlValue> lacking = (removing ? wanted : had).entries();
        // Lines before tables, since both may be added at one place.
        List<String> keys = from.keySet().stream()
                .filter(key -> !lacking.containsKey(key))
                .sorted(Comparator.<String, Boolean>comparing(
                                key -> TomlWriter.hasHeader(path, requireNonNull(from.get(key))))
                        .thenComparing(KeyOrder.of(path)))
                .toList();
        for (String key : keys) {
            TomlValue value = requireNonNull(from.get(key));
            if (removing) editor.remove(TomlWriter.append(path, key));
            else editor.set(TomlWriter.append(path, key), value);
            boolean takesMany = document.layout().section(path) != null
                    || (TomlWriter.hasHeader(path, value)
                            && !document.layout().sectionsUnder(path).isEmpty());
            if (!takesMany) return;
        }
    }

    private void list(List<?> path, TomlValue had, TomlValue wanted) {
        Map<String, TomlValue> old = Identity.items(path, had);
        Map<String, TomlValue> items = Identity.items(path, wanted);
        Set<String> staying = Identity.inSameOrder(old.keySet(), items.keySet());
        List<String> ids = List.copyOf(old.keySet());
        if (staying.size() < old.size()) {
            if (removing)
                editor.removeItems(
                        path,
                        IntStream.range(0, ids.size())
                                .filter(i -> !staying.contains(ids.get(i)))
                                .boxed()
                                .collect(Collectors.toSet()));
        } else if (staying.size() < items.size() && !removing) {
            insert(path, items, staying);
        } else {
            for (int i = 0; i < ids.size(); i++)
                value(
                        TomlWriter.append(path, i),
                        requireNonNull(old.get(ids.get(i))),
                        requireNonNull(items.get(ids.get(i))));
        }
    }

    private void insert(List<?> path, Map<String, TomlValue> items, Set<String> present) {
        boolean inline = document.layout().value(path) != null;
        Map<String, String> known = inline ? Map.of() : spellings.apply(path);
        Map<Integer, List<String>> inserted = new TreeMap<>();
        int index = 0;
        for (var item : items.entrySet()) {
            if (present.contains(item.getKey())) {
                index++;
                continue;
            }
            String spelt = !inline && item.getValue() instanceof TomlValue.Table table
                    ? TomlWriter.table(path, table.entries(), true)
                    : item.getValue().toToml();
            inserted.computeIfAbsent(index, key -> new ArrayList<>()).add(known.getOrDefault(item.getKey(), spelt));
        }
        if (inline) editor.editItems(path, Set.of(), inserted);
        else inserted.forEach((at, tables) -> editor.insertTables(path, at, String.join("", tables)));
    }
}
