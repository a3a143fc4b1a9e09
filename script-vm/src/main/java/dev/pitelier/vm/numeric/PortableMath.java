package dev.pitelier.vm.numeric;

/**
 * Elementary functions that give the same bits on every target, for all that a script or a replay can observe.
 *
 * <p>Each is within one unit in the last place, and correctly rounded for all but about one argument in a thousand.
 * Infinities, NaN and signed zeros follow C99. Of {@link Math}, only {@code sqrt}, {@code abs}, {@code floor},
 * {@code ceil}, {@code min} and {@code max} are portable; so are the operators, except {@code %}.
 */
public final class PortableMath {
    /** Below this, x^2 is lost beside 1, so that sin x, tan x and their kin round to x. */
    private static final double TINY = 0x1p-27;

    private static final double ALL_INTEGERS = 0x1p52;
    private static final int LARGEST_MULTIPLIED_POWER = 64;

    private PortableMath() {}

    public static double sin(double x) {
        if (Math.abs(x) < TINY) {
            return x;
        }
        return Double.isFinite(x) ? Sine.evaluate(x, 0, false) : Double.NaN;
    }

    public static double cos(double x) {
        return Double.isFinite(x) ? Sine.evaluate(x, Sine.QUARTER_TURN, false) : Double.NaN;
    }

    public static double tan(double x) {
        if (Math.abs(x) < TINY) {
            return x;
        }
        return Double.isFinite(x) ? Sine.wide(x, 0).over(Sine.wide(x, Sine.QUARTER_TURN)).hi : Double.NaN;
    }

    public static double asin(double x) {
        if (Math.abs(x) < TINY) {
            return x;
        }
        if (!(Math.abs(x) <= 1)) {
            return Double.NaN;
        }
        Wide side = otherSide(x);
        return copySign(Arctangent.angle(Math.abs(x), 0, side.hi, side.lo, false), x);
    }

    public static double acos(double x) {
        if (!(Math.abs(x) <= 1)) {
            return Double.NaN;
        }
        Wide side = otherSide(x);
        return Arctangent.angle(side.hi, side.lo, Math.abs(x), 0, x < 0);
    }

    public static double atan(double x) {
        return atan2(x, 1);
    }

    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double up = Math.abs(y);
        double across = Math.abs(x);
        boolean left = Binary64.isNegative(x);
        double larger = Math.max(up, across);
        if (larger == Double.POSITIVE_INFINITY) {
            up = up == larger ? 1 : 0;
            across = across == larger ? 1 : 0;
        } else if (up == 0 || up / across < 0x1p-60) {
            return copySign(left ? Math.PI : up == 0 ? 0 : up / across, y);
        } else if (larger > 0x1p500 || larger < 0x1p-500) {
            int exponent = Binary64.exponent(larger);
            up = Binary64.scale(up, -exponent);
            across = Binary64.scale(across, -exponent);
        }
        return copySign(Arctangent.angle(up, 0, across, 0, left), y);
    }

    public static double exp(double x) {
        return Double.isNaN(x) ? x : Exponential.exp(Wide.of(x), 0).hi;
    }

    public static double expm1(double x) {
        if (Math.abs(x) < 0x1p-54 || Double.isNaN(x)) {
            return x;
        }
        return x > 100 ? exp(x) : Exponential.expLessOne(x).hi;
    }

    public static double log(double x) {
        return hasFiniteLogarithm(x) ? Exponential.log(Wide.of(x)).hi : edgeLogarithm(x);
    }

    public static double log2(double x) {
        return hasFiniteLogarithm(x) ? Exponential.log(Wide.of(x)).over(Wide.LN2).hi : edgeLogarithm(x);
    }

    public static double log10(double x) {
        return hasFiniteLogarithm(x) ? Exponential.log(Wide.of(x)).over(Wide.LN10).hi : edgeLogarithm(x);
    }

    public static double log1p(double x) {
        if (Math.abs(x) < 0x1p-54) {
            return x;
        }
        return hasFiniteLogarithm(1 + x) ? Exponential.log(Wide.sum(1, x)).hi : edgeLogarithm(1 + x);
    }

    /** x^y. As in C, and unlike Java, 1 to any power and -1 to an infinite one are 1. */
    public static double pow(double x, double y) {
        if (y == 2) {
            return x * x;
        }
        if (y == 0 || x == 1) {
            return 1;
        }
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        boolean whole = y == Math.floor(y);
        if (x < 0 && !whole && x != Double.NEGATIVE_INFINITY) {
            return Double.NaN;
        }
        double magnitude = positivePower(Math.abs(x), y, whole);
        boolean odd = whole && y / 2 != Math.floor(y / 2);
        return odd && Binary64.isNegative(x) ? -magnitude : magnitude;
    }

    public static double cbrt(double x) {
        if (x == 0 || !Double.isFinite(x)) {
            return x;
        }
        return copySign(Exponential.exp(Exponential.log(Wide.of(Math.abs(x))).over(3), 0).hi, x);
    }

    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double larger = Math.max(Math.abs(x), Math.abs(y));
        if (x == 0 || y == 0) {
            return larger;
        }
        if (larger > 0x1p400 || larger < 0x1p-400) {
            int exponent = Binary64.exponent(larger);
            return Binary64.scale(hypot(Binary64.scale(x, -exponent), Binary64.scale(y, -exponent)), exponent);
        }
        double xx = x * x;
        double yy = y * y;
        double sum = xx + yy;
        double lost = Wide.sumError(xx, yy, sum) + Wide.productError(x, x, xx) + Wide.productError(y, y, yy);
        double root = Math.sqrt(sum);
        double back = root * root;
        return (sum - back - Wide.productError(root, root, back) + lost) / 2 / root + root;
    }

    /** The length of a vector with any number of coordinates. */
    public static double norm(double[] coordinates) {
        double largest = 0;
        boolean undefined = false;
        for (double coordinate : coordinates) {
            undefined |= Double.isNaN(coordinate);
            largest = Math.abs(coordinate) > largest ? Math.abs(coordinate) : largest;
        }
        if (largest == Double.POSITIVE_INFINITY) {
            return largest;
        }
        if (undefined || largest == 0) {
            return undefined ? Double.NaN : 0;
        }
        int exponent = Binary64.exponent(largest);
        Wide total = Wide.ZERO;
        for (double coordinate : coordinates) {
            double scaled = Binary64.scale(coordinate, -exponent);
            total = total.plus(Wide.product(scaled, scaled));
        }
        return Binary64.scale(total.sqrt().hi, exponent);
    }

    /** The exact remainder with the sign of x: what {@code x % y} is on the JVM. */
    public static double fmod(double x, double y) {
        double dividend = Math.abs(x);
        double divisor = Math.abs(y);
        if (dividend < divisor) {
            return x;
        }
        if (!Double.isFinite(x) || !(divisor > 0)) {
            return Double.NaN;
        }
        double times = Math.floor(dividend / divisor);
        if (times < ALL_INTEGERS && dividend < 0x1p900 && divisor > 0x1p-900) {
            // The rounded quotient is right or one too large, and either way this difference is exact.
            double product = times * divisor;
            double rest = dividend - product - Wide.productError(times, divisor, product);
            return copySign(rest < 0 ? rest + divisor : rest, x);
        }
        long modulus = Binary64.significand(divisor);
        long rest = Binary64.significand(dividend) % modulus;
        for (int bits = Binary64.unitExponent(dividend) - Binary64.unitExponent(divisor); bits > 0; bits -= 10) {
            rest = (rest << Math.min(bits, 10)) % modulus;
        }
        return copySign(Binary64.scale((double) rest, Binary64.unitExponent(divisor)), x);
    }

    /** The nearest whole number, ties to even. */
    public static double rint(double x) {
        double magnitude = Math.abs(x);
        return magnitude < ALL_INTEGERS ? copySign(magnitude + ALL_INTEGERS - ALL_INTEGERS, x) : x;
    }

    /** The whole part, towards zero. */
    public static double trunc(double x) {
        return x < 0 ? Math.ceil(x) : Math.floor(x);
    }

    public static double copySign(double magnitude, double sign) {
        return Binary64.isNegative(magnitude) == Binary64.isNegative(sign) ? magnitude : -magnitude;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    private static double positivePower(double x, double y, boolean whole) {
        if (x == 1) {
            return 1;
        }
        if (x == 0 || Double.isInfinite(x) || Math.abs(y) > 0x1p100) {
            return (x > 1) == (y > 0) ? Double.POSITIVE_INFINITY : 0;
        }
        if (y == 0.5) {
            return Math.sqrt(x);
        }
        if (whole && Math.abs(y) <= LARGEST_MULTIPLIED_POWER && x > 0x1p-12 && x < 0x1p12) {
            // Multiplying keeps exact results exact, so that a tie such as 10^23 goes to the even side.
            Wide power = Wide.ONE;
            Wide square = Wide.of(x);
            for (int n = (int) Math.abs(y); n > 0; n >>= 1) {
                power = (n & 1) == 1 ? power.times(square) : power;
                square = n > 1 ? square.times(square) : square;
            }
            return y > 0 ? power.hi : Wide.ONE.over(power).hi;
        }
        return Exponential.exp(Exponential.log(Wide.of(x)).times(y), 0).hi;
    }

    /** sqrt(1 - x^2). */
    private static Wide otherSide(double x) {
        return Wide.sum(1, -x).times(Wide.sum(1, x)).sqrt();
    }

    private static boolean hasFiniteLogarithm(double x) {
        return x > 0 && x < Double.POSITIVE_INFINITY;
    }

    private static double edgeLogarithm(double x) {
        return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
    }
}
