package dev.pitelier.assets.maps;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlEditor;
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

/** Applies {@link MapEdit}s. Only the lines of what is edited change. */
public final class MapEditor {
    private static final List<String> LAYERS = List.of("layer");

    private final MapFile map;
    private final TomlEditor editor;

    private MapEditor(MapFile map) {
        this.map = map;
        editor = map.document().edit();
    }

    /**
     * Gives the map's new text.
     *
     * @throws ProblemException if the map is wrong, or would be
     */
    public static String apply(ResPath path, String text, MapEdit edit) {
        var run = new MapEditor(MapFile.parse(path, text));
        run.run(edit);
        String edited = run.editor.text();
        Limits.checkSize(path, edited.length());
        return MapFile.parse(path, edited).document().text();
    }

    private void run(MapEdit edit) {
        switch (edit) {
            case MapEdit.Paint e -> paint(e);
            case MapEdit.AddLayer e -> {
                int count = map.data().layers().size();
                editor.insertTables(
                        LAYERS,
                        e.index() < 0 || e.index() > count ? count : e.index(),
                        TomlWriter.table(LAYERS, MapFile.newLayer(e.name(), List.of()), true));
            }
            case MapEdit.RemoveLayer e -> editor.remove(layer(e.layer()));
            case MapEdit.MoveLayer e -> {
                layer(e.layer());
                layer(e.to());
                if (e.to() != e.layer())
                    editor.moveItems(
                            LAYERS, new TreeSet<>(Set.of(e.layer())), e.to() > e.layer() ? e.to() + 1 : e.to());
            }
            case MapEdit.SetLayerKey e -> {
                List<Object> path = TomlWriter.append(layer(e.layer()), e.key());
                TomlValue value = e.value();
                if (value == null) editor.remove(path);
                else editor.set(path, value);
            }
        }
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

    private void paint(MapEdit.Paint edit) {
        List<Object> tiles = TomlWriter.append(layer(edit.layer()), "tiles");
        List<Cell> had = map.cells(edit.layer());
        Map<Long, Cell> wanted = new LinkedHashMap<>();
        edit.cells().forEach(cell -> wanted.put(cell.place(), cell));
        Set<Long> filled = new HashSet<>();
        Set<Integer> removed = new HashSet<>();
        Map<Integer, List<String>> inserted = new HashMap<>();
        // Backwards, since of two cells in one place the later one shows.
        for (int i = had.size() - 1; i >= 0; i--) {
            Cell old = had.get(i);
            Cell cell = wanted.get(old.place());
            if (cell == null) continue;
            boolean shows = filled.add(old.place());
            if (shows && cell.equals(old)) continue;
            removed.add(i);
            if (shows && cell.frame() != null)
                inserted.computeIfAbsent(i, key -> new ArrayList<>())
                        .add(cell.toToml().toToml());
        }
        List<Cell> added = wanted.values().stream()
                .filter(cell -> cell.frame() != null && !filled.contains(cell.place()))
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
        }
        if (map.document().at(tiles).exists()) {
            if (!removed.isEmpty() || !inserted.isEmpty()) editor.editItems(tiles, removed, inserted);
        } else if (!added.isEmpty()) {
            editor.set(
                    tiles, new TomlValue.Array(added.stream().map(Cell::toToml).toList()));
        }
    }
}
