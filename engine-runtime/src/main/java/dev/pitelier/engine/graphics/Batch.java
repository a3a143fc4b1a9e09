package dev.pitelier.engine.graphics;

/**
 * Quads that one draw call can draw: they share a blend mode, a shader and a few textures.
 *
 * <p>A quad is four vertices, drawn as the triangles 0-1-2 and 0-2-3. A vertex is six floats: x and y in device
 * pixels, u and v from 0 to 1, the tint as the whole number 0xRRGGBB, and {@code slot * 256 + alpha}. A float holds
 * 24 bits exactly, so colours need no bit tricks, which JavaScript would spoil.
 */
public class Batch {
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

    private final float[] vertices;
    final int[] textures = new int[TEXTURE_SLOTS];
    final boolean[] smooth = new boolean[TEXTURE_SLOTS];
    int quads;
    int slots;
    BlendMode blend = BlendMode.MIX;
    int shader = PLAIN_SHADER;

    public Batch() {
        this(MAX_QUADS);
    }

    /** For a batch that overrides {@link #write}, and so needs no room here. */
    protected Batch(int room) {
        vertices = new float[room * FLOATS_PER_QUAD];
    }

    /** Stores a quad whose first corner shows (u0, v0), its second (u1, v0) and its third (u1, v1). */
    protected void write(
            int quad,
            float x0,
            float y0,
            float x1,
            float y1,
            float x2,
            float y2,
            float x3,
            float y3,
            float u0,
            float v0,
            float u1,
            float v1,
            float rgb,
            float slotAndAlpha) {
        float[] out = vertices;
        int i = quad * FLOATS_PER_QUAD;
        out[i] = x0;
        out[i + 1] = y0;
        out[i + 2] = out[i + 20] = u0;
        out[i + 3] = out[i + 9] = v0;
        out[i + 4] = out[i + 10] = out[i + 16] = out[i + 22] = rgb;
        out[i + 5] = out[i + 11] = out[i + 17] = out[i + 23] = slotAndAlpha;
        out[i + 6] = x1;
        out[i + 7] = y1;
        out[i + 8] = out[i + 14] = u1;
        out[i + 12] = x2;
        out[i + 13] = y2;
        out[i + 15] = out[i + 21] = v1;
        out[i + 18] = x3;
        out[i + 19] = y3;
    }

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
