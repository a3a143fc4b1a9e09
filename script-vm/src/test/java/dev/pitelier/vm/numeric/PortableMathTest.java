package dev.pitelier.vm.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private static final double[] XS = Samples.doubles(1, 10_000);
    private static final double[] YS = Samples.doubles(2, 10_000);

    @Test
    void circularFunctionsAreWithinOneUlpOfTheJdk() {
        agree("sin", PortableMath::sin, StrictMath::sin, 1);
        agree("cos", PortableMath::cos, StrictMath::cos, 1);
        agree("tan", PortableMath::tan, StrictMath::tan, 1);
        agree("asin", PortableMath::asin, StrictMath::asin, 1);
        agree("acos", PortableMath::acos, StrictMath::acos, 1);
        agree("atan", PortableMath::atan, StrictMath::atan, 1);
        agreeOnPairs("atan2", PortableMath::atan2, StrictMath::atan2, 1);
    }

    @Test
    void exponentialFunctionsAreWithinOneUlpOfTheJdk() {
        agree("exp", PortableMath::exp, StrictMath::exp, 1);
        agree("expm1", PortableMath::expm1, StrictMath::expm1, 1);
        agree("log", PortableMath::log, StrictMath::log, 1);
        agree("log1p", PortableMath::log1p, StrictMath::log1p, 1);
        agree("cbrt", PortableMath::cbrt, StrictMath::cbrt, 1);
        agreeOnPairs("hypot", PortableMath::hypot, StrictMath::hypot, 1);
        agreeOnPairs(
                "pow",
                PortableMath::pow,
                (x, y) -> x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : StrictMath.pow(x, y),
                1);
    }

    @Test
    void functionsThatTheJdkHoldsLessTightlyAreWithinItsOwnError() {
        agree("log10", PortableMath::log10, StrictMath::log10, 2);
        agree("sinh", SpecialFunctions::sinh, StrictMath::sinh, 2);
        agree("cosh", SpecialFunctions::cosh, StrictMath::cosh, 2);
        agree("tanh", SpecialFunctions::tanh, StrictMath::tanh, 2);
    }

    @Test
    void remaindersRoundingAndScalingAreExact() {
        agreeOnPairs("fmod", PortableMath::fmod, (x, y) -> x % y, 0);
        agree("rint", PortableMath::rint, Math::rint, 0);
        agree("scale down", x -> Binary64.scale(x, -1060), x -> Math.scalb(x, -1060), 0);
        agree("scale up", x -> Binary64.scale(x, 2000), x -> Math.scalb(x, 2000), 0);
    }

    @Test
    void exactPowersAndLogarithmsComeOutExact() {
        for (int n = -22; n <= 30; n++) {
            double power = Double.parseDouble("1e" + n);
            assertThat(PortableMath.pow(10, n)).isEqualTo(power);
            assertThat(PortableMath.log10(power)).isEqualTo(n);
            assertThat(PortableMath.log2(Math.scalb(1.0, n))).isEqualTo(n);
        }
    }

    @Test
    void sineAndExponentialAreAlmostAlwaysCorrectlyRounded() {
        var random = new Random(3);
        int misrounded = 0;
        for (int i = 0; i < 2000; i++) {
            double x = random.nextDouble(-4, 4);
            var term = BigDecimal.ONE;
            var exp = BigDecimal.ONE;
            var sin = BigDecimal.ZERO;
            for (int n = 1; n < 45; n++) {
                term = term.multiply(new BigDecimal(x)).divide(BigDecimal.valueOf(n), MathContext.DECIMAL128);
                exp = exp.add(term);
                sin = n % 4 == 1 ? sin.add(term) : n % 4 == 3 ? sin.subtract(term) : sin;
            }
            misrounded += PortableMath.exp(x) == exp.doubleValue() ? 0 : 1;
            misrounded += PortableMath.sin(x) == sin.doubleValue() ? 0 : 1;
        }
        assertThat(misrounded).isLessThanOrEqualTo(2);
    }

    private static void agree(String name, DoubleUnaryOperator ours, DoubleUnaryOperator theirs, int ulps) {
        for (double x : XS) {
            check(name, x, 0, ours.applyAsDouble(x), theirs.applyAsDouble(x), ulps);
        }
    }

    private static void agreeOnPairs(String name, DoubleBinaryOperator ours, DoubleBinaryOperator theirs, int ulps) {
        for (int i = 0; i < XS.length; i++) {
            check(name, XS[i], YS[i], ours.applyAsDouble(XS[i], YS[i]), theirs.applyAsDouble(XS[i], YS[i]), ulps);
        }
        for (double x : Samples.EDGES) {
            for (double y : Samples.EDGES) {
                check(name, x, y, ours.applyAsDouble(x, y), theirs.applyAsDouble(x, y), ulps);
            }
        }
    }

    private static void check(String name, double x, double y, double ours, double theirs, int ulps) {
        long bits = Double.doubleToLongBits(theirs);
        assertThat(Double.doubleToLongBits(ours))
                .as("%s(%s, %s) is %s, and %s in the JDK", name, x, y, ours, theirs)
                .isBetween(Math.max(bits, Long.MIN_VALUE + ulps) - ulps, bits + ulps);
    }
}
