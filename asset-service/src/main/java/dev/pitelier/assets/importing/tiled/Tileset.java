package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.sheets.Grid;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.schema.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One tileset: a sheet cut by a grid, or a collection of images. */
final class Tileset {
    /** @param part of the image */
    record Tile(Tileset set, int id, Element details, ForeignFile image, AtlasData.Frame part, int clearColour) {
        String frameName() {
            return set.name + "_" + id;
        }

        boolean isAnimated() {
            return !details.list("animation").isEmpty();
        }

        /** What a cell says to show it. */
        String cellName() {
            return isAnimated() ? frameName() + "_anim" : frameName();
        }

        List<Element> shapes() {
            return details.get("objectgroup").list("objects");
        }
    }

    final String name;
    final Element definition;
    private final Map<Integer, Element> details = new HashMap<>();
    private final Map<Integer, Tile> tiles = new HashMap<>();
    private final Function<ForeignFile, ImageData> images;
    private @Nullable ForeignFile sheet;

    Tileset(String name, Element definition, Function<ForeignFile, ImageData> images) {
        this.name = name;
        this.definition = definition;
        this.images = images;
        JsonNode list = definition.json().path("tiles");
        // Before Tiled 1.2 they were an object with the ids as keys.
        if (list.isObject())
            list.propertyNames().stream()
                    .filter(id -> id.matches("\\d{1,9}"))
                    .forEach(id -> details.put(
                            Integer.valueOf(id), definition.get("tiles").get(id)));
        else definition.list("tiles").forEach(tile -> details.put(tile.integer("id", 0, Integer.MAX_VALUE, -1), tile));
    }

    boolean isSheet() {
        return definition.has("image");
    }

    Value.Vec offset() {
        return new Value.Vec(
                definition.get("tileoffset").number("x", 0),
                definition.get("tileoffset").number("y", 0));
    }

    /** Of a sheet. */
    int count() {
        ImageData image = images.apply(imageOf(definition));
        return grid().columns(image.width()) * grid().rows(image.height());
    }

    private Grid grid() {
        return new Grid(
                side(definition, "tilewidth", 1, 0),
                side(definition, "tileheight", 1, 0),
                side(definition, "margin", 0, 0),
                side(definition, "spacing", 0, 0));
    }

    private static int side(Element owner, String key, int least, int otherwise) {
        return owner.integer(key, least, Limits.IMAGE_SIDE, otherwise);
    }

    private ForeignFile imageOf(Element owner) {
        if (owner.flag("embedded", false))
            throw owner.problem(
                    "an image that is stored inside the map cannot be read",
                    "Save it as a file, and use that in the tileset.");
        if (!isSheet()) return owner.file().sibling(owner.text("image", ""));
        if (sheet == null) sheet = owner.file().sibling(owner.text("image", ""));
        return sheet;
    }

    /** Empty if it has no tile with this id. */
    Optional<Tile> tile(int id) {
        return Optional.ofNullable(tiles.computeIfAbsent(id, this::cut));
    }

    private @Nullable Tile cut(int id) {
        Element own = details.getOrDefault(id, definition.get("no details"));
        Element owner = isSheet() ? definition : own;
        if (!owner.has("image") || (isSheet() && id >= count())) return null;
        ForeignFile file = imageOf(owner);
        ImageData image = images.apply(file);
        int columns = isSheet() ? grid().columns(image.width()) : 1;
        AtlasData.Frame part = isSheet()
                ? grid().cell(id % columns, id / columns)
                : new AtlasData.Frame(
                        side(own, "x", 0, 0),
                        side(own, "y", 0, 0),
                        side(own, "width", 1, image.width()),
                        side(own, "height", 1, image.height()));
        if (part.x() + part.width() > image.width() || part.y() + part.height() > image.height())
            throw own.problem("tile " + id + " reaches outside " + file.name().name());
        Value.Color clear = Value.Color.parse(owner.text("transparentcolor", ""));
        return new Tile(this, id, own, file, part, clear == null ? -1 : clear.rgba() >>> 8);
    }
}
