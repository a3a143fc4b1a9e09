package dev.pitelier.engine.app;

import java.util.Arrays;

/** Hands out entity numbers and reuses them, so that stores stay as small as the most that ever lived at once. */
final class Entities {
    private int[] free = new int[16];
    private int freeCount;
    private int next;

    int create() {
        return freeCount > 0 ? free[--freeCount] : next++;
    }

    void release(int entity) {
        if (freeCount == free.length) {
            free = Arrays.copyOf(free, freeCount * 2);
        }
        free[freeCount++] = entity;
    }
}
