package dev.pitelier.vm.numeric;

import java.math.BigInteger;

/**
 * Sine, cosine and tangent. An angle is split into whole steps of pi/128, whose sines are in a table, and a remainder
 * small enough for four terms of Taylor's series. The angle-sum formula joins the two.
 */
final class Sine {
    static final int QUARTER_TURN = 64;
    private static final int TURN = 4 * QUARTER_TURN;

    // pi/128 in pieces. The first three have 26 bits, so their products with a step count are exact.
    private static final double STEP_1 = 0x1.921fb58000000p-6;
    private static final double STEP_2 = -0x1.dde9740000000p-33;
    private static final double STEP_3 = 0x1.1a62630000000p-60;
    private static final double STEP_4 = 0x1.8a2e03707344ap-87;
    private static final double STEPS_PER_RADIAN = 128 / Math.PI;
    private static final double LARGEST_QUICK_ANGLE = 0x1p21;
    private static final Wide STEP = Wide.PI.scaled(-7);

    private static final double[] HIGH = new double[TURN];
    private static final double[] LOW = new double[TURN];

    static {
        for (int k = 1; k <= QUARTER_TURN; k++) {
            Wide sine = k == QUARTER_TURN ? Wide.ONE : taylor(STEP.times(k));
            store(k, sine);
            store(TURN / 2 - k, sine);
            store(TURN / 2 + k, sine.negated());
            store(TURN - k, sine.negated());
        }
    }

    private Sine() {}

    /** The sine of a finite x plus {@code phase} steps, as a wide number. */
    static Wide wide(double x, int phase) {
        return new Wide(evaluate(x, phase, false), evaluate(x, phase, true));
    }

    /** The rounded sine, or what the rounding lost. One double at a time keeps the usual call free of allocation. */
    static double evaluate(double x, int phase, boolean wantError) {
        if (Math.abs(x) > LARGEST_QUICK_ANGLE) {
            return evaluateHuge(x, phase, wantError);
        }
        double steps = Math.floor(x * STEPS_PER_RADIAN + 0.5);
        if (steps == 0 && !wantError) {
            // The same bits as below, in a quarter of the time. A solver turns its bodies by thousands of such angles.
            return phase == 0 ? x + sineLessRest(x) : 1 + cosineLessOne(x);
        }
        double first = x - steps * STEP_1;
        double second = first - steps * STEP_2;
        double third = second - steps * STEP_3;
        double lost = Wide.sumError(first, -steps * STEP_2, second)
                + Wide.sumError(second, -steps * STEP_3, third)
                - steps * STEP_4;
        double rest = third + lost;
        return join((int) steps + phase, rest, Wide.sumError(third, lost, rest), wantError);
    }

    private static double join(int steps, double rest, double restLow, boolean wantError) {
        int at = steps & (TURN - 1);
        int ahead = (steps + QUARTER_TURN) & (TURN - 1);
        double sine = HIGH[at];
        double cosine = HIGH[ahead];
        double cosineLessOne = cosineLessOne(rest) - rest * restLow;
        double sineLessRest = sineLessRest(rest) + restLow;
        double slope = cosine * rest;
        double head = sine + slope;
        double tail = Wide.sumError(sine, slope, head)
                + Wide.productError(cosine, rest, slope)
                + LOW[at]
                + LOW[ahead] * rest
                + cosine * sineLessRest
                + sine * cosineLessOne;
        double result = head + tail;
        return wantError ? Wide.sumError(head, tail, result) : result;
    }

    private static double cosineLessOne(double rest) {
        double z = rest * rest;
        return (((z / 40320 - 1.0 / 720) * z + 1.0 / 24) * z - 0.5) * z;
    }

    private static double sineLessRest(double rest) {
        double z = rest * rest;
        return ((z * (-1.0 / 5040) + 1.0 / 120) * z - 1.0 / 6) * z * rest;
    }

    private static double evaluateHuge(double x, int phase, boolean wantError) {
        int point = LongPi.BITS - Binary64.unitExponent(x);
        BigInteger exact = LongPi.STEPS_PER_RADIAN.multiply(BigInteger.valueOf(Binary64.significand(x)));
        if (x < 0) {
            exact = exact.negate();
        }
        BigInteger steps = exact.add(BigInteger.ONE.shiftLeft(point - 1)).shiftRight(point);
        BigInteger fraction = exact.subtract(steps.shiftLeft(point)).shiftRight(point - 200);
        double high = Binary64.toDouble(fraction);
        double low = Binary64.toDouble(fraction.subtract(Binary64.toBigInteger(high)));
        Wide rest = new Wide(high, low).scaled(-200).times(STEP);
        return join(steps.intValue() + phase, rest.hi, rest.lo, wantError);
    }

    private static Wide taylor(Wide angle) {
        Wide step = angle.times(angle).negated();
        Wide term = angle;
        Wide total = angle;
        for (int n = 3; n < 32; n += 2) {
            term = term.times(step).over(n * (n - 1));
            total = total.plus(term);
        }
        return total;
    }

    private static void store(int index, Wide value) {
        HIGH[index] = value.hi;
        LOW[index] = value.lo;
    }

    /** 128/pi in fixed point, long enough for the largest double. Worked out by Machin's formula on first use. */
    private static final class LongPi {
        static final int BITS = 1280;
        static final BigInteger STEPS_PER_RADIAN = BigInteger.ONE
                .shiftLeft(2 * BITS + 7)
                .divide(arcCotangent(5).shiftLeft(4).subtract(arcCotangent(239).shiftLeft(2)));

        private static BigInteger arcCotangent(long n) {
            BigInteger power = BigInteger.ONE.shiftLeft(BITS).divide(BigInteger.valueOf(n));
            BigInteger total = BigInteger.ZERO;
            for (int k = 1; power.signum() != 0; k += 2) {
                total = total.add(power.divide(BigInteger.valueOf(k)));
                power = power.divide(BigInteger.valueOf(-n * n));
            }
            return total;
        }
    }
}
