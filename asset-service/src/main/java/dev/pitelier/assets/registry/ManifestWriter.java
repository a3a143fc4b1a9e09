package dev.pitelier.assets.registry;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.AssetManifest.Entry;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings the manifest's text to a new list of entries, and keeps what else its authors wrote there. */
final class ManifestWriter {
    private static final List<String> ASSETS = List.of("asset");

    private ManifestWriter() {}

    /** @param kept what becomes of the old entries that stay, by their index */
    static String rewrite(TomlDocument document, List<Entry> old, Map<Integer, Entry> kept, List<Entry> added) {
        if (added.isEmpty() && List.copyOf(kept.values()).equals(old)) return document.text();
        if (document.text().equals(canonical(old))) {
            return canonical(Stream.concat(kept.values().stream(), added.stream())
                    .sorted(Comparator.comparing(Entry::path))
                    .toList());
        }
        TomlDocument updated = document;
        for (String key : List.of("path", "uid", "hash", "size")) {
            TomlEditor editor = updated.edit();
            kept.forEach((index, entry) -> {
                TomlValue value = entry.toToml().get(key);
                if (value != null && !value.equals(old.get(index).toToml().get(key)))
                    editor.set(List.of("asset", index, key), value);
            });
            updated = updated.withText(editor.text());
        }
        SortedMap<ResPath, String> arriving = new TreeMap<>();
        added.forEach(entry -> arriving.put(entry.path(), TomlWriter.table(ASSETS, entry.toToml(), true)));
        List<ResPath> staying = new ArrayList<>();
        Set<Integer> leaving = new HashSet<>();
        for (int i = 0; i < old.size(); i++) {
            Entry entry = kept.get(i);
            if (entry != null && entry.path().equals(old.get(i).path())) {
                staying.add(entry.path());
                continue;
            }
            leaving.add(i);
            if (entry != null) arriving.put(entry.path(), updated.edit().copyTable(List.of("asset", i), false));
        }
        return insert(
                updated.withText(updated.edit().removeItems(ASSETS, leaving).text()), staying, arriving);
    }

    private static String insert(TomlDocument document, List<ResPath> staying, SortedMap<ResPath, String> arriving) {
        Map<Integer, String> tables = new TreeMap<>();
        int next = 0;
        for (var table : arriving.entrySet()) {
            while (next < staying.size() && staying.get(next).compareTo(table.getKey()) < 0) next++;
            tables.merge(next, table.getValue(), String::concat);
        }
        return document.edit().insertTables(ASSETS, tables).text();
    }

    private static String canonical(List<Entry> entries) {
        return entries.stream()
                .map(entry -> TomlWriter.table(ASSETS, entry.toToml(), true))
                .collect(Collectors.joining())
                .stripLeading();
    }
}
