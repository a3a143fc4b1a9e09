package dev.pitelier.engine.pack;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code .ptmap}.
 *
 * @param frames the names of the atlas frames that cells refer to by index
 */
public record TileMapData(String atlas, double tileWidth, double tileHeight, List<String> frames, List<Layer> layers) {
    /**
     * One {@code [[layer]]}.
     *
     * @param solidFrames null when every frame is solid
     */
    public record Layer(
            String name,
            boolean visible,
            boolean collisionEnabled,
            int collisionLayer,
            int collisionMask,
            @Nullable List<String> solidFrames,
            TileCells cells) {}
}
