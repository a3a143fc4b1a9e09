package dev.pitelier.engine.pack;

import dev.pitelier.engine.schema.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .ptmap}.
 *
 * @param frames the names that cells refer to by index: frames of the atlas, or else its animations
 * @param shapes the convex polygons of the solid tiles that do not fill their cell, by name, in pixels from the
 *     top-left corner of the tile's picture
 * @param oneWayFrames the solid tiles that block only what lands on them from above
 */
public record TileMapData(
        String atlas,
        double tileWidth,
        double tileHeight,
        List<String> frames,
        List<Layer> layers,
        Map<String, List<List<Value.Vec>>> shapes,
        List<String> oneWayFrames) {
    /**
     * One {@code [[layer]]}.
     *
     * @param solidFrames null when every frame is solid
     * @param offset pixels by which the whole layer is shifted
     * @param modulate a tint, as {@code 0xRRGGBBAA}
     */
    public record Layer(
            String name,
            boolean visible,
            boolean collisionEnabled,
            int collisionLayer,
            int collisionMask,
            @Nullable List<String> solidFrames,
            TileCells cells,
            Value.Vec offset,
            int modulate) {}
}
