package dev.pitelier.vm.numeric;

import java.util.Random;
import java.util.stream.DoubleStream;

/** Seeded doubles: edge cases, everyday sizes, and any bit pattern. */
final class Samples {
    static final double[] EDGES = {
        0.0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        2,
        -2,
        3,
        -3,
        2.5,
        10,
        1e22,
        1e23,
        Double.MIN_VALUE,
        0x1p-1022,
        0x1p53,
        Math.PI,
        Math.PI / 2,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };

    private Samples() {}

    static double[] doubles(long seed, int count) {
        var random = new Random(seed);
        var drawn = DoubleStream.generate(() -> switch (random.nextInt(5)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> random.nextDouble(-1, 1);
            case 2 -> random.nextInt(-100_000, 100_000) / 1000.0;
            case 3 -> Math.scalb(1.0, random.nextInt(-1074, 1024));
            default -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(-40, 40));
        });
        return DoubleStream.concat(DoubleStream.of(EDGES), drawn.limit(count)).toArray();
    }
}
