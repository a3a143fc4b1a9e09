package dev.pitelier.engine.streaming;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.graphics.Batch;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.Tile;
import dev.pitelier.engine.tilemap.TileSet;
import org.jspecify.annotations.Nullable;

/** One chunk's vertices and light, from when they are built until they are uploaded. It is then used again. */
final class Build {
    private static final int CHANNELS = 4;

    final float[][] vertices;
    final int[] quads;
    final boolean[] hasLiveTiles;
    final byte[] pixels = new byte[LightFlood.SIDE * LightFlood.SIDE * CHANNELS];

    @Nullable
    WorldChunk chunk;

    @Nullable
    ChunkLook look;

    /** The version of the cells that it holds, or {@link ChunkLook#STALE} for none. */
    int cellsVersion;

    boolean hasLight;
    boolean isDark;

    /** The texture that its vertices refer to, or -1 until one does. All frames of an atlas share one. */
    int texture = -1;

    Build(int layers) {
        vertices = new float[layers][ChunkData.CELLS * Batch.FLOATS_PER_QUAD];
        quads = new int[layers];
        hasLiveTiles = new boolean[layers];
    }

    /** A mesh holds the tiles that always look the same. The others are drawn in each frame. */
    static @Nullable Picture stillPicture(Tile tile) {
        return tile.pictures.length == 1 ? tile.pictures[0] : null;
    }

    /** Positions count from the chunk's corner, so floats hold them exactly however far out it is. */
    void addCells(WorldChunk from, TileSet tiles, double inset) {
        for (int layer = 0; layer < quads.length; layer++) {
            int[] cells = from.layers.get(layer).cells;
            quads[layer] = 0;
            hasLiveTiles[layer] = false;
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] == 0) {
                    continue;
                }
                Tile tile = tiles.get(Chunk.tileOf(cells[i]));
                Picture picture = stillPicture(tile);
                if (picture == null) {
                    hasLiveTiles[layer] = true;
                } else {
                    double left = (i & (Chunk.SIDE - 1)) * tiles.cellWidth;
                    double bottom = ((i >> Chunk.SHIFT) + 1) * tiles.cellHeight;
                    addQuad(layer, tile, picture, Chunk.flipsOf(cells[i]), left, bottom, inset);
                }
            }
        }
    }

    void addLight(int @Nullable [] light) {
        isDark = light == null;
        for (int i = 0; light != null && i < light.length; i++) {
            pixels[i * CHANNELS] = (byte) (light[i] >> 16);
            pixels[i * CHANNELS + 1] = (byte) (light[i] >> 8);
            pixels[i * CHANNELS + 2] = (byte) light[i];
            pixels[i * CHANNELS + 3] = (byte) 0xff;
        }
    }

    private void addQuad(int layer, Tile tile, Picture picture, int flips, double left, double bottom, double inset) {
        boolean swapped = (flips & TileCells.FLIP_DIAGONAL) != 0;
        double right = left + (swapped ? tile.height : tile.width);
        double top = bottom - (swapped ? tile.width : tile.height);
        boolean across = (flips & TileCells.FLIP_HORIZONTAL) != 0;
        boolean down = (flips & TileCells.FLIP_VERTICAL) != 0;
        float u0 = (float) ((picture.x() + inset) / picture.textureWidth());
        float v0 = (float) ((picture.y() + inset) / picture.textureHeight());
        float u1 = (float) ((picture.x() + picture.width() - inset) / picture.textureWidth());
        float v1 = (float) ((picture.y() + picture.height() - inset) / picture.textureHeight());
        texture = picture.texture();

        float[] out = vertices[layer];
        int i = quads[layer]++ * Batch.FLOATS_PER_QUAD;
        out[i] = out[i + 18] = (float) (across ? right : left);
        out[i + 6] = out[i + 12] = (float) (across ? left : right);
        out[i + 1] = out[i + 7] = (float) (down ? bottom : top);
        out[i + 13] = out[i + 19] = (float) (down ? top : bottom);
        out[i + 2] = out[i + (swapped ? 8 : 20)] = u0;
        out[i + 14] = out[i + (swapped ? 20 : 8)] = u1;
        out[i + 3] = out[i + (swapped ? 21 : 9)] = v0;
        out[i + 15] = out[i + (swapped ? 9 : 21)] = v1;
    }
}
