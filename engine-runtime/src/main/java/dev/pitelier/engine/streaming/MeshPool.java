package dev.pitelier.engine.streaming;

import java.util.Arrays;

/** Hands out the numbers of a game's meshes. One that comes back keeps its buffer on the device for the next chunk. */
final class MeshPool {
    static final int NONE = -1;

    private int[] free = new int[16];
    private int freeCount;
    private int made;

    int take() {
        return freeCount > 0 ? free[--freeCount] : made++;
    }

    void give(int mesh) {
        if (mesh != NONE) {
            free = freeCount < free.length ? free : Arrays.copyOf(free, 2 * freeCount);
            free[freeCount++] = mesh;
        }
    }
}
