package dev.pitelier.engine.sketch;

import dev.pitelier.engine.drawing.Painter;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.text.Fonts;
import dev.pitelier.engine.text.OutlineFont;
import dev.pitelier.engine.text.TextLayout;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.vm.numeric.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one node's script drew at one z_index in this frame. Its arrays are reused from frame to frame. */
final class Sketch implements Painter {
    /** What was drawn. The comment gives its numbers. */
    enum Shape {
        /** Left, top, width, height. */
        RECTANGLE,
        /** Two points and a width. */
        LINE,
        /** Centre and radius. */
        DISC,
        /** Centre, radius, two angles and a width. */
        ARC,
        /** Any number of points. */
        POLYGON,
        /** Top-left corner and size. */
        TEXT,
        /** Centre, rotation and scale. */
        SPRITE
    }

    private static final class Stroke {
        Shape shape = Shape.RECTANGLE;
        int color;
        int first;
        int count;

        @Nullable
        TextLayout text;

        @Nullable
        Picture picture;
    }

    final Node node;

    /** Whether it follows the node's z_index instead of {@link #z}. */
    final boolean atNodeZ;

    final int z;
    final Bounds bounds = Bounds.empty();

    /** The node's next sketch. */
    @Nullable
    Sketch sibling;

    int drawnInFrame;

    private final Fonts fonts;
    private final List<Stroke> strokes = new ArrayList<>();
    private final Affine outer = new Affine();
    private final Affine inner = new Affine();
    private double[] numbers = new double[16];
    private int strokeCount;
    private int numberCount;

    Sketch(Node node, boolean atNodeZ, int z, Fonts fonts) {
        this.node = node;
        this.atNodeZ = atNodeZ;
        this.z = z;
        this.fonts = fonts;
    }

    void clear() {
        strokeCount = 0;
        numberCount = 0;
        bounds.setEmpty();
    }

    /** Starts a stroke. Its numbers follow. */
    Sketch add(Shape shape, int color) {
        if (strokeCount == strokes.size()) {
            strokes.add(new Stroke());
        }
        Stroke stroke = strokes.get(strokeCount++);
        stroke.shape = shape;
        stroke.color = color;
        stroke.first = numberCount;
        stroke.count = 0;
        return this;
    }

    Sketch put(double first, double second) {
        if (numberCount == numbers.length) {
            numbers = Arrays.copyOf(numbers, numberCount * 2);
        }
        numbers[numberCount++] = first;
        numbers[numberCount++] = second;
        strokes.get(strokeCount - 1).count += 2;
        return this;
    }

    /** Widens the bounds to hold all within a distance of a point. */
    Sketch reach(double x, double y, double distance) {
        bounds.include(x - distance, y - distance);
        bounds.include(x + distance, y + distance);
        return this;
    }

    /** Gives the last stroke its text, reusing the layout that the same stroke had in the last frame. */
    TextLayout write(OutlineFont font, String text, double alignment) {
        Stroke stroke = strokes.get(strokeCount - 1);
        TextLayout layout = TextLayout.reusing(stroke.text, font, text, TextLayout.NO_WRAP, alignment, 1);
        stroke.text = layout;
        return layout;
    }

    void show(Picture picture) {
        strokes.get(strokeCount - 1).picture = picture;
    }

    @Override
    public boolean measure(Bounds out) {
        out.set(bounds.left, bounds.top, bounds.right, bounds.bottom);
        return strokeCount > 0;
    }

    @Override
    public int zIndex(int ofNode) {
        return atNodeZ ? ofNode : z;
    }

    @Override
    public void paint(Canvas canvas) {
        double[] n = numbers;
        for (int i = 0; i < strokeCount; i++) {
            Stroke stroke = strokes.get(i);
            int at = stroke.first;
            int color = stroke.color;
            switch (stroke.shape) {
                case RECTANGLE -> canvas.rectangle(n[at], n[at + 1], n[at + 2], n[at + 3], color);
                case LINE -> canvas.line(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], color);
                case DISC -> canvas.circle(n[at], n[at + 1], n[at + 2], color);
                case ARC -> canvas.arc(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], color);
                case POLYGON -> canvas.polygon(n, at, stroke.count / 2, color);
                case TEXT ->
                    fonts.draw(canvas, Objects.requireNonNull(stroke.text), n[at], n[at + 1], n[at + 2], color);
                case SPRITE -> paintSprite(canvas, Objects.requireNonNull(stroke.picture), at, color);
            }
        }
    }

    private void paintSprite(Canvas canvas, Picture picture, int at, int color) {
        double cos = PortableMath.cos(numbers[at + 2]) * numbers[at + 3];
        double sin = PortableMath.sin(numbers[at + 2]) * numbers[at + 3];
        outer.set(canvas.transform());
        inner.set(cos, sin, -sin, cos, numbers[at], numbers[at + 1]);
        canvas.transform().setProduct(outer, inner);
        canvas.picture(
                picture, -picture.width() / 2.0, -picture.height() / 2.0, picture.width(), picture.height(), color);
        canvas.transform().set(outer);
    }
}
