package dev.pitelier.headless.raster;

import dev.pitelier.engine.graphics.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * Fills triangles row by row. A pixel belongs to a triangle when its centre is inside, or on a top or left edge, so
 * triangles that share an edge neither overlap nor leave a gap.
 */
final class TriangleFiller {
    private final Surface target;
    private final float[] vertices;
    private final BlendMode blend;

    TriangleFiller(Surface target, float[] vertices, BlendMode blend) {
        this.target = target;
        this.vertices = vertices;
        this.blend = blend;
    }

    /** Fills the triangle whose vertices start at three indexes, with a premultiplied tint. */
    void fill(int a, int b, int c, @Nullable Surface texture, boolean smooth, int tint) {
        double area = (x(b) - x(a)) * (y(c) - y(a)) - (x(c) - x(a)) * (y(b) - y(a));
        if (area == 0 || !Double.isFinite(area)) {
            return;
        }
        Plane u = plane(a, b, c, 2, texture == null ? 0 : texture.width(), area);
        Plane v = plane(a, b, c, 3, texture == null ? 0 : texture.height(), area);
        int firstRow = firstPixelFrom(Math.min(y(a), Math.min(y(b), y(c))), target.height());
        int endRow = firstPixelFrom(Math.max(y(a), Math.max(y(b), y(c))), target.height());
        for (int row = firstRow; row < endRow; row++) {
            double centre = row + 0.5;
            double first = crossing(a, b, centre);
            double second = crossing(b, c, centre);
            double third = crossing(c, a, centre);
            // Exactly two edges cross the row.
            double one = Double.isNaN(first) ? third : first;
            double other = Double.isNaN(second) ? third : second;
            int end = firstPixelFrom(Math.max(one, other), target.width());
            for (int column = firstPixelFrom(Math.min(one, other), target.width()); column < end; column++) {
                int color = tint;
                if (texture != null) {
                    double texelX = u.at(column + 0.5, centre);
                    double texelY = v.at(column + 0.5, centre);
                    int texel = smooth ? texture.bilinear(texelX, texelY) : texture.nearest(texelX, texelY);
                    color = tint == -1 ? texel : Surface.multiply(texel, tint);
                }
                target.blend(row * target.width() + column, color, blend);
            }
        }
    }

    /** A value that changes evenly across the screen. */
    private record Plane(double origin, double perX, double perY) {
        double at(double x, double y) {
            return origin + perX * x + perY * y;
        }
    }

    private Plane plane(int a, int b, int c, int field, int scale, double area) {
        double atA = (double) vertices[a + field] * scale;
        double toB = (double) vertices[b + field] * scale - atA;
        double toC = (double) vertices[c + field] * scale - atA;
        double perX = (toB * (y(c) - y(a)) - toC * (y(b) - y(a))) / area;
        double perY = (toC * (x(b) - x(a)) - toB * (x(c) - x(a))) / area;
        return new Plane(atA - perX * x(a) - perY * y(a), perX, perY);
    }

    /** Where an edge crosses a height, or NaN. Worked out from its upper end, so both its triangles agree. */
    private double crossing(int from, int to, double height) {
        int upper = y(from) < y(to) ? from : to;
        int lower = upper == from ? to : from;
        if (height < y(upper) || height >= y(lower)) {
            return Double.NaN;
        }
        return x(upper) + (x(lower) - x(upper)) * (height - y(upper)) / (y(lower) - y(upper));
    }

    private static int firstPixelFrom(double edge, int limit) {
        return Math.clamp((long) Math.ceil(edge - 0.5), 0, limit);
    }

    private double x(int vertex) {
        return vertices[vertex];
    }

    private double y(int vertex) {
        return vertices[vertex + 1];
    }
}
