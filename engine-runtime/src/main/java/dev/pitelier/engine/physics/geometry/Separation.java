package dev.pitelier.engine.physics.geometry;

/**
 * Measures how far one hull is from another. One instance is reused; its getters describe the last measurement.
 *
 * <p>The hulls' polygons are first tried against each other's sides. If no side separates them, they overlap, and the
 * least deep side is the way out. Otherwise the nearest points are a corner of one and a point on a side of the other.
 * The radii are then taken off.
 *
 * <p>A sweep is conservative advancement. Along a straight line the distance between convex shapes is a convex
 * function, so stepping to where its tangent meets the target never overshoots.
 */
public final class Separation {
    /** What {@link #sweep} returns when nothing is hit. */
    public static final double MISS = Double.POSITIVE_INFINITY;

    /** Tight, so that a floor tile is always met before its neighbour's corner, whose normal would lean. */
    private static final double ARRIVED = 1e-9;

    /** Across a smaller gap, rounding would decide the direction, so the separating side gives it instead. */
    private static final double TOUCHING = 1e-7;

    /** Below this approach, a motion counts as parallel to the surface. */
    private static final double PARALLEL = 1e-7;

    /** Polygons take a step or two; only a graze of a round shape takes more. */
    private static final int MAX_STEPS = 40;

    private double distance;
    private double normalX;
    private double normalY;
    private double pointX;
    private double pointY;

    /** Negative when the hulls overlap. */
    public double distance() {
        return distance;
    }

    /** The unit normal points from the second hull toward the first. */
    public double normalX() {
        return normalX;
    }

    public double normalY() {
        return normalY;
    }

    /** Where the hulls are nearest, or a point in their overlap. */
    public double pointX() {
        return pointX;
    }

    public double pointY() {
        return pointY;
    }

    /** Measures {@code a}, as if moved by (dx, dy), against {@code b}, and returns the distance. */
    public double measure(Hull a, double dx, double dy, Hull b) {
        if (a.upright && b.upright) {
            measureBoxes(a, dx, dy, b);
            return distance;
        }
        distance = Double.NEGATIVE_INFINITY;
        trySides(b, 0, 0, a, dx, dy, 1);
        trySides(a, dx, dy, b, 0, 0, -1);
        if (distance > TOUCHING || (a.count <= 2 && b.count <= 2 && !segmentsCross(a, b))) {
            // Kept if the hulls touch at one point, where no direction can be worked out.
            if (distance == Double.NEGATIVE_INFINITY) {
                normalX = 0;
                normalY = -1;
            }
            distance = Double.POSITIVE_INFINITY;
            tryCorners(b, 0, 0, a, dx, dy, 1);
            tryCorners(a, dx, dy, b, 0, 0, -1);
        }
        pointX += normalX * b.radius;
        pointY += normalY * b.radius;
        distance -= a.radius + b.radius;
        return distance;
    }

    /**
     * The share of the motion (mx, my) after which {@code a} is within {@code gap} of {@code b}, or {@link #MISS} if
     * that is more than {@code limit}. A hull that starts that near is stopped only when it moves nearer.
     */
    public double sweep(Hull a, double mx, double my, Hull b, double gap, double limit) {
        double share = 0;
        for (int step = 0; step < MAX_STEPS; step++) {
            double room = measure(a, mx * share, my * share, b) - gap;
            double approach = -(mx * normalX + my * normalY);
            if (approach <= PARALLEL) {
                return MISS;
            }
            if (room <= ARRIVED) {
                return share;
            }
            double next = share + room / approach;
            if (next > limit) {
                return MISS;
            }
            if (next == share) {
                break;
            }
            share = next;
        }
        return share;
    }

    private void measureBoxes(Hull a, double dx, double dy, Hull b) {
        double left = b.minX - (a.maxX + dx);
        double right = a.minX + dx - b.maxX;
        double above = b.minY - (a.maxY + dy);
        double below = a.minY + dy - b.maxY;
        double gapX = left > right ? left : right;
        double gapY = above >= below ? above : below;
        normalX = left > right ? -1 : 1;
        normalY = above >= below ? -1 : 1;
        if (gapX > 0 && gapY > 0) {
            distance = Math.sqrt(gapX * gapX + gapY * gapY);
            normalX *= gapX / distance;
            normalY *= gapY / distance;
        } else if (gapX > gapY) {
            distance = gapX;
            normalY = 0;
        } else {
            distance = gapY;
            normalX = 0;
        }
        pointX = clamp((Math.max(a.minX + dx, b.minX) + Math.min(a.maxX + dx, b.maxX)) / 2, b.minX, b.maxX);
        pointY = clamp((Math.max(a.minY + dy, b.minY) + Math.min(a.maxY + dy, b.maxY)) / 2, b.minY, b.maxY);
    }

    /** Keeps the side of {@code sided} that {@code other} is farthest outside of. */
    private void trySides(Hull sided, double sx, double sy, Hull other, double ox, double oy, int sign) {
        for (int to = 0, from = sided.count - 1; to < sided.count; from = to++) {
            double outX = sided.y[to] - sided.y[from];
            double outY = sided.x[from] - sided.x[to];
            double length = Math.sqrt(outX * outX + outY * outY);
            if (length == 0) {
                continue;
            }
            outX /= length;
            outY /= length;
            double least = Double.POSITIVE_INFINITY;
            int deepest = 0;
            for (int i = 0; i < other.count; i++) {
                double outside =
                        (other.x[i] + ox - sided.x[from] - sx) * outX + (other.y[i] + oy - sided.y[from] - sy) * outY;
                if (outside < least) {
                    least = outside;
                    deepest = i;
                }
            }
            if (least > distance) {
                distance = least;
                normalX = outX * sign;
                normalY = outY * sign;
                pointX = other.x[deepest] + ox - (sign > 0 ? outX * least : 0);
                pointY = other.y[deepest] + oy - (sign > 0 ? outY * least : 0);
            }
        }
    }

    /** Keeps the nearest pair of a side of {@code sided} and a corner of {@code other}. */
    private void tryCorners(Hull sided, double sx, double sy, Hull other, double ox, double oy, int sign) {
        for (int to = 0, from = sided.count - 1; to < sided.count; from = to++) {
            double startX = sided.x[from] + sx;
            double startY = sided.y[from] + sy;
            double sideX = sided.x[to] - sided.x[from];
            double sideY = sided.y[to] - sided.y[from];
            double squared = sideX * sideX + sideY * sideY;
            for (int i = 0; i < other.count; i++) {
                double toX = other.x[i] + ox - startX;
                double toY = other.y[i] + oy - startY;
                double along = squared == 0 ? 0 : clamp((toX * sideX + toY * sideY) / squared, 0, 1);
                double gapX = toX - sideX * along;
                double gapY = toY - sideY * along;
                if (gapX * gapX + gapY * gapY >= distance * distance) {
                    continue;
                }
                distance = Math.sqrt(gapX * gapX + gapY * gapY);
                if (along > 0 && along < 1) {
                    // The side's own normal stays exact however small the gap is.
                    double outward = (sideY * gapX - sideX * gapY < 0 ? -sign : sign) / Math.sqrt(squared);
                    normalX = sideY * outward;
                    normalY = -sideX * outward;
                } else if (distance > 0) {
                    normalX = gapX / distance * sign;
                    normalY = gapY / distance * sign;
                }
                pointX = other.x[i] + ox - (sign > 0 ? gapX : 0);
                pointY = other.y[i] + oy - (sign > 0 ? gapY : 0);
            }
        }
    }

    /** Whether two segments that no side separates really cross, and are not points or lying on one line. */
    private boolean segmentsCross(Hull a, Hull b) {
        return distance < 0 && a.count == 2 && b.count == 2;
    }

    private static double clamp(double value, double low, double high) {
        return value < low ? low : value > high ? high : value;
    }
}
