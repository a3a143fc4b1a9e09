package dev.pitelier.engine.graphics;

import dev.pitelier.vm.numeric.PortableMath;
import org.jspecify.annotations.Nullable;

/**
 * Turns pictures and shapes into batches, in the order in which they are drawn. Positions are in the space of the
 * current transform, which for a painter is its node's own. Colours are 0xRRGGBBAA, and are multiplied by the tint.
 */
public final class Canvas {
    public static final int WHITE = 0xFFFFFFFF;

    /** Flags for {@link #picture}. The diagonal flip swaps the axes and comes first, as in Tiled. */
    public static final int FLIP_H = 1;

    public static final int FLIP_V = 2;
    public static final int FLIP_DIAGONAL = 4;

    /** Keeps rounding errors at a frame's edge from reaching its neighbour on the sheet. In texels. */
    private static final double NEAREST_INSET = 1.0 / 128;

    /** Bilinear sampling reaches half a texel to each side. */
    private static final double SMOOTH_INSET = 0.5;

    /** Two tiles compute their shared edge with different rounding errors; a tie at exactly .5 would part them. */
    private static final double SNAP_THRESHOLD = 0.5 + 1.0 / 4099;

    private static final int MAX_CIRCLE_SIDES = 128;

    private final Graphics graphics;
    private final Batch batch;
    private final Affine transform = new Affine();
    private final Affine inverse = new Affine();
    private final Affine meshPlace = new Affine();
    private final Bounds screen = new Bounds();
    private final Triangulator triangulator = new Triangulator();
    private int tint = WHITE;
    private boolean smooth;
    private int drawCalls;
    private int quads;

    // The last two floats of each vertex of the quad being written.
    private float rgb;
    private float slotAndAlpha;

    public Canvas(Graphics graphics) {
        this.graphics = graphics;
        batch = graphics.newBatch();
    }

    /** Starts a frame with no transform, tint, shader or blending. */
    public void begin(int background) {
        drawCalls = 0;
        quads = 0;
        screen.set(0, 0, graphics.width(), graphics.height());
        reset();
        graphics.begin(background);
    }

    /** Goes back to device pixels, no tint, no shader and plain blending. */
    public void reset() {
        transform.set(1, 0, 0, 1, 0, 0);
        tint = WHITE;
        setBlend(BlendMode.MIX);
        setShader(Batch.PLAIN_SHADER);
    }

    public void end() {
        flush();
        graphics.end();
    }

    /** Draws what has gathered. Needed only before talking to {@link #graphics} directly. */
    public void flush() {
        if (batch.quads > 0) {
            graphics.draw(batch);
            drawCalls++;
            quads += batch.quads;
        }
        batch.quads = 0;
        batch.slots = 0;
    }

    public Graphics graphics() {
        return graphics;
    }

    /** The draw calls of the current or last frame. */
    public int drawCalls() {
        return drawCalls;
    }

    /** The quads of the current or last frame. */
    public int quads() {
        return quads;
    }

    /** The live transform from drawing positions to device pixels. */
    public Affine transform() {
        return transform;
    }

    public int tint() {
        return tint;
    }

    public void setTint(int color) {
        tint = color;
    }

    public void setSmooth(boolean bilinear) {
        smooth = bilinear;
    }

    /** How many texels inside a picture's edge sampling stays, with the current filter. */
    public double inset() {
        return insetFor(smooth);
    }

    public static double insetFor(boolean bilinear) {
        return bilinear ? SMOOTH_INSET : NEAREST_INSET;
    }

    public void setBlend(BlendMode blend) {
        if (batch.blend != blend) {
            flush();
            batch.blend = blend;
        }
    }

    public void setShader(int shader) {
        if (batch.shader != shader) {
            flush();
            batch.shader = shader;
        }
    }

    /** Writes the part of the current space that is on screen. Returns false when none is. */
    public boolean visibleArea(Bounds out) {
        if (!inverse.setInverse(transform)) {
            return false;
        }
        out.set(screen.left, screen.top, screen.right, screen.bottom);
        out.transform(inverse);
        return true;
    }

    /** Draws a whole picture into the rectangle whose top-left corner is (x, y). */
    public void picture(Picture picture, double x, double y, double width, double height, int color) {
        picture(picture, 0, 0, picture.width(), picture.height(), x, y, width, height, color, 0);
    }

    /**
     * Draws part of a picture, given in its own pixels, into the rectangle whose top-left corner is (x, y).
     * Neighbouring rectangles meet with no seam, and nothing outside the part bleeds in.
     */
    public void picture(
            Picture picture,
            double partX,
            double partY,
            double partWidth,
            double partHeight,
            double x,
            double y,
            double width,
            double height,
            int color,
            int flips) {
        double inset = inset();
        float u0 = (float) ((picture.x() + partX + inset) / picture.textureWidth());
        float v0 = (float) ((picture.y() + partY + inset) / picture.textureHeight());
        float u1 = (float) ((picture.x() + partX + partWidth - inset) / picture.textureWidth());
        float v1 = (float) ((picture.y() + partY + partHeight - inset) / picture.textureHeight());
        double left = (flips & FLIP_H) == 0 ? x : x + width;
        double right = (flips & FLIP_H) == 0 ? x + width : x;
        double top = (flips & FLIP_V) == 0 ? y : y + height;
        double bottom = (flips & FLIP_V) == 0 ? y + height : y;
        startQuad(picture.texture(), smooth, color);
        box(left, top, right, bottom, u0, v0, u1, v1, !smooth, (flips & FLIP_DIAGONAL) != 0);
    }

    /** Draws a picture that was prepared, with its own filter. */
    public void picture(PictureQuad quad) {
        startQuad(quad.texture, quad.smooth, WHITE);
        box(quad.left, quad.top, quad.right, quad.bottom, quad.u0, quad.v0, quad.u1, quad.v1, !quad.smooth, false);
    }

    /**
     * Draws a mesh that the device keeps, whose vertices count from the top-left corner of a rectangle. That corner is
     * placed in double precision, and an upright rectangle gets its edges on pixels, so neighbours meet with no seam.
     */
    public void mesh(int mesh, int count, int texture, double x, double y, double width, double height, int color) {
        flush();
        Affine t = transform;
        if (t.isUpright()) {
            double left = snapped(t.a * x + t.tx, true);
            double top = snapped(t.d * y + t.ty, true);
            double right = snapped(t.a * (x + width) + t.tx, true);
            double bottom = snapped(t.d * (y + height) + t.ty, true);
            meshPlace.set((right - left) / width, 0, 0, (bottom - top) / height, left, top);
        } else {
            meshPlace.set(t.a, t.b, t.c, t.d, t.x(x, y), t.y(x, y));
        }
        graphics.drawMesh(mesh, count, texture, smooth, batch.blend, meshPlace, Colors.multiply(color, tint));
        drawCalls++;
        quads += count;
    }

    /** Draws a picture that brings its own transparent border, such as a glyph: smoothly, and exactly where asked. */
    public void stamp(Picture picture, double x, double y, double width, double height, int color) {
        float u0 = (float) ((double) picture.x() / picture.textureWidth());
        float v0 = (float) ((double) picture.y() / picture.textureHeight());
        float u1 = (float) ((double) (picture.x() + picture.width()) / picture.textureWidth());
        float v1 = (float) ((double) (picture.y() + picture.height()) / picture.textureHeight());
        startQuad(picture.texture(), true, color);
        box(x, y, x + width, y + height, u0, v0, u1, v1, false, false);
    }

    /** Draws a picture, or with none a plain box, turned around its centre and not snapped to pixels: a particle. */
    public void speck(
            @Nullable Picture picture,
            double x,
            double y,
            double halfWidth,
            double halfHeight,
            double angle,
            int color) {
        double cos = angle == 0 ? 1 : PortableMath.cos(angle);
        double sin = angle == 0 ? 0 : PortableMath.sin(angle);
        double acrossX = cos * halfWidth;
        double acrossY = sin * halfWidth;
        double downX = -sin * halfHeight;
        double downY = cos * halfHeight;
        double inset = inset();
        float u0 = picture == null ? 0 : (float) ((picture.x() + inset) / picture.textureWidth());
        float v0 = picture == null ? 0 : (float) ((picture.y() + inset) / picture.textureHeight());
        float u1 = picture == null ? 0 : (float) ((picture.x() + picture.width() - inset) / picture.textureWidth());
        float v1 = picture == null ? 0 : (float) ((picture.y() + picture.height() - inset) / picture.textureHeight());
        startQuad(picture == null ? -1 : picture.texture(), smooth, color);
        shape(
                x - acrossX - downX,
                y - acrossY - downY,
                x + acrossX - downX,
                y + acrossY - downY,
                x + acrossX + downX,
                y + acrossY + downY,
                x - acrossX + downX,
                y - acrossY + downY,
                u0,
                v0,
                u1,
                v1);
    }

    /** Fills the rectangle whose top-left corner is (x, y). */
    public void rectangle(double x, double y, double width, double height, int color) {
        startQuad(-1, false, color);
        box(x, y, x + width, y + height, 0, 0, 1, 1, true, false);
    }

    /** Fills a convex shape of four corners. Repeat the last corner for a triangle. */
    public void quad(
            double x0, double y0, double x1, double y1, double x2, double y2, double x3, double y3, int color) {
        startQuad(-1, false, color);
        shape(x0, y0, x1, y1, x2, y2, x3, y3, 0, 0, 0, 0);
    }

    /** Draws a line. It is never thinner than a device pixel, so a width of 0 gives a hairline at any zoom. */
    public void line(double x0, double y0, double x1, double y1, double width, int color) {
        double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        if (length > 0) {
            double half = strokeWidth(width) / 2 / length;
            double sideX = (y0 - y1) * half;
            double sideY = (x1 - x0) * half;
            quad(x0 + sideX, y0 + sideY, x1 + sideX, y1 + sideY, x1 - sideX, y1 - sideY, x0 - sideX, y0 - sideY, color);
        }
    }

    /** Fills a circle. */
    public void circle(double x, double y, double radius, int color) {
        sector(x, y, 0, radius, 0, 2 * Math.PI, color);
    }

    /** Draws part of a circle's outline, clockwise from one angle to another. A width of 0 gives a hairline. */
    public void arc(double x, double y, double radius, double from, double to, double width, int color) {
        double half = strokeWidth(width) / 2;
        sector(x, y, Math.max(0, radius - half), radius + half, from, to, color);
    }

    /** Fills a rectangle with round corners, whose top-left corner is (x, y). */
    public void roundedRectangle(double x, double y, double width, double height, double radius, int color) {
        double r = Math.min(radius, Math.min(width, height) / 2);
        if (!(r > 0)) {
            rectangle(x, y, width, height, color);
            return;
        }
        // Horizontal bands that mirror each other, so that a translucent colour is drawn once everywhere.
        int steps = sides(r, Math.PI / 2);
        double lastX = r;
        double lastY = 0;
        double right = x + width;
        double bottom = y + height;
        for (int i = 1; i <= steps; i++) {
            double angle = i * Math.PI / 2 / steps;
            double inX = i == steps ? 0 : r - r * PortableMath.sin(angle);
            double inY = i == steps ? r : r - r * PortableMath.cos(angle);
            band(x, right, lastX, y + lastY, inX, y + inY, color);
            band(x, right, lastX, bottom - lastY, inX, bottom - inY, color);
            lastX = inX;
            lastY = inY;
        }
        band(x, right, 0, y + r, 0, bottom - r, color);
    }

    /** Fills a polygon, concave or not, whose corners are the x, y pairs from {@code offset} on. */
    public void polygon(double[] points, int offset, int corners, int color) {
        int triangles = triangulator.split(points, offset, corners);
        for (int i = 0; i < triangles; i++) {
            int p = triangulator.corner(i, 0);
            int q = triangulator.corner(i, 1);
            int r = triangulator.corner(i, 2);
            quad(
                    points[p],
                    points[p + 1],
                    points[q],
                    points[q + 1],
                    points[r],
                    points[r + 1],
                    points[r],
                    points[r + 1],
                    color);
        }
    }

    private void band(double left, double right, double inset0, double y0, double inset1, double y1, int color) {
        quad(left + inset0, y0, right - inset0, y0, right - inset1, y1, left + inset1, y1, color);
    }

    private void sector(double x, double y, double inner, double outer, double from, double to, int color) {
        int steps = sides(outer, Math.abs(to - from));
        double cos = PortableMath.cos(from);
        double sin = PortableMath.sin(from);
        for (int i = 1; i <= steps; i++) {
            double angle = from + (to - from) * i / steps;
            double nextCos = PortableMath.cos(angle);
            double nextSin = PortableMath.sin(angle);
            quad(
                    x + cos * inner,
                    y + sin * inner,
                    x + cos * outer,
                    y + sin * outer,
                    x + nextCos * outer,
                    y + nextSin * outer,
                    x + nextCos * inner,
                    y + nextSin * inner,
                    color);
            cos = nextCos;
            sin = nextSin;
        }
    }

    /** Enough sides that an arc strays from the true curve by about an eighth of a pixel. */
    private int sides(double radius, double angle) {
        double wanted = angle * Math.sqrt(Math.abs(radius) * transform.scale());
        return wanted < MAX_CIRCLE_SIDES ? (int) wanted + 2 : MAX_CIRCLE_SIDES;
    }

    private double strokeWidth(double width) {
        return Math.max(width, 1 / transform.scale());
    }

    private void startQuad(int texture, boolean bilinear, int color) {
        if (batch.quads == Batch.MAX_QUADS) {
            flush();
        }
        int slot = texture < 0 ? Batch.NO_TEXTURE : slotOf(texture, bilinear);
        int tinted = Colors.multiply(color, tint);
        rgb = (float) (tinted >>> 8);
        slotAndAlpha = (float) (slot * 256 + (tinted & 0xFF));
    }

    private int slotOf(int texture, boolean bilinear) {
        for (int slot = 0; slot < batch.slots; slot++) {
            if (batch.textures[slot] == texture && batch.smooth[slot] == bilinear) {
                return slot;
            }
        }
        if (batch.slots == Batch.TEXTURE_SLOTS) {
            flush();
        }
        batch.textures[batch.slots] = texture;
        batch.smooth[batch.slots] = bilinear;
        return batch.slots++;
    }

    /**
     * Writes a rectangle, which is most of a frame's work. If asked, an upright one gets its corners on pixels.
     *
     * @param diagonal whether its second and fourth corners change places, which swaps the picture's axes
     */
    private void box(
            double left,
            double top,
            double right,
            double bottom,
            float u0,
            float v0,
            float u1,
            float v1,
            boolean snaps,
            boolean diagonal) {
        Affine t = transform;
        float x0, y0, x1, y1, x2, y2, x3, y3;
        if (t.isUpright()) {
            x0 = x3 = (float) snapped(t.a * left + t.tx, snaps);
            x1 = x2 = (float) snapped(t.a * right + t.tx, snaps);
            y0 = y1 = (float) snapped(t.d * top + t.ty, snaps);
            y2 = y3 = (float) snapped(t.d * bottom + t.ty, snaps);
        } else {
            double leftX = t.a * left + t.tx;
            double leftY = t.b * left + t.ty;
            double rightX = t.a * right + t.tx;
            double rightY = t.b * right + t.ty;
            x0 = (float) (leftX + t.c * top);
            y0 = (float) (leftY + t.d * top);
            x1 = (float) (rightX + t.c * top);
            y1 = (float) (rightY + t.d * top);
            x2 = (float) (rightX + t.c * bottom);
            y2 = (float) (rightY + t.d * bottom);
            x3 = (float) (leftX + t.c * bottom);
            y3 = (float) (leftY + t.d * bottom);
        }
        if (diagonal) {
            batch.write(batch.quads++, x0, y0, x3, y3, x2, y2, x1, y1, u0, v0, u1, v1, rgb, slotAndAlpha);
        } else {
            batch.write(batch.quads++, x0, y0, x1, y1, x2, y2, x3, y3, u0, v0, u1, v1, rgb, slotAndAlpha);
        }
    }

    private static double snapped(double position, boolean snaps) {
        return snaps ? Math.floor(position + SNAP_THRESHOLD) : position;
    }

    /** Writes any four corners, through the transform. */
    private void shape(
            double x0,
            double y0,
            double x1,
            double y1,
            double x2,
            double y2,
            double x3,
            double y3,
            float u0,
            float v0,
            float u1,
            float v1) {
        Affine t = transform;
        batch.write(
                batch.quads++,
                (float) t.x(x0, y0),
                (float) t.y(x0, y0),
                (float) t.x(x1, y1),
                (float) t.y(x1, y1),
                (float) t.x(x2, y2),
                (float) t.y(x2, y2),
                (float) t.x(x3, y3),
                (float) t.y(x3, y3),
                u0,
                v0,
                u1,
                v1,
                rgb,
                slotAndAlpha);
    }
}
