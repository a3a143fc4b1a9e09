package dev.pitelier.engine.graphics;

/** An image's place on a texture. Small images share a texture, so that they share a draw call. */
public record Picture(int texture, int textureWidth, int textureHeight, int x, int y, int width, int height) {
    /** A rectangle of this picture, in its own pixels. */
    public Picture part(int partX, int partY, int partWidth, int partHeight) {
        return new Picture(texture, textureWidth, textureHeight, x + partX, y + partY, partWidth, partHeight);
    }
}
