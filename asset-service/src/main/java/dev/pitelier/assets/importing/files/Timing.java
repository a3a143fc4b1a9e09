package dev.pitelier.assets.importing.files;

import dev.pitelier.engine.pack.AtlasData;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An animation has one rate, so a frame that lasts longer than the others is repeated. */
public final class Timing {
    private static final int MOST_STEPS = 600;

    private Timing() {}

    /** @param milliseconds how long each of {@code frames} shows */
    public static AtlasData.Animation of(
            Target target, String name, List<String> frames, List<Integer> milliseconds, boolean loop) {
        List<Integer> times =
                milliseconds.stream().map(time -> Math.max(1, time)).toList();
        long total = times.stream().mapToLong(time -> time).sum();
        double step = times.stream()
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .doubleValue();
        if (total / step > Math.max(MOST_STEPS, frames.size())) {
            step = Math.max(10, (double) total / MOST_STEPS);
            target.note("The frame times of \"" + name + "\" were rounded to steps of " + Math.round(step) + " ms.");
        }
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++)
            steps.addAll(Collections.nCopies((int) Math.max(1, Math.round(times.get(i) / step)), frames.get(i)));
        return new AtlasData.Animation(steps, 1000 / step, loop);
    }
}
