package dev.pitelier.bench.frame;

import com.sun.management.ThreadMXBean;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.time.Clock;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;

/** A workload that is playing. Any problem that it reports stops the benchmark, since a parked script costs nothing. */
public final class Running {
    private static final long SAMPLE_NANOS = 150_000_000;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final NullGraphics graphics = new NullGraphics();
    private final Game game;

    public Running(Workload workload) {
        this(workload, System.out::println);
    }

    public Running(Workload workload, Consumer<String> printed) {
        game = Game.builder(workload.pack())
                .resource(Graphics.class, graphics)
                .console(new ConsoleSink() {
                    @Override
                    public void line(String text) {
                        printed.accept(text);
                    }

                    @Override
                    public void problem(Problem problem) {
                        throw new IllegalStateException(problem.toString());
                    }
                })
                .build();
        game.start();
    }

    public Running play(int frames) {
        for (int i = 0; i < frames; i++) {
            game.frame(Clock.TICK);
        }
        return this;
    }

    /** This thread's processor time for one frame, in milliseconds, averaged over a short stretch. */
    public double frameMillis() {
        long start = THREADS.getCurrentThreadCpuTime();
        int frames = 0;
        for (int batch = 1; THREADS.getCurrentThreadCpuTime() - start < SAMPLE_NANOS; batch += batch / 2 + 1) {
            play(batch);
            frames += batch;
        }
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6 / frames;
    }

    double bytesPerFrame(int frames) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        play(frames);
        return (THREADS.getCurrentThreadAllocatedBytes() - before) / (double) frames;
    }

    int drawCalls() {
        return graphics.drawCalls;
    }

    int nodes() {
        return game.tree().size();
    }
}
