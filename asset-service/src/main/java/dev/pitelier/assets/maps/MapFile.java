package dev.pitelier.assets.maps;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tilemap.Chunk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a {@code .ptmap} says.
 *
 * @param data with the atlas as written, and each layer's cells in file order
 */
public record MapFile(ResPath path, TileMapData data, TomlDocument document, List<Diagnostic> warnings) {
    /** How far from the origin a cell may lie. */
    public static final int MAX_COORDINATE = 1_000_000_000;

    private static final List<String> KEYS =
            List.of("format_version", "atlas", "tile_size", "one_way_frames", "shapes", "layer", "imported_from");
    private static final List<String> LAYER_KEYS = List.of(
            "name",
            "visible",
            "collision_enabled",
            "collision_layer",
            "collision_mask",
            "solid_frames",
            "offset",
            "modulate",
            "tiles");

    /** @throws ProblemException if it is wrong in itself. Whether the atlas has its frames is for {@code check} to say */
    public static MapFile parse(ResPath path, String text) {
        TomlDocument document = TomlDocument.parse(path.path(), Diagnostic.Kind.ASSET, text);
        TomlNode root = document.root();
        root.checkFormatVersion(false);
        var findings = new Findings();
        findings.addAll(root.unknownKeys(KEYS));
        String atlas = root.get("atlas").text();
        List<TomlNode> size = root.get("tile_size").pair();
        for (TomlNode side : size) {
            if (!(side.number() > 0 && side.number() <= Limits.IMAGE_SIDE)) {
                throw side.problem(
                        "a tile's side must be above 0 and at most 8,192", "Write tile_size = [16, 16], for example.");
            }
        }
        Map<String, Integer> frames = new LinkedHashMap<>();
        List<TileMapData.Layer> layers = new ArrayList<>();
        for (TomlNode layer : root.get("layer").items()) {
            findings.attempt(() -> layers.add(layer(layer, frames)));
            findings.addAll(layer.unknownKeys(LAYER_KEYS));
        }
        Map<String, List<List<Value.Vec>>> shapes = new LinkedHashMap<>();
        for (TomlNode shape : root.get("shapes").entries()) {
            findings.attempt(() -> shapes.put(
                    shape.key(), shape.items().stream().map(MapFile::polygon).toList()));
        }
        findings.throwErrors();
        if (layers.stream().mapToLong(layer -> chunksOf(layer.cells())).sum() > Chunk.MAX_PER_MAP) {
            throw root.get("layer")
                    .problem(
                            "the cells are spread over more than 65,536 chunks of 16 by 16",
                            "Split the map, or use a StreamingTileMap2D.");
        }
        var data = new TileMapData(
                atlas,
                size.get(0).number(),
                size.get(1).number(),
                List.copyOf(frames.keySet()),
                List.copyOf(layers),
                Collections.unmodifiableMap(shapes),
                root.get("one_way_frames").texts());
        return new MapFile(path, data, document, findings.list());
    }

    private static TileMapData.Layer layer(TomlNode table, Map<String, Integer> frames) {
        List<TomlNode> tiles = table.get("tiles").items();
        int[] cells = new int[tiles.size() * TileCells.STRIDE];
        int at = 0;
        for (TomlNode tile : tiles) {
            if (!tile.isArray() || !tile.get(2).isText() || tile.get(4).exists()) {
                throw tile.problem("this is not a cell", "Write [column, row, \"frame\"], as in [3, 4, \"grass\"].");
            }
            cells[at++] = (int) tile.get(0).integer(-MAX_COORDINATE, MAX_COORDINATE);
            cells[at++] = (int) tile.get(1).integer(-MAX_COORDINATE, MAX_COORDINATE);
            cells[at++] = frames.computeIfAbsent(tile.get(2).text(), name -> frames.size());
            cells[at++] = flips(tile.get(3));
        }
        TomlNode solid = table.get("solid_frames");
        Value.Color tint = Value.Color.parse(table.get("modulate").text("#fff"));
        if (tint == null)
            throw table.get("modulate").problem("modulate should be a colour", "Write \"#ff8800\", for example.");
        return new TileMapData.Layer(
                table.get("name").text(""),
                table.get("visible").flag(true),
                table.get("collision_enabled").flag(false),
                bits(table.get("collision_layer")),
                bits(table.get("collision_mask")),
                solid.exists() ? solid.texts() : null,
                new TileCells(cells),
                table.get("offset").exists() ? point(table.get("offset")) : new Value.Vec(0, 0),
                tint.rgba());
    }

    private static long chunksOf(TileCells cells) {
        return IntStream.range(0, cells.size())
                .mapToLong(i -> new Cell(cells.column(i) >> Chunk.SHIFT, cells.row(i) >> Chunk.SHIFT, null, 0).place())
                .distinct()
                .count();
    }

    private static int flips(TomlNode letters) {
        int flips = 0;
        String text = letters.text("");
        for (int i = 0; i < text.length(); i++) {
            int bit = Cell.FLIP_LETTERS.indexOf(Character.toLowerCase(text.charAt(i)));
            if (bit < 0)
                throw letters.problem(
                        "\"" + text + "\" does not name flips",
                        "Use the letters h (across), v (up and down) and d (diagonal).");
            flips |= 1 << bit;
        }
        return flips;
    }

    private static int bits(TomlNode node) {
        return node.exists() ? (int) node.integer(0, 0xffffffffL) : 1;
    }

    private static List<Value.Vec> polygon(TomlNode points) {
        if (points.items().size() < 3) {
            throw points.problem(
                    "a shape is a list of polygons, each of three points or more",
                    "Write slope = [[[0, 16], [16, 0], [16, 16]]], for example.");
        }
        return points.items().stream().map(MapFile::point).toList();
    }

    private static Value.Vec point(TomlNode node) {
        var point =
                new Value.Vec(node.pair().get(0).number(), node.pair().get(1).number());
        if (!Double.isFinite(point.x() + point.y()))
            throw node.problem("this point is not finite", "Write two ordinary numbers.");
        return point;
    }

    /** A layer's cells in file order. */
    public List<Cell> cells(int layer) {
        TileCells cells = data.layers().get(layer).cells();
        return IntStream.range(0, cells.size())
                .mapToObj(i ->
                        new Cell(cells.column(i), cells.row(i), data.frames().get(cells.frame(i)), cells.flips(i)))
                .toList();
    }

    /** The text of a new map with one empty layer. */
    public static String blank(ResPath atlas, int tileWidth, int tileHeight) {
        return TomlWriter.document(Map.of(
                "atlas",
                TomlValue.of(atlas.toString()),
                "tile_size",
                TomlValue.array(TomlValue.of(tileWidth), TomlValue.of(tileHeight)),
                "layer",
                TomlValue.array(new TomlValue.Table(newLayer("Ground", List.of())))));
    }

    /** The keys that Pite writes for a layer, as a map that may be changed. */
    public static Map<String, TomlValue> newLayer(String name, List<Cell> cells) {
        return new LinkedHashMap<>(Map.of(
                "name",
                TomlValue.of(name),
                "visible",
                TomlValue.of(true),
                "collision_enabled",
                TomlValue.of(false),
                "collision_layer",
                TomlValue.of(1),
                "collision_mask",
                TomlValue.of(1),
                "tiles",
                new TomlValue.Array(
                        cells.stream().sorted(Cell.ORDER).map(Cell::toToml).toList())));
    }
}
