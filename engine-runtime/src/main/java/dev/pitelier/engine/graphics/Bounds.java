package dev.pitelier.engine.graphics;

/** A rectangle with upright sides. It is mutable, so that a frame can reuse one instead of allocating. */
public final class Bounds {
    public double left;
    public double top;
    public double right;
    public double bottom;

    /** A rectangle that holds nothing yet: see {@link #include}. */
    public static Bounds empty() {
        Bounds bounds = new Bounds();
        bounds.setEmpty();
        return bounds;
    }

    public void setEmpty() {
        set(Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);
    }

    /** Grows to hold a point. */
    public void include(double x, double y) {
        set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    /** Moves each side outward. */
    public void grow(double distance) {
        set(left - distance, top - distance, right + distance, bottom + distance);
    }

    public void set(double newLeft, double newTop, double newRight, double newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }

    /** Becomes a rectangle of this size around the origin. */
    public void setCentered(double width, double height) {
        double x = Math.abs(width) / 2;
        double y = Math.abs(height) / 2;
        set(-x, -y, x, y);
    }

    /** Becomes the whole plane: the bounds of something that must be asked to draw wherever it is. */
    public void setEverywhere() {
        set(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public boolean isEverywhere() {
        return left == Double.NEGATIVE_INFINITY;
    }

    public boolean contains(double x, double y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    /** Becomes the smallest upright rectangle that holds this one after a transform. */
    public void transform(Affine by) {
        double halfWidth = (right - left) / 2;
        double halfHeight = (bottom - top) / 2;
        double x = by.x(left + halfWidth, top + halfHeight);
        double y = by.y(left + halfWidth, top + halfHeight);
        double reachX = Math.abs(by.a) * halfWidth + Math.abs(by.c) * halfHeight;
        double reachY = Math.abs(by.b) * halfWidth + Math.abs(by.d) * halfHeight;
        set(x - reachX, y - reachY, x + reachX, y + reachY);
    }
}
