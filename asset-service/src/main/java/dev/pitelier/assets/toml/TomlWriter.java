package dev.pitelier.assets.toml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Writes new tables and whole new files in canonical form. */
public final class TomlWriter {
    private TomlWriter() {}

    public static String document(Map<String, TomlValue> root) {
        return table(List.of(), root, false).stripLeading();
    }

    /**
     * A table with its header, keys and inner tables. A blank line comes before each header.
     *
     * @param item whether it is an item of an array of tables
     */
    public static String table(List<?> path, Map<String, TomlValue> entries, boolean item) {
        var out = new StringBuilder();
        write(out, path, entries, item);
        return out.toString();
    }

    private static void write(StringBuilder out, List<?> path, Map<String, TomlValue> entries, boolean item) {
        List<String> keys = entries.keySet().stream().sorted(KeyOrder.of(path)).toList();
        boolean onlyTables = !entries.isEmpty() && entries.values().stream().allMatch(value -> hasHeader(path, value));
        if (item) out.append("\n[[").append(TomlText.keys(path)).append("]]\n");
        else if (!path.isEmpty() && !onlyTables)
            out.append("\n[").append(TomlText.keys(path)).append("]\n");
        for (String key : keys) {
            TomlValue value = requireNonNull(entries.get(key));
            if (!hasHeader(path, value))
                out.append(TomlText.key(key))
                        .append(" = ")
                        .append(spell(append(path, key), value))
                        .append('\n');
        }
        for (String key : keys) {
            TomlValue value = requireNonNull(entries.get(key));
            if (!hasHeader(path, value)) continue;
            for (TomlValue table : value instanceof TomlValue.Array array ? array.items() : List.of(value)) {
                write(out, append(path, key), ((TomlValue.Table) table).entries(), value instanceof TomlValue.Array);
            }
        }
    }

    /** Whether a value in the table at {@code path} gets a header. A property's value stays on its line. */
    static boolean hasHeader(List<?> path, TomlValue value) {
        if (holdsProperties(path)) return false;
        return value instanceof TomlValue.Table
                || (value instanceof TomlValue.Array array
                        && !array.items().isEmpty()
                        && array.items().stream().allMatch(TomlValue.Table.class::isInstance));
    }

    static boolean holdsProperties(List<?> path) {
        return path.size() > 1
                && (path.getLast().equals("props") || path.getLast().equals("overrides"));
    }

    /** Whether the array at {@code path} has one item on each line: the bindings of an action, and a layer's cells. */
    static boolean isTall(List<?> path) {
        return (path.size() == 2 && path.getFirst().equals("actions"))
                || TomlText.keys(path).equals("layer.tiles");
    }

    static String spell(List<?> path, TomlValue value) {
        return isTall(path) ? TomlText.tall(value) : TomlText.value(value);
    }

    public static List<Object> append(List<?> path, Object... steps) {
        List<Object> longer = new ArrayList<>(path);
        longer.addAll(Arrays.asList(steps));
        return longer;
    }
}
