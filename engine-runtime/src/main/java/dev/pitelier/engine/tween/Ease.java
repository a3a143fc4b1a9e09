package dev.pitelier.engine.tween;

/** Which ends of a {@link Transition} are the slow ones. */
enum Ease {
    IN,
    OUT,
    IN_OUT,
    OUT_IN;

    double apply(Transition curve, double t) {
        return switch (this) {
            case IN -> curve.easeIn(t);
            case OUT -> 1 - curve.easeIn(1 - t);
            case IN_OUT -> t < 0.5 ? IN.apply(curve, t * 2) / 2 : (1 + OUT.apply(curve, t * 2 - 1)) / 2;
            case OUT_IN -> t < 0.5 ? OUT.apply(curve, t * 2) / 2 : (1 + IN.apply(curve, t * 2 - 1)) / 2;
        };
    }
}
