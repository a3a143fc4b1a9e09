package dev.pitelier.headless.raster;

import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Graphics;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Draws into memory. It runs no shaders. Textures are decoded when first drawn, so a run that never draws pays nothing. */
public final class SoftwareGraphics implements Graphics {
    private static final int OPAQUE = 0xFF000000;

    private final Map<Integer, LazyTexture> textures = new HashMap<>();
    private final Surface screen;
    private Surface target;

    private static final class LazyTexture {
        private final int width;
        private final int height;
        private final List<Consumer<Surface>> writes = new ArrayList<>();
        private @Nullable Surface surface;

        LazyTexture(int width, int height) {
            this.width = width;
            this.height = height;
        }

        Surface surface() {
            Surface ready = surface == null ? new Surface(width, height) : surface;
            surface = ready;
            writes.forEach(write -> write.accept(ready));
            writes.clear();
            return ready;
        }
    }

    public SoftwareGraphics(int width, int height) {
        screen = new Surface(width, height);
        target = screen;
    }

    @Override
    public int width() {
        return screen.width();
    }

    @Override
    public int height() {
        return screen.height();
    }

    /** A pixel of the last frame, as 0xRRGGBB. */
    public int pixel(int x, int y) {
        return screen.pixels()[y * width() + x] & ~OPAQUE;
    }

    /** The last frame as a PNG file. */
    public byte[] toPng() {
        BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width(), height(), screen.pixels(), 0, width());
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    @Override
    public void createTexture(int texture, int width, int height) {
        textures.put(texture, new LazyTexture(width, height));
    }

    @Override
    public void writeCoverage(int texture, int x, int y, int width, int height, byte[] coverage) {
        Surface surface = texture(texture).surface();
        for (int i = 0; i < width * height; i++) {
            surface.pixels()[(y + i / width) * surface.width() + x + i % width] = (coverage[i] & 0xFF) * 0x01010101;
        }
    }

    @Override
    public void writePixels(int texture, int x, int y, int partWidth, int partHeight, byte[] rgba) {
        Surface surface = texture(texture).surface();
        ByteBuffer channels = ByteBuffer.wrap(rgba);
        for (int i = 0; i < partWidth * partHeight; i++) {
            surface.pixels()[(y + i / partWidth) * surface.width() + x + i % partWidth] =
                    Integer.rotateRight(channels.getInt(), Byte.SIZE);
        }
    }

    @Override
    public void writePng(int texture, int x, int y, byte[] png) {
        texture(texture).writes.add(surface -> {
            Surface image = PngDecoder.decode(png);
            int width = Math.min(image.width(), surface.width() - x);
            for (int row = 0; row < Math.min(image.height(), surface.height() - y); row++) {
                System.arraycopy(
                        image.pixels(), row * image.width(), surface.pixels(), (y + row) * surface.width() + x, width);
            }
        });
    }

    @Override
    public void deleteTexture(int texture) {
        textures.remove(texture);
    }

    @Override
    public void begin(int background) {
        Arrays.fill(target.pixels(), OPAQUE | (background >>> 8));
    }

    @Override
    public void draw(Batch batch) {
        float[] vertices = batch.vertices();
        TriangleFiller filler = new TriangleFiller(target, vertices, batch.blend());
        int step = Batch.FLOATS_PER_VERTEX;
        for (int at = 0; at < batch.quads() * Batch.FLOATS_PER_QUAD; at += Batch.FLOATS_PER_QUAD) {
            int slotAndAlpha = (int) vertices[at + 5];
            int slot = slotAndAlpha >> 8;
            int tint = Surface.premultiply((slotAndAlpha << 24) | (int) vertices[at + 4]);
            Surface texture = slot == Batch.NO_TEXTURE
                    ? null
                    : texture(batch.texture(slot)).surface();
            boolean smooth = texture != null && batch.isSmooth(slot);
            filler.fill(at, at + step, at + 2 * step, texture, smooth, tint);
            filler.fill(at, at + 2 * step, at + 3 * step, texture, smooth, tint);
        }
    }

    @Override
    public void beginLights(int ambient) {
        target = new Surface(width(), height());
        begin(ambient);
    }

    @Override
    public void endLights() {
        int[] lights = target.pixels();
        int[] pixels = screen.pixels();
        Arrays.setAll(pixels, i -> Surface.multiply(pixels[i], lights[i]));
        target = screen;
    }

    @Override
    public void end() {}

    private LazyTexture texture(int number) {
        LazyTexture texture = textures.get(number);
        if (texture == null) {
            throw new IllegalStateException("Texture " + number + " does not exist. Call createTexture first.");
        }
        return texture;
    }
}
