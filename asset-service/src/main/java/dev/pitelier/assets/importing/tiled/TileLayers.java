package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.tiled.Tileset.Tile;
import dev.pitelier.assets.maps.Cell;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.Identity;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** One {@code .ptmap}, made of tile layers that follow each other. */
final class TileLayers {
    private static final List<String> COLLISION_KEYS = List.of("collision_enabled", "solid_frames");

    private record Layer(Map<String, TomlValue> keys, boolean allSolid, boolean hasSolidTiles) {}

    private final Target target;
    private final TileAtlas atlas;
    private final int tileWidth;
    private final int tileHeight;
    private final List<Layer> layers = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    TileLayers(Target target, TileAtlas atlas, Element map) {
        this.target = target;
        this.atlas = atlas;
        tileWidth = map.integer("tilewidth", 1, Limits.IMAGE_SIDE, 0);
        tileHeight = map.integer("tileheight", 1, Limits.IMAGE_SIDE, 0);
    }

    int size() {
        return layers.size();
    }

    /** A layer is shifted as a whole, so tiles whose tilesets have different offsets go into layers of their own. */
    void add(Element layer, List<LayerData.Placed> placed, IntFunction<Optional<Tile>> finder) {
        Map<Value.Vec, List<Cell>> byOffset = new LinkedHashMap<>();
        Map<String, Tile> used = new HashMap<>();
        for (LayerData.Placed cell : placed) {
            finder.apply(cell.gid()).ifPresent(tile -> {
                String name = used.computeIfAbsent(tile.cellName(), unknown -> tile)
                        .cellName()
                        .intern();
                byOffset.computeIfAbsent(tile.set().offset(), key -> new ArrayList<>())
                        .add(new Cell(cell.column(), cell.row(), name, Tilesets.flips(cell.gid())));
            });
        }
        new TreeMap<>(used).values().forEach(this::use);
        if (byOffset.isEmpty()) byOffset.put(new Value.Vec(0, 0), List.of());
        byOffset.forEach((offset, cells) -> {
            String name = Target.freeName(layer.text("name", ""), names);
            names.add(name);
            Map<String, TomlValue> keys = MapFile.newLayer(name, cells);
            keys.putAll(Nodes.looks(layer));
            keys.put(
                    "offset",
                    Outlines.toToml(layer.number("offsetx", 0) + offset.x(), layer.number("offsety", 0) + offset.y()));
            keys.remove("offset", TomlValue.vector(0, 0));
            keys.remove("modulate", TomlValue.of(new Value.Color(Value.Color.WHITE).hex()));
            layers.add(new Layer(
                    keys,
                    CustomProperties.saysSolid(layer),
                    used.values().stream().anyMatch(TileLayers::isSolid)));
        });
    }

    private void use(Tile tile) {
        atlas.use(tile);
        String set = "\"" + tile.set().name + "\"";
        if (tile.details().list("properties").size()
                        > (CustomProperties.saysSolid(tile.details()) ? 1 : 0)
                                + (CustomProperties.saysOneWay(tile.details()) ? 1 : 0)
                || tile.details().has("type")
                || tile.details().has("class")) {
            target.note("The classes and properties of the tiles of " + set
                    + " are not carried over to tile layers. A cell's frame name tells its tile.");
        }
        if (tile.set().definition.text("tilerendersize", "").equals("grid") && !fillsCell(tile))
            target.note("The tiles of " + set + " keep their own size, and are not scaled to the grid.");
    }

    private boolean fillsCell(Tile tile) {
        return tile.part().width() == tileWidth && tile.part().height() == tileHeight;
    }

    private static boolean isSolid(Tile tile) {
        return !tile.shapes().isEmpty()
                || CustomProperties.saysSolid(tile.details())
                || CustomProperties.saysOneWay(tile.details());
    }

    void write(ResPath path, ResPath atlasPath) {
        SortedMap<String, Tile> solid = new TreeMap<>();
        atlas.tiles().stream()
                .filter(TileLayers::isSolid)
                .filter(atlas::shows)
                .forEach(tile -> solid.put(tile.cellName(), tile));
        TomlValue whole = TomlValue.array(Outlines.toToml(List.of(
                new Value.Vec(0, 0),
                new Value.Vec(tileWidth, 0),
                new Value.Vec(tileWidth, tileHeight),
                new Value.Vec(0, tileHeight))));
        Map<String, TomlValue> shapes = new TreeMap<>();
        solid.forEach((name, tile) -> {
            var polygons = new TomlValue.Array(
                    Outlines.of(tile, target).stream().map(Outlines::toToml).toList());
            if (!polygons.items().isEmpty() && !(fillsCell(tile) && polygons.equals(whole))) shapes.put(name, polygons);
        });
        for (Layer layer : layers) {
            layer.keys().put("collision_enabled", TomlValue.of(layer.allSolid() || layer.hasSolidTiles()));
            if (layer.hasSolidTiles() && !layer.allSolid())
                layer.keys().put("solid_frames", TomlValue.strings(solid.keySet()));
        }
        List<String> oneWay = solid.values().stream()
                .filter(tile -> CustomProperties.saysOneWay(tile.details()))
                .map(Tile::cellName)
                .toList();
        TomlValue.Table fresh = new TomlValue.Table(Map.of(
                        "atlas",
                        TomlValue.of(atlasPath.toString()),
                        "tile_size",
                        TomlValue.array(TomlValue.of(tileWidth), TomlValue.of(tileHeight)),
                        Target.MARK,
                        TomlValue.of(target.source().mark()),
                        "layer",
                        new TomlValue.Array(layers.stream()
                                .<TomlValue>map(layer -> new TomlValue.Table(layer.keys()))
                                .toList())))
                .with("shapes", shapes.isEmpty() ? null : new TomlValue.Table(shapes))
                .with("one_way_frames", oneWay.isEmpty() ? null : TomlValue.strings(oneWay));
        target.writeToml(path, fresh, old -> updated(path, old, fresh, !solid.isEmpty()));
    }

    /** Collision that the author set up here stays, where Tiled says nothing of it. */
    private TomlValue.Table updated(ResPath path, TomlValue.Table old, TomlValue.Table fresh, boolean tiledHasShapes) {
        Map<String, TomlValue> had =
                Identity.items(List.of("layer"), old.entries().get("layer"));
        List<TomlValue> merged = new ArrayList<>();
        for (Layer layer : layers) {
            var table = new TomlValue.Table(layer.keys());
            if (had.remove(table.text("name")) instanceof TomlValue.Table earlier) {
                boolean collides = layer.allSolid() || layer.hasSolidTiles();
                table = Target.overlay(
                        earlier.with("offset", null).with("modulate", null).with("solid_frames", null),
                        table.with("collision_layer", null).with("collision_mask", null));
                for (String key : collides ? List.<String>of() : COLLISION_KEYS)
                    table = table.with(key, earlier.entries().get(key));
            }
            merged.add(table);
        }
        had.keySet()
                .forEach(name -> target.note(
                        "The layer \"" + name + "\" of " + path.path() + " is not in the source, and was removed."));
        return Target.overlay(tiledHasShapes ? old.with("shapes", null) : old, fresh)
                .with("layer", new TomlValue.Array(merged));
    }
}
