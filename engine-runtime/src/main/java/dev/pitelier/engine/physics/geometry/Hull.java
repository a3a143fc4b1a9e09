package dev.pitelier.engine.physics.geometry;

import java.util.Arrays;

/**
 * A convex polygon grown by a radius, which is every shape that we have: a circle has one corner, a capsule has two,
 * and a box has four and no radius. Corners run clockwise on the screen. A hull is reused, never replaced.
 */
public final class Hull {
    private static final double COLLINEAR = 1e-9;

    double[] x = new double[4];
    double[] y = new double[4];
    int count;
    double radius;

    /** True for a box whose sides lie along the axes, which has quicker tests. */
    boolean upright;

    double minX;
    double minY;
    double maxX;
    double maxY;

    public Hull setBox(double left, double top, double right, double bottom) {
        count = 0;
        add(left, top).add(right, top).add(right, bottom).add(left, bottom);
        return finish(0);
    }

    public Hull setCircle(double centerX, double centerY, double circleRadius) {
        count = 0;
        return add(centerX, centerY).finish(circleRadius);
    }

    /** A vertical capsule about the origin. {@code height} leaves out the caps. */
    public Hull setCapsule(double capRadius, double height) {
        count = 0;
        return height > 0 ? add(0, -height / 2).add(0, height / 2).finish(capRadius) : setCircle(0, 0, capRadius);
    }

    /**
     * Takes x, y pairs in either winding, and drops repeated and collinear ones.
     *
     * @return false if they do not enclose a convex area, which leaves this hull unusable
     */
    public boolean setPolygon(double[] points) {
        count = 0;
        for (int i = 0; i + 1 < points.length; i += 2) {
            add(points[i], points[i + 1]);
        }
        for (int i = 0; i < count && count >= 3; ) {
            if (Math.abs(turn((i + count - 1) % count, i, (i + 1) % count)) <= COLLINEAR) {
                count--;
                System.arraycopy(x, i + 1, x, i, count - i);
                System.arraycopy(y, i + 1, y, i, count - i);
            } else {
                i++;
            }
        }
        if (count < 3) {
            return false;
        }
        if (turn(0, 1, 2) < 0) {
            reverse();
        }
        // Every corner must lie inside every side. Checking turns alone would let a star through.
        for (int side = 0; side < count; side++) {
            for (int corner = 0; corner < count; corner++) {
                if (!(turn(side, (side + 1) % count, corner) >= -COLLINEAR)) {
                    return false;
                }
            }
        }
        finish(0);
        return true;
    }

    /**
     * Becomes {@code local} under the matrix with columns (a, b), (c, d) and (tx, ty). A radius follows the larger
     * scale, as a circle cannot become an ellipse.
     */
    public void setTransformed(Hull local, double a, double b, double c, double d, double tx, double ty) {
        int corners = local.count;
        count = 0;
        for (int i = 0; i < corners; i++) {
            add(a * local.x[i] + c * local.y[i] + tx, b * local.x[i] + d * local.y[i] + ty);
        }
        if (a * d - b * c < 0) {
            reverse();
        }
        finish(local.radius == 0 ? 0 : local.radius * Math.sqrt(Math.max(a * a + b * b, c * c + d * d)));
    }

    public void translate(double dx, double dy) {
        for (int i = 0; i < count; i++) {
            x[i] += dx;
            y[i] += dy;
        }
        minX += dx;
        maxX += dx;
        minY += dy;
        maxY += dy;
    }

    public int corners() {
        return count;
    }

    public double x(int corner) {
        return x[corner];
    }

    public double y(int corner) {
        return y[corner];
    }

    public double radius() {
        return radius;
    }

    public double minX() {
        return minX;
    }

    public double minY() {
        return minY;
    }

    public double maxX() {
        return maxX;
    }

    public double maxY() {
        return maxY;
    }

    /** How far it reaches along a unit direction. */
    public double extentAlong(double directionX, double directionY) {
        double extent = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            extent = Math.max(extent, x[i] * directionX + y[i] * directionY);
        }
        return extent + radius;
    }

    /** The narrowest gap that it fits through. */
    public double narrowestWidth() {
        double width = count < 3 ? 2 * radius : Double.POSITIVE_INFINITY;
        for (int to = 0, from = count - 1; count >= 3 && to < count; from = to++) {
            double outX = y[to] - y[from];
            double outY = x[from] - x[to];
            double length = Math.sqrt(outX * outX + outY * outY);
            width = Math.min(
                    width, extentAlong(outX / length, outY / length) + extentAlong(-outX / length, -outY / length));
        }
        return width;
    }

    private Hull add(double cornerX, double cornerY) {
        if (count == x.length) {
            x = Arrays.copyOf(x, count * 2);
            y = Arrays.copyOf(y, count * 2);
        }
        x[count] = cornerX;
        y[count++] = cornerY;
        return this;
    }

    private Hull finish(double newRadius) {
        radius = newRadius;
        double left = x[0];
        double right = left;
        double top = y[0];
        double bottom = top;
        boolean alongAxes = count == 4 && newRadius == 0;
        for (int i = 0, previous = count - 1; i < count; previous = i++) {
            left = x[i] < left ? x[i] : left;
            right = x[i] > right ? x[i] : right;
            top = y[i] < top ? y[i] : top;
            bottom = y[i] > bottom ? y[i] : bottom;
            alongAxes &= x[i] == x[previous] || y[i] == y[previous];
        }
        upright = alongAxes;
        minX = left - newRadius;
        maxX = right + newRadius;
        minY = top - newRadius;
        maxY = bottom + newRadius;
        return this;
    }

    private double turn(int from, int via, int to) {
        return (x[via] - x[from]) * (y[to] - y[from]) - (y[via] - y[from]) * (x[to] - x[from]);
    }

    private void reverse() {
        for (int low = 0, high = count - 1; low < high; low++, high--) {
            double keptX = x[low];
            double keptY = y[low];
            x[low] = x[high];
            y[low] = y[high];
            x[high] = keptX;
            y[high] = keptY;
        }
    }
}
