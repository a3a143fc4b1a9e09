package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a name in a map stands for: a frame of the atlas or an animation, with its size and its collision shape. */
public final class Tile {
    private static final int MISSING = 0xff00ffff;

    public final String name;
    final List<String> frames;
    final double fps;
    public final double width;
    public final double height;

    /** Empty when it fills its cell. */
    final List<List<Value.Vec>> polygons;

    public final boolean oneWay;
    public final @Nullable Picture[] pictures;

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

    /** Draws it as it looks at a moment, standing on a cell's bottom-left corner. */
    public void paint(Canvas canvas, double left, double bottom, int flips, int color, double seconds) {
        Picture picture = pictureAt(seconds);
        boolean swapped = (flips & TileCells.FLIP_DIAGONAL) != 0;
        double across = swapped ? height : width;
        double down = swapped ? width : height;
        if (picture == null) {
            canvas.rectangle(left, bottom - down, across, down, MISSING);
        } else {
            canvas.picture(
                    picture, 0, 0, picture.width(), picture.height(), left, bottom - down, across, down, color, flips);
        }
    }

    private @Nullable Picture pictureAt(double seconds) {
        if (pictures.length == 1) {
            return pictures[0];
        }
        return pictures[(int) PortableMath.fmod(Math.floor(seconds * fps), pictures.length)];
    }
}
