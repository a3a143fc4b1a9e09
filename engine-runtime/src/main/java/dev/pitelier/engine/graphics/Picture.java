package dev.pitelier.engine.graphics;

/** An image's place on a texture. Small images share a texture, so that they share a draw call. */
public record Picture(int texture, int textureWidth, int textureHeight, int x, int y, int width, int height) {}
