package dev.pitelier.engine.streaming;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.tilemap.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * Spreads light from cell to cell, in three channels. No light gets as far as a chunk is wide, so a chunk's light
 * follows from itself and its eight neighbours alone, whatever the order in which they loaded or changed.
 */
final class LightFlood {
    /** A chunk's light has one cell more all round, so that it blends smoothly into its neighbours'. */
    static final int SIDE = Chunk.SIDE + 2;

    private static final int WINDOW = 3 * Chunk.SIDE;
    private static final int CELLS = WINDOW * WINDOW;

    /** The four straight neighbours, and then the four diagonal ones. */
    private static final int[] STEPS = {-1, 1, -WINDOW, WINDOW, -WINDOW - 1, -WINDOW + 1, WINDOW - 1, WINDOW + 1};

    /** What a step leaves of a channel. In the open, full light dies after 14 cells, and in the solid after 5. */
    private final int[] openStraight = fading(235, 8);

    private final int[] openDiagonal = fading(227, 11);
    private final int[] solidStraight = fading(170, 10);
    private final int[] solidDiagonal = fading(143, 14);

    private final int[] light = new int[CELLS];
    private final boolean[] opaque = new boolean[CELLS];

    /** For each cell, the least light that could get from it to the middle chunk. Most of the window needs no work. */
    private final int[] needed = new int[CELLS];

    /** A ring of the cells that have got brighter. None is on the window's rim, from where no light is enough. */
    private final int[] queue = new int[CELLS];

    private final boolean[] waiting = new boolean[CELLS];
    private int head;
    private int queued;

    LightFlood() {
        int[] bySteps = new int[Chunk.SIDE];
        for (int steps = 0, level = 1; steps < bySteps.length; steps++) {
            bySteps[steps] = level;
            while (level < openStraight.length && openStraight[level] < bySteps[steps]) {
                level++;
            }
        }
        for (int at = 0; at < CELLS; at++) {
            needed[at] = bySteps[Math.max(stepsOutside(at % WINDOW), stepsOutside(at / WINDOW))];
        }
    }

    /** The light on a loaded chunk and around it, as {@link #SIDE} rows of {@code 0xRRGGBB}; null if there is none. */
    int @Nullable [] of(WorldChunk chunk) {
        if (chunk.floodedVersion != chunk.lightVersion) {
            chunk.floodedVersion = chunk.lightVersion;
            gather(chunk);
            spread();
            chunk.light = cutOut(chunk.light);
        }
        return chunk.light;
    }

    /** The strongest channel on one of a chunk's cells, from 0 to 1. */
    double brightness(WorldChunk chunk, int column, int row) {
        int[] lit = of(chunk);
        int rgb = lit == null ? 0 : lit[((row & (Chunk.SIDE - 1)) + 1) * SIDE + (column & (Chunk.SIDE - 1)) + 1];
        return Math.max(rgb >> 16, Math.max((rgb >> 8) & 0xff, rgb & 0xff)) / 255.0;
    }

    private static int stepsOutside(int position) {
        return Math.max(0, Math.max(Chunk.SIDE - 1 - position, position - 2 * Chunk.SIDE));
    }

    private void gather(WorldChunk middle) {
        for (int i = 0; i < 9; i++) {
            WorldChunk chunk = middle.world.loadedAt(middle.column + i % 3 - 1, middle.row + i / 3 - 1);
            int corner = (i / 3 * WINDOW + i % 3) * Chunk.SIDE;
            for (int cell = 0; cell < ChunkData.CELLS; cell++) {
                int at = corner + (cell >> Chunk.SHIFT) * WINDOW + (cell & (Chunk.SIDE - 1));
                light[at] = chunk == null ? 0 : chunk.glow[cell];
                opaque[at] = chunk == null || chunk.opaque[cell];
                if (light[at] != 0) {
                    enqueue(at);
                }
            }
        }
    }

    private void spread() {
        while (queued > 0) {
            int at = queue[head];
            head = head + 1 == CELLS ? 0 : head + 1;
            queued--;
            waiting[at] = false;
            int here = light[at];
            int straight = fade(here, opaque[at] ? solidStraight : openStraight);
            int diagonal = fade(here, opaque[at] ? solidDiagonal : openDiagonal);
            for (int step = 0; step < STEPS.length; step++) {
                int next = at + STEPS[step];
                int there = light[next];
                if (there != here) {
                    int mixed = brighter(there, step < 4 ? straight : diagonal);
                    if (mixed != there) {
                        light[next] = mixed;
                        enqueue(next);
                    }
                }
            }
        }
    }

    private void enqueue(int at) {
        int rgb = light[at];
        int least = needed[at];
        if (!waiting[at] && ((rgb >> 16) >= least || ((rgb >> 8) & 0xff) >= least || (rgb & 0xff) >= least)) {
            waiting[at] = true;
            int tail = head + queued++;
            queue[tail < CELLS ? tail : tail - CELLS] = at;
        }
    }

    private int @Nullable [] cutOut(int @Nullable [] reused) {
        int[] lit = reused == null ? new int[SIDE * SIDE] : reused;
        int any = 0;
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                int rgb = light[(row + Chunk.SIDE - 1) * WINDOW + column + Chunk.SIDE - 1];
                lit[row * SIDE + column] = rgb;
                any |= rgb;
            }
        }
        return any == 0 ? null : lit;
    }

    private static int fade(int rgb, int[] left) {
        return (left[rgb >> 16] << 16) | (left[(rgb >> 8) & 0xff] << 8) | left[rgb & 0xff];
    }

    /** Channel by channel. Spelled out, since the WebAssembly build does not inline a call for each. */
    private static int brighter(int a, int b) {
        return ((a & 0xff0000) > (b & 0xff0000) ? a & 0xff0000 : b & 0xff0000)
                | ((a & 0xff00) > (b & 0xff00) ? a & 0xff00 : b & 0xff00)
                | ((a & 0xff) > (b & 0xff) ? a & 0xff : b & 0xff);
    }

    /** A step keeps so many 256ths, which holds the hue, and then loses a little more, which ends the tail. */
    private static int[] fading(int kept, int lost) {
        int[] left = new int[256];
        for (int level = 0; level < left.length; level++) {
            left[level] = Math.max(0, ((level * kept) >> 8) - lost);
        }
        return left;
    }
}
