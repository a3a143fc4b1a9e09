package dev.pitelier.assets.maps;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Applies {@link MapEdit}s. Only the lines of what is edited change. */
public final class MapEditor {
    private static final List<String> LAYERS = List.of("layer");

    /** @param undo takes back the edit's meaning, also after other edits */
    public record Result(MapFile map, MapEdit undo) {
        public String text() {
            return map.document().text();
        }
    }

    private final MapFile map;
    private final TomlEditor editor;

    private MapEditor(MapFile map) {
        this.map = map;
        editor = map.document().edit();
    }

    /** @throws ProblemException if the map is wrong, or would be */
    public static Result apply(ResPath path, String text, MapEdit edit) {
        return apply(MapFile.parse(path, text), edit);
    }

    public static Result apply(MapFile map, MapEdit edit) {
        var run = new MapEditor(map);
        MapEdit undo = run.run(edit);
        String text = run.editor.text();
        Limits.checkSize(map.path(), text.length());
        return new Result(MapFile.parse(map.path(), text), undo);
    }

    private MapEdit run(MapEdit edit) {
        return switch (edit) {
            case MapEdit.Paint e -> paint(e);
            case MapEdit.AddLayer e ->
                insert(TomlWriter.table(LAYERS, MapFile.newLayer(e.name(), List.of()), true), e.index());
            case MapEdit.Reinsert e -> insert(e.table(), e.index());
            case MapEdit.RemoveLayer e -> {
                String table = editor.copyTable(layer(e.layer()), false);
                editor.remove(layer(e.layer()));
                yield new MapEdit.Reinsert(table, e.layer());
            }
            case MapEdit.MoveLayer e -> {
                layer(e.layer());
                layer(e.to());
                if (e.to() != e.layer())
                    editor.moveItems(
                            LAYERS, new TreeSet<>(Set.of(e.layer())), e.to() > e.layer() ? e.to() + 1 : e.to());
                yield new MapEdit.MoveLayer(e.to(), e.layer());
            }
            case MapEdit.SetLayerKey e ->
                new MapEdit.SetLayerKey(
                        e.layer(), e.key(), set(TomlWriter.append(layer(e.layer()), e.key()), e.value()));
            case MapEdit.SetKey e -> new MapEdit.SetKey(e.key(), set(List.of(e.key()), e.value()));
        };
    }

    private List<Object> layer(int index) {
        if (index < 0 || index >= map.data().layers().size()) {
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    map.path().location(),
                    "this map has no layer " + index,
                    "It may have been removed.");
        }
        return List.of("layer", index);
    }

    private MapEdit insert(String table, int wanted) {
        int count = map.data().layers().size();
        int index = wanted < 0 || wanted > count ? count : wanted;
        editor.insertTables(LAYERS, index, table);
        return new MapEdit.RemoveLayer(index);
    }

    private @Nullable TomlValue set(List<Object> path, @Nullable TomlValue value) {
        TomlNode old = map.document().at(path);
        if (value == null) editor.remove(path);
        else editor.set(path, value);
        return old.exists() ? old.value() : null;
    }

    private MapEdit paint(MapEdit.Paint edit) {
        List<Object> tiles = TomlWriter.append(layer(edit.layer()), "tiles");
        List<Cell> had = map.cells(edit.layer());
        Map<Long, Cell> wanted = new LinkedHashMap<>();
        edit.cells().forEach(cell -> wanted.put(cell.place(), cell));
        Map<Long, Cell> undo = new LinkedHashMap<>();
        Set<Integer> removed = new HashSet<>();
        Map<Integer, List<String>> inserted = new HashMap<>();
        // Backwards, since of two cells in one place the later one shows.
        for (int i = had.size() - 1; i >= 0; i--) {
            Cell old = had.get(i);
            Cell cell = wanted.get(old.place());
            if (cell == null) continue;
            boolean shows = undo.putIfAbsent(old.place(), old) == null;
            if (shows && cell.equals(old)) continue;
            removed.add(i);
            if (shows && cell.frame() != null)
                inserted.computeIfAbsent(i, key -> new ArrayList<>())
                        .add(cell.toToml().toToml());
        }
        List<Cell> added = wanted.values().stream()
                .filter(cell -> cell.frame() != null && !undo.containsKey(cell.place()))
                .sorted(Cell.ORDER)
                .toList();
        int next = 0;
        for (Cell cell : added) {
            while (next < had.size() && Cell.ORDER.compare(had.get(next), cell) < 0) next++;
            List<String> here = inserted.computeIfAbsent(next, key -> new ArrayList<>());
            boolean replaces = removed.contains(next)
                    && requireNonNull(wanted.get(had.get(next).place())).frame() != null
                    && !here.isEmpty();
            here.add(replaces ? here.size() - 1 : here.size(), cell.toToml().toToml());
            undo.put(cell.place(), cell.erased());
        }
        if (map.document().at(tiles).exists()) {
            if (!removed.isEmpty() || !inserted.isEmpty()) editor.editItems(tiles, removed, inserted);
        } else if (!added.isEmpty()) {
            editor.set(
                    tiles, new TomlValue.Array(added.stream().map(Cell::toToml).toList()));
        }
        return new MapEdit.Paint(edit.layer(), List.copyOf(undo.values()));
    }
}
