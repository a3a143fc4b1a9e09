package dev.pitelier.engine.noise;

/**
 * Noise in two dimensions. Saved worlds meet freshly generated chunks at their edges, so these numbers must never
 * change. They use only exactly rounded arithmetic.
 */
final class Noise {
    /** The lattice repeats after this many points, so that any finite coordinate has an int for its cell. */
    private static final int PERIOD = 1 << 30;

    /** (sqrt(3) - 1) / 2 and (3 - sqrt(3)) / 6, between a grid of squares and one of triangles. */
    private static final double SKEW = 0.3660254037844386;

    private static final double UNSKEW = 0.21132486540518713;

    /** Stretches the sum of three corners to just under 1 at its largest. */
    private static final double SIMPLEX_GAIN = 99;

    /** Moves each octave off the lattice, where it is zero for every seed. */
    private static final double OCTAVE_SHIFT = 0.3183098861837907;

    /** Twelve unit vectors, 30 degrees apart and none along an axis: x is entry i, and y entry i + 3. */
    private static final double[] DIRECTIONS = {
        0.9659258262890683,
        0.7071067811865476,
        0.25881904510252074,
        -0.25881904510252074,
        -0.7071067811865476,
        -0.9659258262890683,
        -0.9659258262890683,
        -0.7071067811865476,
        -0.25881904510252074,
        0.25881904510252074,
        0.7071067811865476,
        0.9659258262890683,
        0.9659258262890683,
        0.7071067811865476,
        0.25881904510252074
    };

    private static final int DIRECTION_COUNT = 12;

    private Noise() {}

    /** From -1 to 1: simplex noise, plus octaves that are each twice as fine and half as strong as the last. */
    static double smooth(double x, double y, int seed, int octaves) {
        double sum = 0;
        double weights = 0;
        double frequency = 1;
        for (int octave = 0; octave < octaves; octave++) {
            double shift = (octave + 1) * OCTAVE_SHIFT;
            sum += simplex(x * frequency + shift, y * frequency - shift, hash(octave, 0, seed)) / frequency;
            weights += 1 / frequency;
            frequency *= 2;
        }
        return sum / weights;
    }

    /** From 0 up to 1: one unrelated number for each unit square. */
    static double white(double x, double y, int seed) {
        return fraction(hash(wrap(Math.floor(x)), wrap(Math.floor(y)), seed));
    }

    /** From 0 to 1: the distance to the nearest of a scatter of points, one in each unit square. */
    static double cells(double x, double y, int seed) {
        double left = Math.floor(x);
        double top = Math.floor(y);
        double nearest = 1;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int bits = hash(wrap(left + across), wrap(top + down), seed);
                double dx = across + fraction(bits) - (x - left);
                double dy = down + fraction(mix(bits)) - (y - top);
                nearest = Math.min(nearest, dx * dx + dy * dy);
            }
        }
        return Math.sqrt(nearest);
    }

    private static double simplex(double x, double y, int seed) {
        double skew = (x + y) * SKEW;
        double column = Math.floor(x + skew);
        double row = Math.floor(y + skew);
        // From the remainders, which stay within the triangle however large the coordinates are.
        double alongX = x + skew - column;
        double alongY = y + skew - row;
        double unskew = (alongX + alongY) * UNSKEW;
        double dx = alongX - unskew;
        double dy = alongY - unskew;
        int i = wrap(column);
        int j = wrap(row);
        int right = dx > dy ? 1 : 0;
        int down = 1 - right;
        return SIMPLEX_GAIN
                * (corner(i, j, seed, dx, dy)
                        + corner(i + right, j + down, seed, dx - right + UNSKEW, dy - down + UNSKEW)
                        + corner(i + 1, j + 1, seed, dx - 1 + 2 * UNSKEW, dy - 1 + 2 * UNSKEW));
    }

    private static double corner(int i, int j, int seed, double dx, double dy) {
        double near = 0.5 - dx * dx - dy * dy;
        if (near <= 0) {
            return 0;
        }
        int direction = (hash(i & (PERIOD - 1), j & (PERIOD - 1), seed) >>> 8) % DIRECTION_COUNT;
        return near * near * near * near * (DIRECTIONS[direction] * dx + DIRECTIONS[direction + 3] * dy);
    }

    private static int wrap(double whole) {
        return (int) (whole - Math.floor(whole / PERIOD) * PERIOD);
    }

    private static int hash(int x, int y, int seed) {
        return mix(mix(mix(seed + 0x9E3779B9) + x) + y);
    }

    /** Each bit of the result depends on every bit of the input. */
    private static int mix(int input) {
        int bits = (input ^ (input >>> 16)) * 0x85EBCA6B;
        bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
        return bits ^ (bits >>> 16);
    }

    private static double fraction(int bits) {
        return (bits >>> 8) / (double) (1 << 24);
    }
}
