package dev.pitelier.engine.graphics;

/** A whole picture in a rectangle, with all that does not depend on the transform worked out ahead of drawing. */
public final class PictureQuad {
    int texture;
    boolean smooth;
    float u0;
    float v0;
    float u1;
    float v1;
    double left;
    double top;
    double right;
    double bottom;

    /** Puts the picture's top-left corner at (x, y), mirrored by {@link Canvas#FLIP_H} and {@link Canvas#FLIP_V}. */
    public void set(Picture picture, double x, double y, int flips, boolean bilinear) {
        double inset = Canvas.insetFor(bilinear);
        texture = picture.texture();
        smooth = bilinear;
        u0 = (float) ((picture.x() + inset) / picture.textureWidth());
        v0 = (float) ((picture.y() + inset) / picture.textureHeight());
        u1 = (float) ((picture.x() + picture.width() - inset) / picture.textureWidth());
        v1 = (float) ((picture.y() + picture.height() - inset) / picture.textureHeight());
        left = (flips & Canvas.FLIP_H) == 0 ? x : x + picture.width();
        right = (flips & Canvas.FLIP_H) == 0 ? x + picture.width() : x;
        top = (flips & Canvas.FLIP_V) == 0 ? y : y + picture.height();
        bottom = (flips & Canvas.FLIP_V) == 0 ? y + picture.height() : y;
    }
}
