package dev.pitelier.vm.numeric;

/** Hyperbolic, error and gamma functions, as portable as {@link PortableMath} but not written for speed. */
public final class SpecialFunctions {
    private static final double TINY = 0x1p-27;

    /** Above this, e^-x is lost beside e^x. */
    private static final double ONE_SIDED = 40;

    private static final double HUGE = 0x1p60;
    private static final Wide HALF_LOG_TWO_PI = new Wide(0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55);

    /** From here up, the terms of Stirling's series below give 70 bits. */
    private static final double STIRLING_START = 30;

    /** B(2k) / (2k (2k - 1)) for k from 2, where B are Bernoulli's numbers. */
    private static final double[] STIRLING = {
        -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360, 1.0 / 156
    };

    /** The error function is a series below this, and a continued fraction above. */
    private static final double ERF_SERIES_END = 2;

    private SpecialFunctions() {}

    public static double sinh(double x) {
        if (!(Math.abs(x) >= TINY)) {
            return x;
        }
        if (Math.abs(x) > ONE_SIDED) {
            return PortableMath.copySign(cosh(x), x);
        }
        Wide grown = Exponential.expLessOne(Math.abs(x));
        return PortableMath.copySign(grown.plus(grown.over(grown.plus(1))).hi / 2, x);
    }

    public static double cosh(double x) {
        if (Double.isNaN(x)) {
            return x;
        }
        Wide half = Exponential.exp(Wide.of(Math.abs(x)), -1);
        return Math.abs(x) > ONE_SIDED ? half.hi : half.plus(Wide.of(0.25).over(half)).hi;
    }

    public static double tanh(double x) {
        if (!(Math.abs(x) >= TINY)) {
            return x;
        }
        Wide grown = Exponential.expLessOne(2 * Math.min(Math.abs(x), ONE_SIDED));
        return PortableMath.copySign(grown.over(grown.plus(2)).hi, x);
    }

    public static double asinh(double x) {
        return Math.abs(x) < TINY || !Double.isFinite(x) ? x : PortableMath.copySign(area(Math.abs(x), 1), x);
    }

    public static double acosh(double x) {
        return x < 1 ? Double.NaN : Double.isFinite(x) ? area(x, -1) : x;
    }

    public static double atanh(double x) {
        if (Math.abs(x) < TINY) {
            return x;
        }
        if (!(Math.abs(x) < 1)) {
            return Math.abs(x) == 1 ? x * Double.POSITIVE_INFINITY : Double.NaN;
        }
        return Exponential.log(Wide.sum(1, x).over(Wide.sum(1, -x))).hi / 2;
    }

    public static double erf(double x) {
        if (x == 0 || Double.isNaN(x)) {
            return x;
        }
        double size = Math.abs(x);
        return PortableMath.copySign(
                (size < ERF_SERIES_END ? erfSeries(size) : Wide.ONE.minus(erfcFraction(size))).hi, x);
    }

    public static double erfc(double x) {
        if (Double.isNaN(x)) {
            return x;
        }
        if (Math.abs(x) < ERF_SERIES_END) {
            return Wide.ONE.minus(erfSeries(x)).hi;
        }
        return x > 0 ? erfcFraction(x).hi : Wide.of(2).minus(erfcFraction(-x)).hi;
    }

    /** The gamma function of a finite x that is not zero or a negative whole number. */
    public static double gamma(double x) {
        if (Math.abs(x) < 1 / HUGE) {
            return 1 / x;
        }
        if (x > 200) {
            return Double.POSITIVE_INFINITY;
        }
        double magnitude = Exponential.exp(wideLogGamma(x), 0).hi;
        return x < 0 && PortableMath.fmod(Math.floor(x), 2) != 0 ? -magnitude : magnitude;
    }

    /** ln |gamma(x)|, for the same x as {@link #gamma}. */
    public static double logGamma(double x) {
        if (x == 1 || x == 2) {
            return 0;
        }
        if (Math.abs(x) < 1 / HUGE) {
            return -PortableMath.log(Math.abs(x));
        }
        return x > HUGE * HUGE ? (PortableMath.log(x) - 1) * x : wideLogGamma(x).hi;
    }

    /** The dot product, accumulated in twice the usual precision. */
    public static double dot(double[] left, double[] right) {
        Wide total = Wide.ZERO;
        double plain = 0;
        for (int i = 0; i < left.length; i++) {
            total = total.plus(Wide.product(left[i], right[i]));
            plain += left[i] * right[i];
        }
        return Double.isFinite(total.hi) ? total.hi : plain;
    }

    /** ln(x + sqrt(x^2 + offset)). */
    private static double area(double x, double offset) {
        return x > HUGE
                ? Exponential.log(Wide.of(x)).plus(Wide.LN2).hi
                : Exponential.log(Wide.product(x, x).plus(offset).sqrt().plus(x)).hi;
    }

    private static Wide erfSeries(double x) {
        Wide step = Wide.product(x, x).negated();
        Wide term = Wide.of(x);
        Wide total = term;
        for (int n = 1; n < 45; n++) {
            term = term.times(step).over(n);
            total = total.plus(term.over(2 * n + 1));
        }
        return total.times(2).over(Wide.PI.sqrt());
    }

    private static Wide erfcFraction(double x) {
        if (x > 30) {
            return Wide.ZERO;
        }
        Wide fraction = Wide.of(x);
        for (int n = 120; n > 0; n--) {
            fraction = Wide.of(n / 2.0).over(fraction).plus(x);
        }
        return Exponential.exp(Wide.product(x, -x), 200)
                .over(fraction.times(Wide.PI.sqrt()))
                .scaled(-200);
    }

    private static Wide wideLogGamma(double x) {
        if (x > -STIRLING_START) {
            return stirling(Wide.of(x));
        }
        Wide angle = Wide.PI.times(Math.abs(x - PortableMath.rint(x)));
        Wide sine = Sine.wide(angle.hi, 0).plus(PortableMath.cos(angle.hi) * angle.lo);
        return Exponential.log(Wide.PI.over(sine)).minus(stirling(Wide.sum(1, -x)));
    }

    private static Wide stirling(Wide start) {
        Wide x = start;
        Wide skipped = Wide.ONE;
        for (; x.hi < STIRLING_START; x = x.plus(1)) {
            skipped = skipped.times(x.hi < 0 ? x.negated() : x);
        }
        double z = 1 / x.hi / x.hi;
        double series = 0;
        for (int k = STIRLING.length - 1; k >= 0; k--) {
            series = (series + STIRLING[k]) * z;
        }
        return x.plus(-0.5)
                .times(Exponential.log(x))
                .minus(x)
                .plus(HALF_LOG_TWO_PI)
                .plus(Wide.ONE.over(x.times(12)))
                .plus(series / x.hi)
                .minus(Exponential.log(skipped));
    }
}
