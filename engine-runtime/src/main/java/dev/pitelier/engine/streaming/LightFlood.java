package dev.pitelier.engine.streaming;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.tilemap.Chunk;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spreads light from cell to cell, in three channels. No light gets as far as a chunk is wide, so a chunk's light
 * follows from itself and its eight neighbours alone, whatever the order in which they loaded or changed.
 */
final class LightFlood {
    /** A chunk's light has one cell more all round, so that it blends smoothly into its neighbours'. */
    static final int SIDE = Chunk.SIDE + 2;

    private static final int LEVELS = 256;
    private static final int WINDOW = 3 * Chunk.SIDE;
    private static final int CELLS = WINDOW * WINDOW;

    /**
     * While it spreads, a colour has ten bits for each channel. With the ninth of each set, one subtraction compares all
     * three channels: a guard survives where its channel is at least the other's.
     */
    private static final int GUARDS = (0x100 << 20) | (0x100 << 10) | 0x100;

    /** The four straight neighbours, and then the four diagonal ones. */
    private final int[] steps = {-1, 1, -WINDOW, WINDOW, -WINDOW - 1, -WINDOW + 1, WINDOW - 1, WINDOW + 1};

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
    private final int[] queue = new int[CELLS + 1];

    private final boolean[] waiting = new boolean[CELLS];

    /** What a chunk that has not loaded counts as. */
    private final int[] noGlow = new int[ChunkData.CELLS];

    private final boolean[] allSolid = new boolean[ChunkData.CELLS];
    private int queued;

    LightFlood() {
        Arrays.fill(allSolid, true);
        int[][] least = new int[Chunk.SIDE][Chunk.SIDE];
        for (int far = 0; far < Chunk.SIDE; far++) {
            for (int near = 0; near <= far; near++) {
                int level = far == 0 ? 1 : LEVELS;
                if (near > 0) {
                    level = before(least[far - 1][near - 1], openDiagonal);
                }
                if (near < far) {
                    level = Math.min(level, before(least[far - 1][near], openStraight));
                }
                least[far][near] = level;
            }
        }
        for (int at = 0; at < CELLS; at++) {
            int across = stepsOutside(at % WINDOW);
            int down = stepsOutside(at / WINDOW);
            int level = least[Math.max(across, down)][Math.min(across, down)];
            needed[at] = (level << 20) | (level << 10) | level;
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

    /** The least level that a step leaves so much of, or {@link #LEVELS} if none is enough. */
    private static int before(int wanted, int[] left) {
        int level = wanted;
        while (level < LEVELS && left[level] < wanted) {
            level++;
        }
        return level;
    }

    private void gather(WorldChunk middle) {
        queued = 0;
        for (int i = 0; i < 9; i++) {
            WorldChunk chunk = middle.world.loadedAt(middle.column + i % 3 - 1, middle.row + i / 3 - 1);
            int corner = (i / 3 * WINDOW + i % 3) * Chunk.SIDE;
            gather(corner, chunk == null ? noGlow : chunk.glow, chunk == null ? allSolid : chunk.opaque);
        }
    }

    private void gather(int corner, int[] glow, boolean[] solid) {
        int[] lit = light;
        boolean[] dims = opaque;
        for (int cell = 0; cell < ChunkData.CELLS; cell++) {
            int at = corner + (cell >> Chunk.SHIFT) * WINDOW + (cell & (Chunk.SIDE - 1));
            int rgb = glow[cell];
            int wide = ((rgb & 0xff0000) << 4) | ((rgb & 0xff00) << 2) | (rgb & 0xff);
            lit[at] = wide;
            dims[at] = solid[cell];
            if (wide != 0 && (((wide | GUARDS) - needed[at]) & GUARDS) != 0) {
                waiting[at] = true;
                queue[queued++] = at;
            }
        }
    }

    /** All in one method and in locals, since the WebAssembly build inlines little and checks each field for null. */
    private void spread() {
        int[] lit = light;
        int[] ring = queue;
        int[] least = needed;
        int[] offsets = steps;
        boolean[] waits = waiting;
        int tail = queued;
        for (int head = 0; head != tail; head = head == CELLS ? 0 : head + 1) {
            int at = ring[head];
            waits[at] = false;
            int straight = fade(lit[at], opaque[at] ? solidStraight : openStraight);
            int diagonal = fade(lit[at], opaque[at] ? solidDiagonal : openDiagonal);
            for (int step = 0; step < 8; step++) {
                int next = at + offsets[step];
                int there = lit[next];
                int offered = step < 4 ? straight : diagonal;
                int kept = ((there | GUARDS) - offered) & GUARDS;
                if (kept != GUARDS) {
                    int mask = kept - (kept >> 8);
                    int mixed = (there & mask) | (offered & ~mask);
                    lit[next] = mixed;
                    if (!waits[next] && (((mixed | GUARDS) - least[next]) & GUARDS) != 0) {
                        waits[next] = true;
                        ring[tail] = next;
                        tail = tail == CELLS ? 0 : tail + 1;
                    }
                }
            }
        }
    }

    private int @Nullable [] cutOut(int @Nullable [] reused) {
        int[] lit = reused == null ? new int[SIDE * SIDE] : reused;
        int any = 0;
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                int wide = light[(row + Chunk.SIDE - 1) * WINDOW + column + Chunk.SIDE - 1];
                lit[row * SIDE + column] = ((wide >> 4) & 0xff0000) | ((wide >> 2) & 0xff00) | (wide & 0xff);
                any |= wide;
            }
        }
        return any == 0 ? null : lit;
    }

    private static int fade(int wide, int[] left) {
        return (left[wide >> 20] << 20) | (left[(wide >> 10) & 0xff] << 10) | left[wide & 0xff];
    }

    /** A step keeps so many 256ths, which holds the hue, and then loses a little more, which ends the tail. */
    private static int[] fading(int kept, int lost) {
        int[] left = new int[LEVELS];
        for (int level = 0; level < left.length; level++) {
            left[level] = Math.max(0, ((level * kept) >> 8) - lost);
        }
        return left;
    }
}
