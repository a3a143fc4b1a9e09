package dev.pitelier.vm.numeric;

/** e^x and the natural logarithm to about 68 bits, each from a table of 64ths and a short series. */
final class Exponential {
    private static final int STEPS = 64;

    // ln(2)/64 in pieces. The first has 32 bits, so its product with a step count is exact.
    private static final double STEP_1 = 0x1.62e42ff000000p-7;
    private static final double STEP_2 = -0x1.718432a1b0e26p-41;

    /** Beyond this, e^x overflows or vanishes whatever it is scaled by here. */
    private static final double LARGEST_ARGUMENT = 1500;

    private static final int FIRST_LOGARITHM = 48;
    private static final int LAST_LOGARITHM = 96;
    private static final Wide[] POWERS = new Wide[STEPS];
    private static final Wide[] LOGARITHMS = new Wide[LAST_LOGARITHM + 1];

    static {
        Wide root = Wide.of(2);
        for (int n = 1; n < STEPS; n *= 2) {
            root = root.sqrt();
        }
        POWERS[0] = Wide.ONE;
        for (int k = 1; k < STEPS; k++) {
            POWERS[k] = POWERS[k - 1].times(root);
        }
        LOGARITHMS[STEPS] = Wide.ZERO;
        for (int k = STEPS + 1; k <= LAST_LOGARITHM; k++) {
            LOGARITHMS[k] = LOGARITHMS[k - 1].plus(logarithmStep(k));
        }
        for (int k = STEPS; k > FIRST_LOGARITHM; k--) {
            LOGARITHMS[k - 1] = LOGARITHMS[k].minus(logarithmStep(k));
        }
    }

    private Exponential() {}

    /** e^x * 2^shift. Only the high part means anything once the result overflows or is subnormal. */
    static Wide exp(Wide x, int shift) {
        if (Math.abs(x.hi) > LARGEST_ARGUMENT) {
            return Wide.of(x.hi > 0 ? Double.POSITIVE_INFINITY : 0);
        }
        double steps = Math.floor(x.hi / STEP_1 + 0.5);
        Wide rest = Wide.sum(x.hi - steps * STEP_1, x.lo - steps * STEP_2);
        Wide power = POWERS[(int) steps & (STEPS - 1)];
        return power.plus(power.times(series(rest))).scaled(((int) steps >> 6) + shift);
    }

    /** e^x - 1, for an x whose exponential does not overflow. */
    static Wide expLessOne(double x) {
        return Math.abs(x) < STEP_1 / 2
                ? series(Wide.of(x))
                : exp(Wide.of(x), 0).plus(-1);
    }

    /** The logarithm of a finite, positive number. */
    static Wide log(Wide x) {
        int exponent = Binary64.exponent(x.hi);
        if (Binary64.scale(x.hi, -exponent) >= 1.5) {
            exponent++;
        }
        Wide unit = x.scaled(-exponent);
        int k = (int) (unit.hi * STEPS + 0.5);
        double nearest = (double) k / STEPS;
        Wide ratio = unit.plus(-nearest).over(unit.plus(nearest));
        double z = ratio.hi * ratio.hi;
        double series = (((z / 9 + 1.0 / 7) * z + 1.0 / 5) * z + 1.0 / 3) * z * ratio.hi + z * ratio.lo;
        return ratio.plus(series).times(2).plus(LOGARITHMS[k]).plus(Wide.LN2.times(exponent));
    }

    /** e^x - 1 for |x| up to half a step. */
    private static Wide series(Wide x) {
        double r = x.hi;
        double tail = (((((r / 5040 + 1.0 / 720) * r + 1.0 / 120) * r + 1.0 / 24) * r + 1.0 / 6) * r + 0.5) * r * r;
        return x.plus(tail + r * x.lo);
    }

    /** ln(k / (k - 1)). */
    private static Wide logarithmStep(int k) {
        return Wide.ONE.over(2 * k - 1).oddSeries(1).times(2);
    }
}
