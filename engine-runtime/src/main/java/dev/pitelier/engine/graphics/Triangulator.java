package dev.pitelier.engine.graphics;

/**
 * Splits a simple polygon into triangles by ear clipping: a convex corner whose triangle holds no other corner is cut
 * off, until three are left. A polygon that crosses itself runs out of ears, and is then cut at any corner.
 */
final class Triangulator {
    private int[] remaining = new int[16];
    private int[] triangles = new int[48];

    /** Returns the number of triangles, whose corners {@link #corner} then gives. */
    int split(double[] points, int offset, int corners) {
        if (remaining.length < corners) {
            remaining = new int[corners];
            triangles = new int[corners * 3];
        }
        double area = 0;
        for (int i = 0; i < corners; i++) {
            remaining[i] = offset + 2 * i;
            area += cross(points, offset, remaining[i], offset + 2 * ((i + 1) % corners));
        }
        int written = 0;
        int left = corners;
        int candidate = 0;
        int misses = 0;
        while (left >= 3) {
            candidate %= left;
            int before = remaining[(candidate + left - 1) % left];
            int after = remaining[(candidate + 1) % left];
            if (misses >= left || isEar(points, left, before, remaining[candidate], after, area < 0 ? -1 : 1)) {
                triangles[written++] = before;
                triangles[written++] = remaining[candidate];
                triangles[written++] = after;
                System.arraycopy(remaining, candidate + 1, remaining, candidate, --left - candidate);
                misses = misses >= left + 1 ? misses : 0;
            } else {
                candidate++;
                misses++;
            }
        }
        return written / 3;
    }

    /** The index, in the points, of the x of a triangle's corner. */
    int corner(int triangle, int which) {
        return triangles[triangle * 3 + which];
    }

    private boolean isEar(double[] points, int left, int a, int b, int c, int winding) {
        if (cross(points, a, b, c) * winding < 0) {
            return false;
        }
        for (int i = 0; i < left; i++) {
            int p = remaining[i];
            if (!coincide(points, p, a)
                    && !coincide(points, p, b)
                    && !coincide(points, p, c)
                    && cross(points, a, b, p) * winding >= 0
                    && cross(points, b, c, p) * winding >= 0
                    && cross(points, c, a, p) * winding >= 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean coincide(double[] points, int p, int q) {
        return points[p] == points[q] && points[p + 1] == points[q + 1];
    }

    private static double cross(double[] points, int a, int b, int c) {
        return (points[b] - points[a]) * (points[c + 1] - points[a + 1])
                - (points[b + 1] - points[a + 1]) * (points[c] - points[a]);
    }
}
