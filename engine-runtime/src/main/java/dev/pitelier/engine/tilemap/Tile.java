package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a name in a map stands for: a frame of the atlas or an animation, with its size and its collision shape. */
final class Tile {
    final String name;
    final List<String> frames;
    final double fps;
    final double width;
    final double height;

    /** Empty when it fills its cell. */
    final List<List<Value.Vec>> polygons;

    final boolean oneWay;
    final @Nullable Picture[] pictures;

    Tile(String name, List<String> frames, double fps, double width, double height, TileMapData map) {
        this.name = name;
        this.frames = frames;
        this.fps = fps;
        this.width = width;
        this.height = height;
        polygons = map.shapes().getOrDefault(name, List.of());
        oneWay = map.oneWayFrames().contains(name);
        pictures = new Picture[frames.size()];
    }

    @Nullable
    Picture pictureAt(double seconds) {
        if (pictures.length == 1) {
            return pictures[0];
        }
        return pictures[(int) PortableMath.fmod(Math.floor(seconds * fps), pictures.length)];
    }
}
