package dev.pitelier.engine.text;

/**
 * One character of a font, in font units with y upward.
 *
 * @param outline commands, each followed by the x, y pairs of its points: one pair for {@link #MOVE} and
 *     {@link #LINE}, two for {@link #QUADRATIC} and three for {@link #CUBIC}. Every contour is closed
 * @param kerning pairs of a following character and the change to the advance before it, sorted by character
 */
public record Glyph(int character, int advance, int[] outline, int[] kerning) {
    public static final int MOVE = 0;
    public static final int LINE = 1;
    public static final int QUADRATIC = 2;
    public static final int CUBIC = 3;

    /** How many points follow a command. */
    public static int pointsOf(int command) {
        return Math.max(1, command);
    }

    /** How far the pen moves when this character is followed by another. */
    int advanceBefore(int next) {
        int low = 0;
        int high = kerning.length / 2 - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = kerning[2 * middle];
            if (found == next) {
                return advance + kerning[2 * middle + 1];
            }
            if (found < next) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return advance;
    }
}
