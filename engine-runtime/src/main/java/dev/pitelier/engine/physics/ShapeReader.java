package dev.pitelier.engine.physics;

import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a CollisionShape2D's properties into geometry, or says what is wrong with them. */
final class ShapeReader {
    /** Pixels. A smaller shape would be lost in the solver's tolerances. */
    private static final double SMALLEST = 0.01;

    /** Checking convexity and colliding both cost the square of this. */
    private static final int MAX_CORNERS = 64;

    private ShapeReader() {}

    /** False, after a warning, when the properties describe no shape. */
    static boolean read(Node node, Hull into) {
        String problem = describe(node, into);
        if (problem != null) {
            node.warn("This shape collides with nothing: " + problem);
        }
        return problem == null;
    }

    private static @Nullable String describe(Node node, Hull into) {
        String kind = node.text(Bodies.SHAPE);
        return switch (kind) {
            case "box" -> {
                double halfWidth = node.x(Bodies.SIZE) / 2;
                double halfHeight = node.y(Bodies.SIZE) / 2;
                into.setBox(-halfWidth, -halfHeight, halfWidth, halfHeight);
                yield Math.min(halfWidth, halfHeight) * 2 < SMALLEST ? "its size must be above zero both ways." : null;
            }
            case "circle", "capsule" -> {
                double radius = node.number(Bodies.RADIUS);
                into.setCapsule(radius, kind.equals("circle") ? 0 : node.number(Bodies.HEIGHT));
                yield radius < SMALLEST ? "its radius must be above zero." : null;
            }
            case "polygon" -> {
                List<Value> points = node.items(Bodies.POINTS);
                if (points.size() > MAX_CORNERS) {
                    yield "it has more than the limit of " + MAX_CORNERS + " points. Use fewer, or several shapes.";
                }
                yield into.setPolygon(flatten(points))
                        ? null
                        : "its points must be three or more corners with no dent. Build a dented shape from several.";
            }
            default -> "its shape must be box, circle, capsule or polygon.";
        };
    }

    private static double[] flatten(List<Value> points) {
        double[] flat = new double[points.size() * 2];
        for (int i = 0; i < points.size(); i++) {
            Value.Vec point = (Value.Vec) points.get(i);
            flat[2 * i] = point.x();
            flat[2 * i + 1] = point.y();
        }
        return flat;
    }
}
