package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.tiled.Tileset.Tile;
import dev.pitelier.assets.media.Media;
import dev.pitelier.engine.pack.ImageData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds tiles by their global ids. A file that the map and its templates both name is read once. */
final class Tilesets {
    /** The top four bits of a global id are flags. The lowest of them turns a hexagon, and means nothing here. */
    private static final int ID_BITS = 0x0fffffff;

    private final Target target;
    private final Map<Object, Tileset> loaded = new HashMap<>();
    private final Map<ForeignFile, ImageData> images = new HashMap<>();

    Tilesets(Target target) {
        this.target = target;
    }

    /** The flips of a global id, as the bits of {@link TileCells}. */
    static int flips(int gid) {
        return Integer.reverse(gid) & 7;
    }

    /** A map's or a template's tilesets, by their first global ids. */
    NavigableMap<Integer, Tileset> byFirstId(List<Element> references) {
        NavigableMap<Integer, Tileset> sets = new TreeMap<>();
        references.forEach(reference -> sets.put(reference.integer("firstgid", 1, ID_BITS, 1), load(reference)));
        return sets;
    }

    private Tileset load(Element reference) {
        ForeignFile file = reference.has("source") ? reference.file().sibling(reference.text("source", "")) : null;
        Tileset set = file == null ? null : loaded.get(file);
        if (set != null) return set;
        Element definition = file == null ? reference : TiledFiles.read(file);
        Set<String> names = loaded.values().stream().map(other -> other.name).collect(Collectors.toSet());
        set = new Tileset(
                Target.freeName(Target.plainName(definition.text("name", ""), "tile"), names), definition, this::image);
        loaded.put(file == null ? set : file, set);
        if (definition.has("wangsets") || definition.has("terrains") || definition.has("terraintypes"))
            target.note("The terrain brushes of the tileset \"" + set.name + "\" are not carried over.");
        if (definition.has("properties"))
            target.note("The properties of the tileset \"" + set.name + "\" are not carried over.");
        return set;
    }

    ImageData image(ForeignFile file) {
        return images.computeIfAbsent(file, unknown -> Media.image(file.name(), file.read()));
    }

    /** Empty, with a note, for a tile that no tileset has. Tiled too shows such a map. */
    Optional<Tile> find(NavigableMap<Integer, Tileset> sets, int gid) {
        int id = gid & ID_BITS;
        Optional<Tile> tile = Optional.ofNullable(sets.floorEntry(id))
                .flatMap(set -> set.getValue().tile(id - set.getKey()));
        if (tile.isEmpty() && id != 0 && target.notes().size() < 200)
            target.note("No tileset has the tile " + id + ", so it is left out.");
        return tile;
    }
}
