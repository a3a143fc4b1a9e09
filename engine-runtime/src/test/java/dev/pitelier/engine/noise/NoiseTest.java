package dev.pitelier.engine.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class NoiseTest {
    @Test
    void smoothNoiseFillsItsRangeWithoutJumpsHoweverFarOut() {
        for (double origin : new double[] {0, -1e6, 1e9, (1 << 30) - 50}) {
            double lowest = 0;
            double highest = 0;
            double last = Noise.smooth(origin, origin / 3, 5, 1);
            for (int i = 1; i < 100_000; i++) {
                double value = Noise.smooth(origin + i * 0.01, origin / 3 + i * 0.003, 5, 1);
                assertThat(Math.abs(value - last)).isLessThan(0.09);
                lowest = Math.min(lowest, value);
                highest = Math.max(highest, value);
                last = value;
            }
            assertThat(lowest).isBetween(-1.0, -0.85);
            assertThat(highest).isBetween(0.85, 1.0);
        }
    }

    @Test
    void whiteNoiseIsEvenAndCellsReachZeroAtTheirPoints() {
        int[] tenths = new int[10];
        double nearest = 1;
        for (int i = 0; i < 40_000; i++) {
            int row = i / 200;
            tenths[(int) (Noise.white(i % 200 - 100, row - 100, 1) * 10)]++;
            nearest = Math.min(nearest, Noise.cells(i % 200 / 200.0, row / 200.0, 1));
        }
        assertThat(Arrays.stream(tenths)).allSatisfy(count -> assertThat(count).isBetween(3750, 4250));
        assertThat(nearest).isLessThan(0.005);
    }

    /** Players' saved chunks must go on meeting the generated ones beside them. */
    @Test
    void theNumbersNeverChange() {
        assertThat(TestGame.ready("Node", """
                        print(pite.noise.smooth(3, 4, seed=7, scale=10, octaves=3))
                        print(pite.noise.white(-3, 4, 2**40 + 7), pite.noise.cells(3.5, 4, 7))
                        """).console())
                .containsExactly("-0.3530745255095809", "0.05970877408981323 0.8822598589725187");
    }

    @Test
    void badArgumentsAreErrorsThatSayWhatIsWanted() {
        assertThat(TestGame.ready("Node", """
                        for keywords in {"scale": 0}, {"octaves": 99}, {"y": float("nan")}, {"seed": 0.5}:
                            try:
                                pite.noise.smooth(1, **keywords)
                            except (TypeError, ValueError) as error:
                                print(str(error)[:22])
                        """).console())
                .containsExactly(
                        "scale is the size of t",
                        "octaves must be from 1",
                        "x and y, divided by sc",
                        "'float' object cannot ");
    }

    @Test
    void aBackgroundJobHasTheSameNoise() {
        TestGame game = new TestGame();
        game.add("node", "Node").script("""
                def hill(x):
                    return pite.noise.smooth(x, seed=3)

                class Asker(pite.Node):
                    async def _ready(self):
                        print(await pite.background(hill, 0.4) == hill(0.4) != 0)
                """);
        assertThat(game.step(6).console()).containsExactly("True");
    }
}
