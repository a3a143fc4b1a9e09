package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.importing.tiled.Tileset.Tile;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Turns objects into nodes: tiles into sprites, shapes into bodies or areas, points into plain nodes, and text into labels. */
final class ObjectLayers {
    /** Layers and classes whose shapes block the way. Any other shape is an area, which only detects. */
    private static final Pattern SOLID_NAME =
            Pattern.compile("(?i).*(colli[sd]|solid|wall|ground|floor|platform|bound|obstacle).*");

    private final Target target;
    private final Tilesets tilesets;
    private final NavigableMap<Integer, Tileset> ofMap;
    private final TileAtlas atlas;
    private final CustomProperties custom;
    private final Nodes nodes;
    private final Map<ForeignFile, Template> templates = new HashMap<>();

    private record Template(Element object, NavigableMap<Integer, Tileset> tilesets) {}

    ObjectLayers(
            Target target,
            Tilesets tilesets,
            NavigableMap<Integer, Tileset> ofMap,
            TileAtlas atlas,
            CustomProperties custom,
            Nodes nodes) {
        this.target = target;
        this.tilesets = tilesets;
        this.ofMap = ofMap;
        this.atlas = atlas;
        this.custom = custom;
        this.nodes = nodes;
    }

    void add(Element layer, String parent) {
        List<Element> objects = new ArrayList<>(layer.list("objects"));
        if (!layer.text("draworder", "topdown").equals("index"))
            objects.sort(Comparator.comparingDouble(object -> object.number("y", 0)));
        boolean solid = CustomProperties.saysSolid(layer)
                || SOLID_NAME
                        .matcher(layer.text("name", "").replaceAll("(?i)(back|fore)ground", ""))
                        .matches();
        objects.forEach(object -> add(object, parent, solid));
    }

    private void add(Element own, String parent, boolean inSolidLayer) {
        Template template = own.has("template") ? template(own.file().sibling(own.text("template", ""))) : null;
        Element object = template == null
                ? own
                : new Element(
                        own.file(), ((ObjectNode) template.object().json().deepCopy()).setAll((ObjectNode) own.json()));
        Optional<Tile> tile = object.has("gid")
                ? tilesets.find(template == null || own.has("gid") ? ofMap : template.tilesets(), gid(object))
                : Optional.empty();
        Map<String, TomlValue> props = Nodes.looks(object);
        tile.ifPresent(found -> props.putAll(custom.of(found.details())));
        if (template != null) props.putAll(custom.of(template.object()));
        props.putAll(custom.of(own));
        props.put("rotation", TomlValue.of(Math.toRadians(object.number("rotation", 0)) + 0.0));
        String group = classOf(object).isEmpty()
                ? tile.map(found -> classOf(found.details())).orElse("")
                : classOf(object);
        String name = Stream.of(
                        object.text("name", ""),
                        group,
                        tile.map(found -> found.set().isSheet()
                                        ? found.frameName()
                                        : found.image().name().stem())
                                .orElse("Object"))
                .filter(each -> !each.isBlank())
                .findFirst()
                .orElse("Object");
        var head = new Head(nodes.freeId("object", object), name, parent, props, group);
        if (tile.isPresent()) picture(head, object, tile.get());
        else if (object.has("text")) label(head, object);
        else
            shape(
                    head,
                    object,
                    inSolidLayer
                            || CustomProperties.saysSolid(object)
                            || SOLID_NAME.matcher(group).matches());
    }

    /** The object's own node, before its type is known. */
    private record Head(String id, String name, String parent, Map<String, TomlValue> props, String group) {}

    private void add(Head head, String type, Element object, double x, double y) {
        Value.Vec centre = Outlines.placed(object, new Value.Vec(x, y));
        head.props().put("position", Outlines.toToml(centre.x(), centre.y()));
        nodes.add(head.id(), type, head.name(), head.parent(), head.props(), head.group());
    }

    private static String classOf(Element element) {
        return element.text("type", "").isEmpty() ? element.text("class", "") : element.text("type", "");
    }

    private static int gid(Element object) {
        try {
            return (int) LayerData.unsigned(object.text("gid", ""));
        } catch (NumberFormatException e) {
            throw object.problem("gid should be a tile's number");
        }
    }

    private Template template(ForeignFile file) {
        return templates.computeIfAbsent(file, unknown -> {
            Element template = TiledFiles.read(file);
            if (!template.get("object").json().isObject())
                throw template.problem("this is not one of Tiled's templates");
            return new Template(
                    template.get("object"),
                    tilesets.byFirstId(template.has("tileset") ? List.of(template.get("tileset")) : List.of()));
        });
    }

    /** A tile object stands on its bottom-left corner, unless its tileset says otherwise. */
    private void picture(Head head, Element object, Tile tile) {
        AtlasData.Frame part = tile.part();
        double width = object.number("width", 0) > 0 ? object.number("width", 0) : part.width();
        double height = object.number("height", 0) > 0 ? object.number("height", 0) : part.height();
        String alignment =
                tile.set().definition.text("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        boolean keepsShape = tile.set().definition.text("fillmode", "").equals("preserve-aspect-fit");
        double fit = Math.min(width / part.width(), height / part.height());
        double scaleX = keepsShape ? fit : width / part.width();
        double scaleY = keepsShape ? fit : height / part.height();
        double x = (alignment.endsWith("left") ? width / 2 : alignment.endsWith("right") ? -width / 2 : 0)
                + tile.set().offset().x() * scaleX;
        double y = (alignment.startsWith("top") ? height / 2 : alignment.startsWith("bottom") ? -height / 2 : 0)
                + tile.set().offset().y() * scaleY;
        int flips = Tilesets.flips(gid(object));
        if ((flips & TileCells.FLIP_DIAGONAL) != 0)
            target.note("The diagonal flip of object " + object.text("id", "?") + " is not carried over.");
        var scale = new Value.Vec(
                (flips & TileCells.FLIP_HORIZONTAL) != 0 ? -scaleX : scaleX,
                (flips & TileCells.FLIP_VERTICAL) != 0 ? -scaleY : scaleY);
        Map<String, TomlValue> picture = source(tile);
        picture.put("scale", Outlines.toToml(scale.x(), scale.y()));
        String type = tile.isAnimated() ? "AnimatedSprite2D" : "Sprite2D";
        List<List<Value.Vec>> shapes = Outlines.of(tile, target);
        if (shapes.isEmpty()) {
            head.props().putAll(picture);
            add(head, type, object, x, y);
            return;
        }
        add(head, "StaticBody2D", object, x, y);
        nodes.add(head.id() + "_picture", type, "Picture", head.id(), picture, "");
        polygons(
                head,
                shapes.stream()
                        .map(polygon -> polygon.stream()
                                .map(point -> new Value.Vec(
                                        (point.x() - part.width() / 2.0) * scale.x(),
                                        (point.y() - part.height() / 2.0) * scale.y()))
                                .toList())
                        .toList(),
                CustomProperties.saysOneWay(object) || CustomProperties.saysOneWay(tile.details()));
    }

    private Map<String, TomlValue> source(Tile tile) {
        ImageData image = tilesets.image(tile.image());
        if (!tile.set().isSheet()
                && !tile.isAnimated()
                && tile.clearColour() < 0
                && tile.part().width() == image.width()
                && tile.part().height() == image.height()) {
            return new LinkedHashMap<>(
                    Map.of("texture", TomlValue.of(target.image(tile.image()).toString())));
        }
        atlas.use(tile);
        return new LinkedHashMap<>(
                Map.of("atlas", Nodes.ATLAS, tile.isAnimated() ? "autoplay" : "frame", TomlValue.of(tile.cellName())));
    }

    private void shape(Head head, Element object, boolean solid) {
        List<List<Value.Vec>> outline = object.has("gid") ? List.of() : Outlines.of(object, target);
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        boolean hasPoints = object.has("polygon") || object.has("polyline");
        boolean isCircle = object.flag("ellipse", false) && width == height;
        boolean isBox = !object.flag("ellipse", false) && !object.flag("capsule", false);
        boolean oneWay = CustomProperties.saysOneWay(object);
        String type = solid || oneWay ? "StaticBody2D" : "Area2D";
        if (outline.isEmpty()) {
            add(head, "Node2D", object, 0, 0);
        } else if (!hasPoints && (isBox || isCircle)) {
            add(head, type, object, width / 2, height / 2);
            collider(
                    head,
                    1,
                    isBox
                            ? Map.of("size", Outlines.toToml(width, height))
                            : Map.of("shape", TomlValue.of("circle"), "radius", TomlValue.of(width / 2)),
                    oneWay);
        } else {
            add(head, type, object, 0, 0);
            polygons(head, outline, oneWay);
        }
    }

    private void polygons(Head head, List<List<Value.Vec>> polygons, boolean oneWay) {
        for (int i = 0; i < polygons.size(); i++)
            collider(
                    head,
                    i + 1,
                    Map.of("shape", TomlValue.of("polygon"), "points", Outlines.toToml(polygons.get(i))),
                    oneWay);
    }

    private void collider(Head head, int number, Map<String, TomlValue> shape, boolean oneWay) {
        Map<String, TomlValue> props = new LinkedHashMap<>(shape);
        if (oneWay) props.put("one_way", TomlValue.of(true));
        nodes.add(
                head.id() + "_shape" + number,
                "CollisionShape2D",
                number == 1 ? "Shape" : "Shape" + number,
                head.id(),
                props,
                "");
    }

    private void label(Head head, Element object) {
        Element text = object.get("text");
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        head.props()
                .putAll(Map.of(
                        "text",
                        TomlValue.of(text.text("text", "")),
                        "size",
                        Outlines.toToml(width, height),
                        "font_size",
                        TomlValue.of(text.number("pixelsize", 16)),
                        "color",
                        TomlValue.of(new Value.Color(CustomProperties.colour(text, "color", 0xff)).hex())));
        head.props()
                .putAll(Map.of(
                        "align",
                        TomlValue.of(text.text("halign", "left").replace("justify", "left")),
                        "vertical_align",
                        TomlValue.of(text.text("valign", "top")),
                        "wrap",
                        TomlValue.of(text.flag("wrap", false))));
        List<String> lost = Stream.concat(
                        Stream.of("fontfamily").filter(text::has),
                        Stream.of("bold", "italic", "underline", "strikeout").filter(style -> text.flag(style, false)))
                .toList();
        if (!lost.isEmpty())
            target.note("The text of object " + object.text("id", "?") + " is shown in the default font, without its "
                    + String.join(", ", lost) + ".");
        add(head, "Label", object, width / 2, height / 2);
    }
}
