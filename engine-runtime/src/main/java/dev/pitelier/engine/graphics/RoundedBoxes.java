package dev.pitelier.engine.graphics;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills rectangles whose round corners are antialiased, from a texture with a disc for each radius in use. */
public final class RoundedBoxes {
    private static final int SIDE = 512;

    /** In device pixels. A larger corner, or a turned one, is drawn as a polygon. */
    private static final int MAX_RADIUS = 96;

    private final int texture;
    private final @Nullable Picture[] quarters = new Picture[4 * (MAX_RADIUS + 1)];
    private final Affine placement = new Affine();
    private final Bounds box = new Bounds();
    private @Nullable Shelves shelves;
    private int generation;

    /** Keeps its discs in the texture with this number. */
    public RoundedBoxes(int texture) {
        this.texture = texture;
    }

    /** Fills the rectangle whose top-left corner is (x, y). */
    public void fill(Canvas canvas, double x, double y, double width, double height, double radius, int color) {
        Affine transform = canvas.transform();
        double pixels = Math.min(radius, Math.min(width, height) / 2) * transform.scale();
        if (!transform.isUpright() || !(pixels >= 1 && pixels <= MAX_RADIUS)) {
            canvas.roundedRectangle(x, y, width, height, radius, color);
            return;
        }
        box.set(x, y, x + width, y + height);
        box.transform(transform);
        double left = Math.floor(box.left + 0.5);
        double top = Math.floor(box.top + 0.5);
        double right = left + Math.floor(box.right - box.left + 0.5);
        double bottom = top + Math.floor(box.bottom - box.top + 0.5);
        int r = (int) Math.min(pixels + 0.5, Math.min(right - left, bottom - top) / 2);
        placement.set(transform);
        transform.set(1, 0, 0, 1, 0, 0);
        for (int corner = 0; corner < 4 && r > 0; corner++) {
            canvas.stamp(
                    quarter(canvas, r, corner),
                    corner % 2 == 0 ? left : right - r,
                    corner < 2 ? top : bottom - r,
                    r,
                    r,
                    color);
        }
        canvas.rectangle(left + r, top, right - left - 2 * r, r, color);
        canvas.rectangle(left, top + r, right - left, bottom - top - 2 * r, color);
        canvas.rectangle(left + r, bottom - r, right - left - 2 * r, r, color);
        transform.set(placement);
    }

    private Picture quarter(Canvas canvas, int radius, int corner) {
        if (generation != canvas.graphics().generation()) {
            generation = canvas.graphics().generation();
            shelves = null;
            Arrays.fill(quarters, null);
        }
        if (quarters[4 * radius] == null) {
            Picture disc = upload(canvas, radius);
            for (int i = 0; i < 4; i++) {
                quarters[4 * radius + i] = disc.part(i % 2 * radius, i / 2 * radius, radius, radius);
            }
        }
        return Objects.requireNonNull(quarters[4 * radius + corner]);
    }

    private Picture upload(Canvas canvas, int radius) {
        int side = 2 * radius;
        Picture disc = shelves == null ? null : shelves.place(side, side);
        while (disc == null) {
            canvas.flush();
            canvas.graphics().createTexture(texture, SIDE, SIDE);
            Arrays.fill(quarters, null);
            shelves = new Shelves(texture, SIDE, 1);
            disc = shelves.place(side, side);
        }
        byte[] coverage = new byte[side * side];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                double x = column + 0.5 - radius;
                double y = row + 0.5 - radius;
                double inside = radius + 0.5 - Math.sqrt(x * x + y * y);
                coverage[row * side + column] = (byte) (int) (Math.max(0, Math.min(1, inside)) * 255);
            }
        }
        canvas.graphics().writeCoverage(texture, disc.x(), disc.y(), side, side, coverage);
        return disc;
    }
}
