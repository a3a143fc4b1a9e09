package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Value;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;
import org.dyn4j.geometry.decompose.EarClipping;

/** An object's outline as convex polygons, which is what physics takes. */
final class Outlines {
    private static final int ELLIPSE_CORNERS = 16;
    private static final int MOST_CORNERS = 2_000;
    private static final int MOST_CONVEX_CORNERS = 64;

    /** Half the thickness that a line gets. */
    private static final double LINE_RADIUS = 1;

    private Outlines() {}

    /** Around the object's own origin, before its rotation. None for a point, or for what has no area. */
    static List<List<Value.Vec>> of(Element object, Target target) {
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        if (object.has("polygon")) return convexParts(points(object, "polygon"), object, target);
        if (object.has("polyline")) {
            List<Value.Vec> line = points(object, "polyline");
            return IntStream.range(1, line.size())
                    .filter(i -> !line.get(i).equals(line.get(i - 1)))
                    .mapToObj(i -> thickened(line.get(i - 1), line.get(i)))
                    .toList();
        }
        if (width <= 0 || height <= 0) return List.of();
        if (object.flag("ellipse", false) || object.flag("capsule", false)) {
            double radiusX = object.flag("capsule", false) ? Math.min(width, height) / 2 : width / 2;
            double radiusY = object.flag("capsule", false) ? radiusX : height / 2;
            return List.of(IntStream.range(0, ELLIPSE_CORNERS)
                    .mapToDouble(i -> 2 * Math.PI * (i + 0.5) / ELLIPSE_CORNERS)
                    .mapToObj(angle -> new Value.Vec(
                            (Math.cos(angle) > 0 ? width - radiusX : radiusX) + radiusX * Math.cos(angle),
                            (Math.sin(angle) > 0 ? height - radiusY : radiusY) + radiusY * Math.sin(angle)))
                    .toList());
        }
        return List.of(List.of(
                new Value.Vec(0, 0), new Value.Vec(width, 0), new Value.Vec(width, height), new Value.Vec(0, height)));
    }

    /** A tile's shapes, from the top-left corner of its picture. */
    static List<List<Value.Vec>> of(Tileset.Tile tile, Target target) {
        return tile.shapes().stream()
                .flatMap(shape -> of(shape, target).stream()
                        .map(polygon -> polygon.stream()
                                .map(point -> placed(shape, point))
                                .toList()))
                .toList();
    }

    /** A point of an object, in the space of its layer. Tiled turns an object clockwise around its origin. */
    static Value.Vec placed(Element object, Value.Vec point) {
        double angle = Math.toRadians(object.number("rotation", 0));
        return new Value.Vec(
                object.number("x", 0) + point.x() * Math.cos(angle) - point.y() * Math.sin(angle),
                object.number("y", 0) + point.x() * Math.sin(angle) + point.y() * Math.cos(angle));
    }

    /** Rounded, so that a file holds 16.0 and not 15.999999999999998. */
    static TomlValue toToml(double x, double y) {
        return TomlValue.vector(rounded(x), rounded(y));
    }

    static double rounded(double number) {
        return Math.rint(number * 1e6) / 1e6 + 0.0;
    }

    static TomlValue toToml(List<Value.Vec> polygon) {
        return new TomlValue.Array(
                polygon.stream().map(point -> toToml(point.x(), point.y())).toList());
    }

    private static List<Value.Vec> points(Element object, String key) {
        if (object.list(key).size() > MOST_CORNERS)
            throw object.problem("this shape has more than the limit of 2,000 points", "Split it into several.");
        return object.list(key).stream()
                .map(point -> new Value.Vec(point.number("x", 0), point.number("y", 0)))
                .toList();
    }

    private static List<Value.Vec> thickened(Value.Vec from, Value.Vec to) {
        double scale = LINE_RADIUS / Math.hypot(to.x() - from.x(), to.y() - from.y());
        double x = (from.y() - to.y()) * scale;
        double y = (to.x() - from.x()) * scale;
        return List.of(
                new Value.Vec(from.x() - x, from.y() - y),
                new Value.Vec(to.x() - x, to.y() - y),
                new Value.Vec(to.x() + x, to.y() + y),
                new Value.Vec(from.x() + x, from.y() + y));
    }

    private static List<List<Value.Vec>> convexParts(List<Value.Vec> given, Element object, Target target) {
        List<Value.Vec> distinct = given.stream().distinct().toList();
        List<Value.Vec> corners = IntStream.range(0, distinct.size())
                .filter(i -> turn(distinct, i) != 0)
                .mapToObj(distinct::get)
                .toList();
        if (corners.size() >= 3
                && corners.size() <= MOST_CONVEX_CORNERS
                && IntStream.range(0, corners.size())
                                .mapToDouble(i -> Math.signum(turn(corners, i)))
                                .distinct()
                                .count()
                        == 1) return List.of(corners);
        try {
            return new EarClipping()
                            .decompose(corners.stream()
                                    .map(point -> new Vector2(point.x(), point.y()))
                                    .toArray(Vector2[]::new))
                            .stream()
                            .map(part -> Stream.of(((Wound) part).getVertices())
                                    .map(point -> new Value.Vec(point.x, point.y))
                                    .toList())
                            .toList();
        } catch (IllegalArgumentException notSimple) {
            target.note("The polygon of object " + object.text("id", "?")
                    + " crosses itself or has no area, so it has no shape.");
            return List.of();
        }
    }

    private static double turn(List<Value.Vec> points, int index) {
        Value.Vec before = points.get(Math.floorMod(index - 1, points.size()));
        Value.Vec at = points.get(index);
        Value.Vec after = points.get((index + 1) % points.size());
        return (at.x() - before.x()) * (after.y() - at.y()) - (at.y() - before.y()) * (after.x() - at.x());
    }
}
