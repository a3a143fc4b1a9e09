package dev.pitelier.engine.graphics;

/**
 * Quads that one draw call can draw: they share a blend mode, a shader and a few textures.
 *
 * <p>A quad is four vertices, drawn as the triangles 0-1-2 and 0-2-3. A vertex is six floats: x and y in device
 * pixels, u and v from 0 to 1, the tint as the whole number 0xRRGGBB, and {@code slot * 256 + alpha}. A float holds
 * 24 bits exactly, so colours need no bit tricks, which JavaScript would spoil.
 */
public final class Batch {
    /** WebGL2 and OpenGL 3.3 both promise this many texture units. */
    public static final int TEXTURE_SLOTS = 16;

    /** The slot of a quad that is plain colour. */
    public static final int NO_TEXTURE = TEXTURE_SLOTS;

    /** The most quads whose vertices a 16-bit index can name. WebGL2 reserves the last index. */
    public static final int MAX_QUADS = 16_383;

    public static final int FLOATS_PER_VERTEX = 6;
    public static final int FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;

    /** The shader number that means the built-in one. */
    public static final int PLAIN_SHADER = 0;

    final float[] vertices = new float[MAX_QUADS * FLOATS_PER_QUAD];
    final int[] textures = new int[TEXTURE_SLOTS];
    final boolean[] smooth = new boolean[TEXTURE_SLOTS];
    int quads;
    int slots;
    BlendMode blend = BlendMode.MIX;
    int shader = PLAIN_SHADER;

    Batch() {}

    /** The reused array, of which the first {@link #quads} quads count. */
    public float[] vertices() {
        return vertices;
    }

    public int quads() {
        return quads;
    }

    /** How many texture slots are in use. */
    public int slots() {
        return slots;
    }

    /** The number of the texture in a slot. */
    public int texture(int slot) {
        return textures[slot];
    }

    /** Whether a slot's texture is sampled bilinearly instead of by nearest texel. */
    public boolean isSmooth(int slot) {
        return smooth[slot];
    }

    public BlendMode blend() {
        return blend;
    }

    public int shader() {
        return shader;
    }
}
