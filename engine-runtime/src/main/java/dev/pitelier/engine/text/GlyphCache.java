package dev.pitelier.engine.text;

import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.graphics.Shelves;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Draws laid-out text from one texture of glyphs, each rasterised when first needed at the size that it has on screen.
 * When the texture fills, it starts again.
 */
public final class GlyphCache {
    private static final int SIDE = 2048;

    /** Larger glyphs are magnified from this many pixels to the em. */
    private static final int MAX_PIXELS = 500;

    /** Below this size, glyphs are placed to a third of a pixel, or their spacing looks uneven. */
    private static final int FINE_PIXELS = 40;

    private static final int PHASES = 3;

    /** The widest outline in pixels. Making one takes time that grows with its square. */
    private static final int MAX_OUTLINE = 32;

    private final int texture;
    private final GlyphRasterizer rasterizer = new GlyphRasterizer();
    private final IdentityHashMap<Glyph, Entry> entries = new IdentityHashMap<>();
    private final Affine placement = new Affine();
    private final Bounds visible = new Bounds();
    private @Nullable Shelves shelves;
    private int generation;

    /** One rasterisation of a glyph, and the next of the same glyph. */
    private record Entry(
            double pixels,
            double grown,
            int phase,
            int left,
            int top,
            Picture picture,
            @Nullable Entry next) {}

    /** Keeps its glyphs in the texture with this number. */
    public GlyphCache(int texture) {
        this.texture = texture;
    }

    /** See {@link Fonts#drawOutline}; an outline of zero draws the letters themselves. */
    public void draw(Canvas canvas, TextLayout layout, double x, double y, double size, double outline, int color) {
        Affine transform = canvas.transform();
        double wanted = size * transform.scale();
        if (!(wanted >= 1) || !canvas.visibleArea(visible)) {
            return;
        }
        if (generation != canvas.graphics().generation()) {
            generation = canvas.graphics().generation();
            shelves = null;
            entries.clear();
        }
        double pixels = quantize(wanted);
        double grown = Math.min(MAX_OUTLINE, quantize(outline * pixels / size));
        boolean onPixels =
                wanted <= MAX_PIXELS && transform.isUpright() && transform.a > 0 && transform.a == transform.d;
        int phases = pixels < FINE_PIXELS ? PHASES : 1;
        placement.set(transform);
        if (onPixels) {
            transform.set(1, 0, 0, 1, 0, 0);
        }
        for (int i = 0; i < layout.count; i++) {
            double penX = x + layout.xs[i] * size;
            double penY = y + layout.baselines[i] * size;
            if (penX < visible.left - 2 * size
                    || penX > visible.right + size
                    || penY < visible.top - size
                    || penY > visible.bottom + 2 * size) {
                continue;
            }
            if (onPixels) {
                double screenX = Math.floor(placement.x(penX, penY) * phases + 0.5);
                double whole = Math.floor(screenX / phases);
                Entry entry = entry(canvas, layout, i, pixels, grown, (int) (screenX - whole * phases));
                stamp(canvas, entry, whole, Math.floor(placement.y(penX, penY) + 0.5), 1, color);
            } else {
                stamp(canvas, entry(canvas, layout, i, pixels, grown, 0), penX, penY, size / pixels, color);
            }
        }
        transform.set(placement);
    }

    /** Steps of at most 3%, so that a smooth zoom does not rasterise every glyph on every frame. */
    private static double quantize(double pixels) {
        double step = 0.25;
        while (pixels > step * 64 && step < MAX_PIXELS) {
            step *= 2;
        }
        return Math.min(MAX_PIXELS, Math.floor(pixels / step + 0.5) * step);
    }

    private static void stamp(Canvas canvas, Entry entry, double x, double y, double scale, int color) {
        Picture picture = entry.picture();
        canvas.stamp(
                picture,
                x + entry.left() * scale,
                y + entry.top() * scale,
                picture.width() * scale,
                picture.height() * scale,
                color);
    }

    private Entry entry(Canvas canvas, TextLayout layout, int index, double pixels, double grown, int phase) {
        Glyph glyph = layout.glyphs[index];
        for (Entry entry = entries.get(glyph); entry != null; entry = entry.next()) {
            if (entry.pixels() == pixels && entry.grown() == grown && entry.phase() == phase) {
                return entry;
            }
        }
        var bitmap = rasterizer.rasterize(glyph, layout.font.unitsPerEm(), pixels, (double) phase / PHASES);
        bitmap = grown > 0 && Math.max(bitmap.width(), bitmap.height()) + 2 * MAX_OUTLINE <= SIDE
                ? bitmap.grown(grown)
                : bitmap;
        Graphics graphics = canvas.graphics();
        Picture picture = shelves == null ? null : shelves.place(bitmap.width(), bitmap.height());
        while (picture == null) {
            canvas.flush();
            graphics.createTexture(texture, SIDE, SIDE);
            entries.clear();
            shelves = new Shelves(texture, SIDE, 0);
            picture = shelves.place(bitmap.width(), bitmap.height());
        }
        graphics.writeCoverage(texture, picture.x(), picture.y(), bitmap.width(), bitmap.height(), bitmap.coverage());
        Entry entry = new Entry(pixels, grown, phase, bitmap.left(), bitmap.top(), picture, entries.get(glyph));
        entries.put(glyph, entry);
        return entry;
    }
}
