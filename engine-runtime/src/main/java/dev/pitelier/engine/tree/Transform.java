package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.Value;

/**
 * A node's place in the world, with the visibility and tint that it inherits. A local point (px, py) is at
 * {@code (a * px + c * py + x, b * px + d * py + y)}. The tree reuses the object, so read it and let it go.
 */
public final class Transform {
    private double a = 1;
    private double b;
    private double c;
    private double d = 1;
    private double x;
    private double y;
    private double rotation;
    private double scaleX = 1;
    private double scaleY = 1;
    private int tint = Value.Color.WHITE;
    private boolean visible = true;

    int version;

    /** No move, turn, scale or tint. */
    public Transform() {}

    /** For a node's own transform, a number that changes whenever the rest may have. */
    public int version() {
        return version;
    }

    public double a() {
        return a;
    }

    public double b() {
        return b;
    }

    public double c() {
        return c;
    }

    public double d() {
        return d;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The sum of the rotations down to here, each reversed where its parent is mirrored. */
    public double rotation() {
        return rotation;
    }

    /** The product of the scales down to here, with its sign. */
    public double scaleX() {
        return scaleX;
    }

    public double scaleY() {
        return scaleY;
    }

    /** The product of every {@code modulate} down to here, as {@code 0xRRGGBBAA}. */
    public int tint() {
        return tint;
    }

    /** Whether the node and all its ancestors are visible and active. */
    public boolean isVisible() {
        return visible;
    }

    public boolean isMirrored() {
        return scaleX * scaleY < 0;
    }

    public double toWorldX(double localX, double localY) {
        return a * localX + c * localY + x;
    }

    public double toWorldY(double localX, double localY) {
        return b * localX + d * localY + y;
    }

    /** The inverse of {@link #toWorldX}; zero when a scale of zero has flattened the space. */
    public double toLocalX(double worldX, double worldY) {
        double determinant = a * d - b * c;
        return determinant == 0 ? 0 : (d * (worldX - x) - c * (worldY - y)) / determinant;
    }

    public double toLocalY(double worldX, double worldY) {
        double determinant = a * d - b * c;
        return determinant == 0 ? 0 : (a * (worldY - y) - b * (worldX - x)) / determinant;
    }

    /** Becomes a pose within a parent's space, with what it inherits from there. */
    public void place(Transform parent, Pose pose) {
        double cos = pose.cos;
        double sin = pose.sin;
        a = (parent.a * cos + parent.c * sin) * pose.scaleX;
        b = (parent.b * cos + parent.d * sin) * pose.scaleX;
        c = (parent.c * cos - parent.a * sin) * pose.scaleY;
        d = (parent.d * cos - parent.b * sin) * pose.scaleY;
        x = parent.a * pose.x + parent.c * pose.y + parent.x;
        y = parent.b * pose.x + parent.d * pose.y + parent.y;
        rotation = parent.rotation + (parent.scaleX * parent.scaleY < 0 ? -pose.rotation : pose.rotation);
        scaleX = parent.scaleX * pose.scaleX;
        scaleY = parent.scaleY * pose.scaleY;
        shade(parent, pose);
    }

    void shade(Transform parent, Pose pose) {
        visible = parent.visible && pose.shown;
        tint = pose.modulate == Value.Color.WHITE ? parent.tint : multiply(parent.tint, pose.modulate);
    }

    private static int multiply(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((((first >>> shift) & 0xff) * ((second >>> shift) & 0xff) + 127) / 255) << shift;
        }
        return product;
    }
}
