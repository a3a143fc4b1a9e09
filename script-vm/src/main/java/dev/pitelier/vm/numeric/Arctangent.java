package dev.pitelier.vm.numeric;

/**
 * The angle of a point. The slope, brought into [0, 1] by symmetry, is measured from the nearest 64th, whose angle is
 * in a table. What remains is small enough for five terms of Gregory's series.
 */
final class Arctangent {
    private static final int STEPS = 64;
    private static final Wide[] ANGLES = new Wide[STEPS + 1];

    static {
        ANGLES[0] = Wide.ZERO;
        for (int k = 1; k <= STEPS; k++) {
            ANGLES[k] = ANGLES[k - 1].plus(
                    Wide.of(STEPS).over(STEPS * STEPS + k * (k - 1)).oddSeries(-1));
        }
    }

    private Arctangent() {}

    /**
     * The angle in [0, pi] of (x, y), or of (-x, y) when {@code left}. Neither is negative, and the larger is far from
     * both overflow and underflow.
     */
    static double angle(double y, double yLow, double x, double xLow, boolean left) {
        if (y > x) {
            double slope = x / y;
            return offset(0.5, left ? 1 : -1, slope, Wide.quotientError(x, xLow, y, yLow, slope));
        }
        double slope = y / x;
        return offset(left ? 1 : 0, left ? -1 : 1, slope, Wide.quotientError(y, yLow, x, xLow, slope));
    }

    /** halfTurns * pi + sign * atan(slope). */
    private static double offset(double halfTurns, double sign, double slope, double slopeLow) {
        int k = (int) (slope * STEPS + 0.5);
        double nearest = (double) k / STEPS;
        double cross = nearest * slope;
        double bottom = 1 + cross;
        double bottomLow =
                Wide.sumError(1, cross, bottom) + Wide.productError(nearest, slope, cross) + nearest * slopeLow;
        double top = slope - nearest;
        double rest = top / bottom;
        double restLow = Wide.quotientError(top, slopeLow, bottom, bottomLow, rest);
        double z = rest * rest;
        double series = (((z / 9 - 1.0 / 7) * z + 1.0 / 5) * z - 1.0 / 3) * z * rest - z * restLow;

        Wide known = ANGLES[k];
        double angle = known.hi + rest;
        double angleLow = Wide.sumError(known.hi, rest, angle) + known.lo + restLow + series;
        double base = halfTurns * Wide.PI.hi;
        double head = base + sign * angle;
        return Wide.sumError(base, sign * angle, head) + halfTurns * Wide.PI.lo + sign * angleLow + head;
    }
}
