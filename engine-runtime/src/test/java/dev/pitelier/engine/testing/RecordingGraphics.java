package dev.pitelier.engine.testing;

import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ImageData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps the quads of the last frame, without allocating, so that a test can ask what was drawn where. */
public final class RecordingGraphics implements Graphics {
    public static final String SQUARE = "res://square.png";

    /** The upright box around a quad in device pixels, and its tint. */
    public record Quad(double left, double top, double right, double bottom, int rgb, int alpha) {
        public double centerX() {
            return (left + right) / 2;
        }

        public double centerY() {
            return (top + bottom) / 2;
        }
    }

    public int width = 1280;
    public int height = 720;
    public int generation;
    public int drawCalls;
    public int uploads;
    public int background;

    private float[] vertices = new float[0];
    private int used;

    /** Attaches new graphics to a game, and gives the game a 16 by 16 image at {@link #SQUARE}. */
    public static RecordingGraphics of(TestGame game) {
        RecordingGraphics graphics = new RecordingGraphics();
        game.with(builder -> builder.resource(Graphics.class, graphics).interpolationOff())
                .assets(pack -> pack.image(SQUARE, image(16, 16)));
        return graphics;
    }

    public static ImageData image(int width, int height) {
        return new ImageData(width, height, Bytes.of(new byte[] {1}));
    }

    public List<Quad> quads() {
        List<Quad> quads = new ArrayList<>();
        for (int at = 0; at < used; at += Batch.FLOATS_PER_QUAD) {
            Bounds box = Bounds.empty();
            for (int corner = at; corner < at + Batch.FLOATS_PER_QUAD; corner += Batch.FLOATS_PER_VERTEX) {
                box.include(vertices[corner], vertices[corner + 1]);
            }
            quads.add(new Quad(
                    box.left, box.top, box.right, box.bottom, (int) vertices[at + 4], (int) vertices[at + 5] & 0xff));
        }
        return quads;
    }

    /** Each quad's tint as 0xRRGGBB, back to front. */
    public List<Integer> tints() {
        return quads().stream().map(Quad::rgb).toList();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int generation() {
        return generation;
    }

    @Override
    public void createTexture(int texture, int textureWidth, int textureHeight) {}

    @Override
    public void writeCoverage(int texture, int x, int y, int partWidth, int partHeight, byte[] coverage) {
        uploads++;
    }

    @Override
    public void writePixels(int texture, int x, int y, int partWidth, int partHeight, byte[] rgba) {
        uploads++;
    }

    @Override
    public void writePng(int texture, int x, int y, byte[] png) {
        uploads++;
    }

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void begin(int color) {
        background = color;
        drawCalls = 0;
        used = 0;
    }

    @Override
    public void draw(Batch batch) {
        int floats = batch.quads() * Batch.FLOATS_PER_QUAD;
        if (vertices.length < used + floats) {
            vertices = Arrays.copyOf(vertices, 2 * (used + floats));
        }
        System.arraycopy(batch.vertices(), 0, vertices, used, floats);
        used += floats;
        drawCalls++;
    }

    @Override
    public void beginLights(int ambient) {}

    @Override
    public void endLights() {}

    @Override
    public void end() {}
}
