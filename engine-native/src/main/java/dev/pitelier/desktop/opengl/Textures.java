package dev.pitelier.desktop.opengl;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** The device's textures, by the engine's numbers. They hold premultiplied colour. */
final class Textures {
    private static final int CHANNELS = 4;

    private record Texture(int handle, int width, int height) {}

    private final Map<Integer, Texture> byNumber = new HashMap<>();

    int handleOf(int number) {
        Texture texture = byNumber.get(number);
        return texture == null ? 0 : texture.handle;
    }

    void create(int number, int width, int height) {
        delete(number);
        Texture texture = new Texture(GL33C.glGenTextures(), width, height);
        byNumber.put(number, texture);
        ByteBuffer clear = MemoryUtil.memCalloc(width * height * CHANNELS);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, texture.handle);
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D, 0, GL33C.GL_RGBA8, width, height, 0, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, clear);
        MemoryUtil.memFree(clear);
    }

    /** The texture's handle, after making it anew if it has another size. */
    int sized(int number, int width, int height) {
        Texture texture = byNumber.get(number);
        if (texture == null || texture.width != width || texture.height != height) {
            create(number, width, height);
        }
        return handleOf(number);
    }

    void delete(int number) {
        GL33C.glDeleteTextures(handleOf(number));
        byNumber.remove(number);
    }

    void writeCoverage(int number, int x, int y, int width, int height, byte[] coverage) {
        ByteBuffer pixels = MemoryUtil.memAlloc(width * height * CHANNELS);
        for (int i = 0; i < width * height; i++) {
            pixels.putInt(i * CHANNELS, (coverage[i] & 0xff) * 0x01010101);
        }
        write(number, x, y, width, height, pixels);
        MemoryUtil.memFree(pixels);
    }

    void writePixels(int number, int x, int y, int width, int height, byte[] rgba) {
        ByteBuffer pixels = MemoryUtil.memAlloc(rgba.length).put(0, rgba);
        write(number, x, y, width, height, pixels);
        MemoryUtil.memFree(pixels);
    }

    /** A picture that does not decode stays transparent, as in a browser. Packing has checked it already. */
    void writePng(int number, int x, int y, byte[] png) {
        int[] width = new int[1];
        int[] height = new int[1];
        ByteBuffer file = MemoryUtil.memAlloc(png.length).put(0, png);
        ByteBuffer pixels = STBImage.stbi_load_from_memory(file, width, height, new int[1], CHANNELS);
        MemoryUtil.memFree(file);
        if (pixels != null) {
            premultiply(pixels);
            write(number, x, y, width[0], height[0], pixels);
            STBImage.stbi_image_free(pixels);
        }
    }

    private void write(int number, int x, int y, int width, int height, ByteBuffer pixels) {
        GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, handleOf(number));
        GL33C.glTexSubImage2D(
                GL33C.GL_TEXTURE_2D, 0, x, y, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, pixels);
    }

    private static void premultiply(ByteBuffer pixels) {
        for (int pixel = 0; pixel < pixels.limit(); pixel += CHANNELS) {
            int alpha = pixels.get(pixel + 3) & 0xff;
            for (int at = pixel; alpha != 0xff && at < pixel + 3; at++) {
                pixels.put(at, (byte) (((pixels.get(at) & 0xff) * alpha + 127) / 255));
            }
        }
    }
}
