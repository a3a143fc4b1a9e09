package dev.pitelier.engine.graphics;

/**
 * What a platform supplies so that the engine can draw. The engine chooses texture and shader numbers, and calls
 * {@link #begin}, any number of {@link #draw}s and {@link #end} once for each drawn frame.
 *
 * <p>Positions are device pixels from the top-left corner. Colours are sRGB and are blended as they are, with
 * premultiplied alpha.
 */
public interface Graphics {
    /** The width of the drawing surface in device pixels. */
    int width();

    /** The height of the drawing surface in device pixels. */
    int height();

    /** A number that changes whenever the device has lost its textures and shaders, so that they are made again. */
    default int generation() {
        return 0;
    }

    /** Makes a transparent texture, replacing any with that number. */
    void createTexture(int texture, int width, int height);

    /** Makes part of a texture white, with one byte of opacity for each pixel, row by row. */
    void writeCoverage(int texture, int x, int y, int width, int height, byte[] coverage);

    /** Replaces part of a texture with four bytes for each pixel, row by row: premultiplied red, green, blue and alpha. */
    void writePixels(int texture, int x, int y, int width, int height, byte[] rgba);

    /** Decodes a PNG file into a texture, with its top-left corner at (x, y). It may show some frames later. */
    void writePng(int texture, int x, int y, byte[] png);

    /** Frees a texture. */
    void deleteTexture(int texture);

    /** Whether it runs games' own shaders. If not, it is asked neither to compile one nor to copy the screen. */
    default boolean runsShaders() {
        return false;
    }

    /**
     * Compiles a fragment shader for {@link Glsl#VERTEX}, replacing any with that number.
     *
     * @return the compiler's log when the shader is wrong, and otherwise an empty string
     */
    default String compileShader(int shader, String source) {
        return "";
    }

    /** Sets a uniform of up to four floats for the batches that follow. */
    default void setUniform(int shader, String name, double x, double y, double z, double w) {}

    /** Starts a frame by filling the surface with a colour, given as 0xRRGGBBAA. */
    void begin(int background);

    /** The batch that the engine will fill. A platform may give one that writes where its device reads. */
    default Batch newBatch() {
        return new Batch();
    }

    /** Draws a batch. The engine reuses it as soon as this returns. */
    void draw(Batch batch);

    /** Whether quads can stay on the device from frame to frame. If not, it is never given a mesh. */
    default boolean keepsMeshes() {
        return false;
    }

    /** Fills the buffer with that number, making it if it is new. The layout is a batch's, but only x, y, u and v count. */
    default void writeMesh(int mesh, float[] vertices, int quads) {}

    /** Draws a mesh with {@link Glsl#MESH_VERTEX}, through a transform to device pixels and with a tint. */
    default void drawMesh(int mesh, int quads, int texture, boolean smooth, BlendMode blend, Affine place, int tint) {}

    /** Starts a light map, filled with the ambient colour. Batches go there until {@link #endLights}. */
    void beginLights(int ambient);

    /** Multiplies what was drawn before {@link #beginLights} by the light map. */
    void endLights();

    /** Copies what is drawn so far into a texture of the surface's size, bottom row first. */
    default void copyScreen(int texture) {}

    /** Ends the frame. */
    void end();
}
