package dev.pitelier.assets.pictures;

import dev.pitelier.engine.pack.AtlasData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pixels as {@code 0xAARRGGBB}, not premultiplied. It never changes: each edit gives another. */
public final class Picture {
    private final int width;
    private final int height;
    final int[] pixels;

    Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public static Picture blank(int width, int height) {
        return new Picture(width, height, new int[width * height]);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Clear outside the picture. */
    public int at(int x, int y) {
        return holds(x, y) ? pixels[y * width + x] : 0;
    }

    boolean holds(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public boolean hasSizeOf(Picture other) {
        return width == other.width && height == other.height;
    }

    /** A part, which may reach past the edges. */
    Picture cut(AtlasData.Frame box) {
        return blank(box.width(), box.height()).with(this, -box.x(), -box.y());
    }

    /** With another picture's pixels, clear ones too, in place of its own. */
    Picture with(Picture part, int x, int y) {
        Picture result = copy();
        result.put(part, x, y);
        return result;
    }

    /** For a picture that nobody else has yet. */
    void put(Picture part, int x, int y) {
        int from = Math.max(0, x);
        int length = Math.min(width, x + part.width) - from;
        for (int row = Math.max(0, y); length > 0 && row < Math.min(height, y + part.height); row++) {
            System.arraycopy(part.pixels, (row - y) * part.width + from - x, pixels, row * width + from, length);
        }
    }

    Picture copy() {
        return new Picture(width, height, pixels.clone());
    }

    boolean isClear() {
        return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0);
    }

    /** Takes back the change from {@code before} to {@code after}, except where it has been drawn over since. */
    public Picture without(Picture before, Picture after) {
        Picture result = copy();
        for (int y = 0; y < Math.min(height, after.height); y++) {
            for (int x = 0; x < Math.min(width, after.width); x++) {
                if (at(x, y) == after.at(x, y)) result.pixels[y * width + x] = before.at(x, y);
            }
        }
        return result;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture that && hasSizeOf(that) && Arrays.equals(pixels, that.pixels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pixels);
    }
}
