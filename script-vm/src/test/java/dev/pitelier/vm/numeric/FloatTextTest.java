package dev.pitelier.vm.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class FloatTextTest {
    private static final double[] FINITE =
            Arrays.stream(Samples.doubles(4, 10_000)).filter(Double::isFinite).toArray();

    @Test
    void reprIsSpelledAsInPython() {
        assertThat(DoubleStream.of(
                                0.1,
                                -0.0,
                                100,
                                1e15,
                                1e16,
                                1e23,
                                1e-4,
                                1.5e-5,
                                Double.MIN_VALUE,
                                Double.NaN,
                                Double.NEGATIVE_INFINITY)
                        .mapToObj(FloatText::repr))
                .containsExactly(
                        "0.1",
                        "-0.0",
                        "100.0",
                        "1000000000000000.0",
                        "1e+16",
                        "1e+23",
                        "0.0001",
                        "1.5e-05",
                        "5e-324",
                        "nan",
                        "-inf");
    }

    @Test
    void reprHasTheShortestDigitsAndReadsBack() {
        for (double x : FINITE) {
            String text = FloatText.repr(x);
            assertThat(Double.valueOf(FloatText.parse(text))).isEqualTo(Double.valueOf(x));
            // The JDK never gives fewer than two digits, which shows in the smallest numbers.
            if (Math.abs(x) > 1e-320) {
                assertThat(new BigDecimal(text)).isEqualByComparingTo(Double.toString(x));
            }
        }
    }

    @Test
    void fixedAndExponentFormsRoundTheExactValueToEven() {
        var random = new Random(5);
        for (double x : FINITE) {
            int places = random.nextInt(25);
            var exact = new BigDecimal(x).abs();
            assertThat(new BigDecimal(FloatText.plain(Digits.toPlaces(x, places), places, false)))
                    .isEqualTo(exact.setScale(places, RoundingMode.HALF_EVEN));
            assertThat(new BigDecimal(FloatText.scientific(Digits.significant(x, places + 1), places, false)))
                    .isEqualByComparingTo(exact.round(new MathContext(places + 1, RoundingMode.HALF_EVEN)));
        }
    }

    @Test
    void parsingRoundsAsTheJdkDoesEvenAtTheMidpoints() {
        for (double x : FINITE) {
            var midpoint = new BigDecimal(x).add(new BigDecimal(Math.ulp(x)).divide(BigDecimal.TWO));
            for (var value : List.of(midpoint, midpoint.round(new MathContext(17)))) {
                assertThat(FloatText.parse(value.toString())).isEqualTo(Double.parseDouble(value.toString()));
            }
        }
    }

    @Test
    void parsingRefusesWhatIsNotANumber() {
        for (String text : List.of("", "-", ".", "e5", "1e", "1e+", "1.2.3", " 1", "0x10", "infinit", "--1")) {
            assertThatThrownBy(() -> FloatText.parse(text)).as(text).isInstanceOf(NumberFormatException.class);
        }
    }

    @Test
    void largeIntegersAndTheirRatiosRoundToTheNearestDouble() {
        var random = new Random(6);
        for (int i = 0; i < 2000; i++) {
            var top = new BigInteger(random.nextInt(1200), random);
            var bottom = new BigInteger(random.nextInt(1200), random).add(BigInteger.ONE);
            assertThat(Binary64.toDouble(top.negate())).isEqualTo(top.negate().doubleValue());
            assertThat(Binary64.ratio(top, bottom))
                    .isEqualTo(new BigDecimal(top)
                            .divide(new BigDecimal(bottom), new MathContext(800))
                            .doubleValue());
        }
    }
}
