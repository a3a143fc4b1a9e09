package dev.pitelier.vm.numeric;

/**
 * A number held as the unevaluated sum of two doubles: about 106 bits, of which {@code hi} is the rounded value.
 *
 * <p>TeaVM's JavaScript drops the parentheses of {@code a + (b + c)} and {@code a * (b * c)}. So in this package a
 * compound operand always stands on the left, or after a minus sign.
 */
final class Wide {
    static final Wide ZERO = of(0);
    static final Wide ONE = of(1);
    static final Wide PI = new Wide(0x1.921fb54442d18p+1, 0x1.1a62633145c07p-53);
    static final Wide LN2 = new Wide(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56);
    static final Wide LN10 = new Wide(0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53);

    /** Multiplying by this splits a double into halves whose products are exact. Overflows above 2^996. */
    private static final double SPLITTER = 0x1p27 + 1;

    final double hi;
    final double lo;

    Wide(double hi, double lo) {
        this.hi = hi;
        this.lo = lo;
    }

    static Wide of(double value) {
        return new Wide(value, 0);
    }

    static Wide sum(double a, double b) {
        double sum = a + b;
        return new Wide(sum, sumError(a, b, sum));
    }

    static Wide product(double a, double b) {
        double product = a * b;
        return new Wide(product, productError(a, b, product));
    }

    /** What rounding lost from {@code sum = a + b}. */
    static double sumError(double a, double b, double sum) {
        double partOfB = sum - a;
        return (a - (sum - partOfB)) - (partOfB - b);
    }

    /** What rounding lost from {@code product = a * b}. */
    static double productError(double a, double b, double product) {
        double aHigh = highHalf(a);
        double aLow = a - aHigh;
        double bHigh = highHalf(b);
        double bLow = b - bHigh;
        return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
    }

    /** What rounding lost from {@code quotient = a / b}, to 53 bits. */
    static double quotientError(double a, double aLow, double b, double bLow, double quotient) {
        double back = quotient * b;
        return (a - back - productError(quotient, b, back) + aLow - quotient * bLow) / b;
    }

    private static double highHalf(double value) {
        double scaled = value * SPLITTER;
        return scaled - (scaled - value);
    }

    Wide plus(Wide other) {
        double sum = hi + other.hi;
        return sum(sum, sumError(hi, other.hi, sum) + lo + other.lo);
    }

    Wide plus(double other) {
        double sum = hi + other;
        return sum(sum, sumError(hi, other, sum) + lo);
    }

    Wide minus(Wide other) {
        return plus(other.negated());
    }

    Wide negated() {
        return new Wide(-hi, -lo);
    }

    Wide times(Wide other) {
        double product = hi * other.hi;
        return sum(product, productError(hi, other.hi, product) + hi * other.lo + lo * other.hi);
    }

    Wide times(double other) {
        double product = hi * other;
        return sum(product, productError(hi, other, product) + lo * other);
    }

    Wide over(Wide other) {
        double quotient = hi / other.hi;
        return sum(quotient, quotientError(hi, lo, other.hi, other.lo, quotient));
    }

    Wide over(double other) {
        return over(of(other));
    }

    Wide scaled(int powerOfTwo) {
        return new Wide(Binary64.scale(hi, powerOfTwo), Binary64.scale(lo, powerOfTwo));
    }

    Wide sqrt() {
        if (hi == 0) {
            return this;
        }
        double root = Math.sqrt(hi);
        return sum(root, minus(product(root, root)).hi / 2 / root);
    }

    /** The series x + sign x^3/3 + x^5/5 + ...: atan for sign -1, atanh for 1. For building tables; |x| <= 1/64. */
    Wide oddSeries(int sign) {
        Wide step = times(this).times(sign);
        Wide power = this;
        Wide total = this;
        for (int n = 3; n < 20; n += 2) {
            power = power.times(step);
            total = total.plus(power.over(n));
        }
        return total;
    }
}
