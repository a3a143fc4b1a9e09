package dev.pitelier.engine.tween;

import dev.pitelier.vm.numeric.PortableMath;

/** The shape of a tween's curve, given as it starts slowly. An {@link Ease} mirrors it. */
enum Transition {
    LINEAR,
    QUAD,
    CUBIC,
    SINE,
    BACK,
    BOUNCE,
    ELASTIC;

    /** The usual constant, with which the curve overshoots by a tenth. */
    private static final double OVERSHOOT = 1.70158;

    /** A bounce is four arcs of one parabola, whose widths are 4, 4, 2 and 1 elevenths. */
    private static final double ELEVENTHS = 11;

    /** Progress for a time between 0 and 1. */
    double easeIn(double t) {
        return switch (this) {
            case LINEAR -> t;
            case QUAD -> t * t;
            case CUBIC -> t * t * t;
            case SINE -> 1 - PortableMath.cos(t * Math.PI / 2);
            case BACK -> t * t * (t + OVERSHOOT * (t - 1));
            case BOUNCE -> height((1 - t) * ELEVENTHS);
            case ELASTIC ->
                t <= 0 ? 0 : PortableMath.pow(2, 10 * (t - 1)) * PortableMath.cos((t - 1) * 2 * Math.PI / 0.3);
        };
    }

    private static double height(double x) {
        double peak = x < 4 ? 0 : x < 8 ? 6 : x < 10 ? 9 : 10.5;
        double reach = x < 4 ? 4 : x < 8 ? 2 : x < 10 ? 1 : 0.5;
        return (reach * reach - (x - peak) * (x - peak)) / 16;
    }
}
