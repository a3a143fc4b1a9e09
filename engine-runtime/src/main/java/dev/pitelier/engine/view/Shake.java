package dev.pitelier.engine.view;

import dev.pitelier.vm.numeric.PortableMath;

/** A trembling of the view that dies away. It draws on no random numbers, so it cannot change a game. */
final class Shake {
    /** Radians a second of two waves for each axis. They share no period, so the path does not look like a figure. */
    private static final double[] RATES = {71, 113, 83, 131};

    private double strength;
    private double duration = 1;
    private double left;

    /** A weaker shake does not cut a stronger one short. */
    void start(double pixels, double seconds) {
        if (seconds > 0 && pixels >= reach()) {
            strength = pixels;
            duration = seconds;
            left = seconds;
        }
    }

    void advance(double seconds) {
        left = Math.max(0, left - seconds);
    }

    /** The shift along the x axis (0) or the y axis (1). */
    double shift(int axis) {
        return left == 0
                ? 0
                : reach()
                        * (PortableMath.sin(left * RATES[2 * axis]) + PortableMath.cos(left * RATES[2 * axis + 1]))
                        / 2;
    }

    private double reach() {
        return strength * left / duration;
    }
}
