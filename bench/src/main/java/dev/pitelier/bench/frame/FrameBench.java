package dev.pitelier.bench.frame;

import dev.pitelier.bench.measure.Ratio;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;

/** {@code bench/frame}. */
public final class FrameBench {
    private static final int ROUNDS = 7;
    private static final int FRAMES_A_MINUTE = 3600;

    private FrameBench() {}

    public static void main(String[] arguments) {
        Running mixed = new Running(Workloads.mixed()).play(5000);
        Ratio.printAmount("Allocation in a steady frame", Math.floor(mixed.bytesPerFrame(2000)), "bytes", 0);
        compare(Workloads.map(1000, 1000), Workloads.map(82, 46))
                .printAtMost("A 1,000 x 1,000 map / one screen of it", "ms", 2);
        compare(Workloads.idle(100_000), Workloads.idle(1000))
                .printAtMost("100,000 idle nodes off screen / 1,000", "ms", 2);
        compare(Workloads.areas(5000), Workloads.areas(500)).printAtMost("5,000 moving areas / 500", "ms", 15);
        compare(Workloads.particles(10_000), Workloads.sprites(10_000))
                .printAtMost("10,000 particles / 10,000 scripted sprites", "ms", 0.2);
        compare(Workloads.labels(false), Workloads.labels(true))
                .print("200 labels set to the same text / to new text", "ms", "");
        Ratio.printAmount(
                "Draw calls for 10,000 sprites from 50 images",
                new Running(Workloads.sprites(10_000)).play(2).drawCalls(),
                "",
                5);
        bullets();
    }

    private static Ratio compare(Workload first, Workload second) {
        Running ours = new Running(first).play(120);
        Running theirs = new Running(second).play(120);
        Ratio.of(3, ours::frameMillis, theirs::frameMillis);
        return Ratio.of(ROUNDS, ours::frameMillis, theirs::frameMillis);
    }

    private static void bullets() {
        Running game = new Running(Workloads.bullets()).play(FRAMES_A_MINUTE);
        double early = heapMegabytes();
        game.play(9 * FRAMES_A_MINUTE);
        double late = heapMegabytes();
        Ratio.of(new double[] {late}, new double[] {early})
                .printAtMost("Heap after 10 minutes of 1,000 bullets a second / after 1", "MB", 1.05);
        System.out.println("(" + game.nodes() + " nodes were alive at the end.)");
    }

    private static double heapMegabytes() {
        // The serial collector leaves some dead objects in place at all but every fourth collection.
        return IntStream.range(0, 4)
                .mapToDouble(round -> collectedMegabytes())
                .min()
                .orElseThrow();
    }

    private static double collectedMegabytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }
}
