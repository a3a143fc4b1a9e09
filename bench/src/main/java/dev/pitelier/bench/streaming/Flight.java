package dev.pitelier.bench.streaming;

import dev.pitelier.bench.measure.Ratio;
import java.util.Locale;

/**
 * What one flight measured.
 *
 * @param millis the time that each frame took before drawing
 * @param megabytes the heap after a collection, a fifth of the way and at the end
 * @param buffers how many GPU buffers had been made at the same two moments
 * @param gaps the frames in which a corner of the screen had not loaded
 */
record Flight(double[] millis, double[] megabytes, double[] buffers, int gaps) {
    private static final double TARGET_MILLIS = 2;

    /** Flat, within what one screen of caves differs from another. */
    private static final double MAX_GROWTH = 1.1;

    void print(String platform) {
        Ratio.printAmount(
                platform + ": a frame's streaming, 99th percentile", Ratio.percentile(millis, 99), "ms", TARGET_MILLIS);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.2f ms, longest %.1f ms; %d frames, %d with a corner missing%n",
                platform,
                Ratio.percentile(millis, 50),
                Ratio.percentile(millis, 100),
                millis.length,
                gaps);
        growth(megabytes).printAtMost(platform + ": heap, at the end / a fifth of the way", "MB", MAX_GROWTH);
        growth(buffers).printAtMost(platform + ": GPU buffers, at the end / a fifth of the way", "", MAX_GROWTH);
    }

    private static Ratio growth(double[] pair) {
        return Ratio.of(new double[] {pair[1]}, new double[] {pair[0]});
    }
}
