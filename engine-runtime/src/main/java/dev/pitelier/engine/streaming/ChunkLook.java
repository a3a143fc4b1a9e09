package dev.pitelier.engine.streaming;

import dev.pitelier.engine.graphics.Picture;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the device holds of a chunk that is on screen or nearly. */
final class ChunkLook {
    /** The version of what has never been built. */
    static final int STALE = -1;

    /** For each layer: its mesh, how many quads that has, and whether some tiles are not in it. */
    final int[] meshes;

    final int[] quads;
    final boolean[] hasLiveTiles;

    /** The versions of the chunk that were last built, and of the cells in the meshes. */
    int builtCells = STALE;

    int builtLight = STALE;
    int shownCells = STALE;

    /** Null while it is dark. */
    @Nullable
    Picture light;

    ChunkLook(int layers) {
        meshes = new int[layers];
        quads = new int[layers];
        hasLiveTiles = new boolean[layers];
        Arrays.fill(meshes, MeshPool.NONE);
    }

    void release(MeshPool pool) {
        for (int mesh : meshes) {
            pool.give(mesh);
        }
    }
}
