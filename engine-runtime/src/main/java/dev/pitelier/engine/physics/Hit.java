package dev.pitelier.engine.physics;

import java.util.LinkedHashMap;
import java.util.Map;

/** Where something met a shape. The normal points away from that shape. */
record Hit(Shape shape, double pointX, double pointY, double normalX, double normalY, double distance) {
    boolean repeats(Hit other) {
        return shape.collider == other.shape.collider && normalX == other.normalX && normalY == other.normalY;
    }

    /** The dictionary that scripts get. Adding zero turns a negative zero into a plain one. */
    Map<String, Object> forScript(boolean withNode) {
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("point", new Object[] {pointX + 0.0, pointY + 0.0});
        entries.put("normal", new Object[] {normalX + 0.0, normalY + 0.0});
        entries.put("distance", distance);
        entries.put("collider", shape.id());
        entries.put("body", shape.collider.id);
        if (withNode) {
            entries.put("node", shape.collider.node);
        }
        return entries;
    }
}
