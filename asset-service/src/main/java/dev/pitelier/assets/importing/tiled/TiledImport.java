package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.SheetPacker;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.schema.Value;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A map becomes a scene with a node for each layer, a {@code .ptmap} for each run of tile layers, and one atlas. */
public final class TiledImport {
    private static final Value.Vec UNIT = new Value.Vec(1, 1);

    private final Target target;
    private final Element map;
    private final NodeCatalog catalog;
    private final Tilesets tilesets;
    private final NavigableMap<Integer, Tileset> byFirstId;
    private final TileAtlas atlas;
    private final CustomProperties custom;
    private final Nodes nodes;
    private final ObjectLayers objects;
    private final LayerData data = new LayerData();
    private final Map<ResPath, TileLayers> maps = new LinkedHashMap<>();
    private final Map<String, SceneNode> earlier = new HashMap<>();
    private final Rectangle filledCells = new Rectangle(-1, -1);

    public TiledImport(Target target, Element map) {
        String orientation = map.text("orientation", "orthogonal");
        if (!orientation.equals("orthogonal"))
            throw map.problem(
                    "this map is " + orientation + ", and only orthogonal maps can be imported",
                    "Pitelier's tile maps are square grids, so it would be drawn wrong.");
        this.target = target;
        this.map = map;
        catalog = NodeCatalog.load(target.files());
        tilesets = new Tilesets(target);
        byFirstId = tilesets.byFirstId(map.list("tilesets"));
        atlas = new TileAtlas(target, tilesets);
        custom = new CustomProperties(target, catalog);
        nodes = new Nodes(target, catalog);
        objects = new ObjectLayers(target, tilesets, byFirstId, atlas, custom, nodes);
        if (target.isAgain())
            SceneDocument.load(target.files(), target.scene())
                    .scene()
                    .nodes()
                    .forEach(node -> earlier.put(node.id(), node));
    }

    public static boolean recognises(JsonNode json) {
        return json.path("type").asString("").equals("map") || (json.has("layers") && json.has("tilewidth"));
    }

    public void run() {
        nodes.add(Nodes.ROOT, "Node2D", target.source().name().stem(), null, custom.of(map), map.text("class", ""));
        if (map.has("backgroundcolor")) {
            nodes.add(
                    "tiled_background",
                    "Background2D",
                    "Background",
                    Nodes.ROOT,
                    Map.of(
                            "color",
                            TomlValue.of(new Value.Color(CustomProperties.colour(map, "backgroundcolor", 0xff)).hex())),
                    "");
        }
        layers(map, Nodes.ROOT, UNIT, 0);
        if (!map.text("renderorder", "right-down").equals("right-down") && !maps.isEmpty())
            target.note("The render order " + map.text("renderorder", "")
                    + " is not carried over. It matters only where tiles overlap.");
        // It shows the whole level until the game has a camera of its own, and from here on it is the author's.
        if (!target.isAgain()) nodes.add("camera", "Camera2D", "Camera", Nodes.ROOT, overview(), "");
        Optional<ResPath> atlasPath = atlas.write();
        maps.forEach((path, layers) -> layers.write(path, atlasPath.orElseThrow()));
        TomlValue.Table fresh = target.sceneOf(nodes.finish(atlasPath));
        target.writeToml(target.scene(), fresh, old -> SceneUpdate.of(old, fresh, target));
        custom.declare();
    }

    private Map<String, TomlValue> overview() {
        Rectangle cells = map.flag("infinite", false) && !filledCells.isEmpty()
                ? filledCells
                : new Rectangle(0, 0, (int) map.number("width", 1), (int) map.number("height", 1));
        double tileWidth = map.number("tilewidth", 1);
        double tileHeight = map.number("tileheight", 1);
        double fit = Math.min(
                catalog.settings().windowWidth() / Math.max(1, cells.width * tileWidth),
                catalog.settings().windowHeight() / Math.max(1, cells.height * tileHeight));
        return Map.of(
                "position",
                Outlines.toToml(cells.getCenterX() * tileWidth, cells.getCenterY() * tileHeight),
                "zoom",
                TomlValue.of(fit >= 1 ? Math.min(4, Math.floor(fit)) : Math.max(0.1, Outlines.rounded(fit))));
    }

    private void layers(Element owner, String parent, Value.Vec outerParallax, int depth) {
        if (depth > Limits.TOML_NESTING)
            throw owner.problem("groups are nested deeper than the limit of " + Limits.TOML_NESTING, "Flatten them.");
        TileLayers run = null;
        for (Element layer : owner.list("layers")) {
            var parallax = new Value.Vec(
                    outerParallax.x() * layer.number("parallaxx", 1), outerParallax.y() * layer.number("parallaxy", 1));
            String id = nodes.freeId("layer", layer);
            TileLayers before = run;
            run = null;
            switch (layer.text("type", "")) {
                case "tilelayer" -> run = tileLayer(layer, id, parent, parallax, before);
                case "objectgroup" ->
                    objects.add(layer, holder(layer, id, parent, parallax, new Value.Vec(0, 0), true));
                case "imagelayer" -> imageLayer(layer, id, parent, parallax);
                case "group" ->
                    layers(layer, holder(layer, id, parent, UNIT, new Value.Vec(0, 0), true), parallax, depth + 1);
                default ->
                    target.note("The layer \"" + layer.text("name", "") + "\" is of a kind that is not carried over.");
            }
        }
    }

    /** @param styled whether it takes the layer's offset and looks, which a tile layer keeps in its map */
    private String holder(
            Element layer, String id, String parent, Value.Vec parallax, Value.Vec repeat, boolean styled) {
        Map<String, TomlValue> props = styled ? Nodes.looks(layer) : new LinkedHashMap<>();
        props.putAll(custom.of(layer));
        // Tiled's layers line up when the view's centre is on the parallax origin, and ours when it is on (0, 0).
        props.put(
                "position",
                Outlines.toToml(
                        (styled ? layer.number("offsetx", 0) : 0)
                                - map.number("parallaxoriginx", 0) * (1 - parallax.x()),
                        (styled ? layer.number("offsety", 0) : 0)
                                - map.number("parallaxoriginy", 0) * (1 - parallax.y())));
        String mode = layer.text("mode", "normal");
        if (Set.of("add", "multiply", "screen").contains(mode)) props.put("blend_mode", TomlValue.of(mode));
        else if (!mode.equals("normal"))
            target.note(
                    "The blend mode " + mode + " of the layer \"" + layer.text("name", "") + "\" is not carried over.");
        boolean scrolls = !parallax.equals(UNIT) || repeat.x() + repeat.y() > 0;
        if (scrolls)
            props.putAll(Map.of(
                    "scroll_scale",
                    Outlines.toToml(parallax.x(), parallax.y()),
                    "repeat_size",
                    Outlines.toToml(repeat.x(), repeat.y())));
        nodes.add(
                id, scrolls ? "Parallax2D" : "Node2D", layer.text("name", ""), parent, props, layer.text("class", ""));
        return id;
    }

    /** Returns the map that the next tile layer may join. */
    private @Nullable TileLayers tileLayer(
            Element layer, String id, String parent, Value.Vec parallax, @Nullable TileLayers run) {
        List<LayerData.Placed> cells = data.read(layer);
        IntFunction<Optional<Tileset.Tile>> finder = gid -> tilesets.find(byFirstId, gid);
        if (cells.stream().noneMatch(cell -> finder.apply(cell.gid()).isPresent()) && run == null) {
            target.note("The layer \"" + layer.text("name", "") + "\" is empty, and was left out.");
            return null;
        }
        cells.forEach(cell -> filledCells.add(new Rectangle(cell.column(), cell.row(), 1, 1)));
        boolean standsAlone = !parallax.equals(UNIT)
                || layer.has("mode")
                || layer.has("class")
                || layer.list("properties").size() > (CustomProperties.saysSolid(layer) ? 1 : 0);
        TileLayers layers = run;
        if (layers == null || standsAlone) {
            layers = new TileLayers(target, atlas, map);
            String node = standsAlone ? id + "_tiles" : id;
            ResPath path = target.placeFor(
                    earlierMap(node)
                            .orElseGet(
                                    () -> new ResPath("maps/" + target.scene().stem() + ".ptmap")),
                    target.source().mark());
            maps.put(path, layers);
            nodes.add(
                    node,
                    "TileMap2D",
                    standsAlone ? "Tiles" : layer.text("name", ""),
                    standsAlone ? holder(layer, id, parent, parallax, new Value.Vec(0, 0), false) : parent,
                    Map.of("tilemap", TomlValue.of(path.toString())),
                    "");
        }
        int had = Math.max(1, layers.size());
        layers.add(layer, cells, finder);
        nodes.depth += layers.size() - had;
        return standsAlone ? null : layers;
    }

    /** The author may have moved it since. */
    private Optional<ResPath> earlierMap(String node) {
        return Optional.ofNullable(earlier.get(node))
                .map(found -> found.props().get("tilemap"))
                .flatMap(TomlValue::asText)
                .flatMap(written -> new PathResolver(target.files()).tryResolve(target.scene(), written))
                .filter(path -> path.kind() == FileKind.MAP);
    }

    private void imageLayer(Element layer, String id, String parent, Value.Vec parallax) {
        if (layer.text("image", "").isEmpty()) {
            holder(layer, id, parent, parallax, new Value.Vec(0, 0), true);
            if (layer.flag("embedded", false))
                target.note("The image of the layer \"" + layer.text("name", "")
                        + "\" is stored inside the map, and is not carried over.");
            return;
        }
        ForeignFile file = layer.file().sibling(layer.text("image", ""));
        ImageData size = tilesets.image(file);
        Value.Color clear = Value.Color.parse(layer.text("transparentcolor", ""));
        holder(
                layer,
                id,
                parent,
                parallax,
                new Value.Vec(
                        layer.flag("repeatx", false) ? size.width() : 0,
                        layer.flag("repeaty", false) ? size.height() : 0),
                true);
        nodes.add(
                id + "_picture",
                "Sprite2D",
                "Picture",
                id,
                Map.of(
                        "texture",
                        TomlValue.of((clear == null ? target.image(file) : keyed(file, clear)).toString()),
                        "position",
                        Outlines.toToml(
                                layer.number("x", 0) + size.width() / 2.0, layer.number("y", 0) + size.height() / 2.0)),
                "");
    }

    private ResPath keyed(ForeignFile file, Value.Color clear) {
        BufferedImage image = Rasters.decode(file.name(), file.read());
        var keyed = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        SheetPacker.copy(
                image, new AtlasData.Frame(0, 0, image.getWidth(), image.getHeight()), keyed, 0, 0, clear.rgba() >>> 8);
        return target.writeImage(
                file.name().stem() + "_keyed.png", Rasters.toPng(keyed).png().array());
    }
}
