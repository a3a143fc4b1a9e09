package dev.pitelier.engine.graphics;

/** Arithmetic on colours packed as 0xRRGGBBAA. */
public final class Colors {
    private Colors() {}

    /** Tints one colour by another. */
    public static int multiply(int first, int second) {
        if (second == Canvas.WHITE || first == Canvas.WHITE) {
            return first & second;
        }
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= ((((first >>> shift) & 0xFF) * ((second >>> shift) & 0xFF) + 127) / 255) << shift;
        }
        return result;
    }

    /** The colour that lies a fraction, from 0 to 1, of the way from one to another. */
    public static int mix(int from, int to, double fraction) {
        int weight = (int) (fraction * 256);
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= (((from >>> shift) & 0xFF) * (256 - weight) + ((to >>> shift) & 0xFF) * weight) >> 8 << shift;
        }
        return result;
    }
}
