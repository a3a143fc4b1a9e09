package dev.pitelier.desktop.threads;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.parallel.Lanes;
import dev.pitelier.engine.parallel.Workers;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs one game's lanes on a pool of threads, which start when they are needed and end when idle. The frame's thread
 * does not sit waiting: it takes the lanes that no other has begun, so a long job never holds up a frame.
 */
public final class ThreadWorkers implements Workers {
    /** Well above what the VM's own limit on recursion lets a script use. */
    private static final long STACK_BYTES = 16 << 20;

    private static final int IDLE_SECONDS = 10;

    private final Lanes lanes = new Lanes();
    private final Map<Integer, FutureTask<byte[]>> tasks = new LinkedHashMap<>();
    private final @Nullable ThreadPoolExecutor pool;
    private final boolean live;

    /**
     * @param threads how many work beside the frame's own; with none, that does everything
     * @param live see {@link Workers#isLive}
     */
    public ThreadWorkers(int threads, boolean live) {
        this.live = live;
        pool = threads == 0 ? null : newPool(threads);
    }

    /** One thread for each core but the frame's, and at least one. */
    public static int spareCores() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    }

    private static ThreadPoolExecutor newPool(int threads) {
        ThreadPoolExecutor made = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform()
                        .name("pite-worker-", 1)
                        .daemon()
                        .stackSize(STACK_BYTES)
                        .factory());
        made.allowCoreThreadTimeOut(true);
        return made;
    }

    @Override
    public void send(int lane, Pack code, byte[] message) {
        FutureTask<byte[]> task = new FutureTask<>(() -> lanes.answer(lane, code, message));
        tasks.put(lane, task);
        if (pool == null) {
            task.run();
        } else {
            pool.execute(task);
        }
    }

    @Override
    public byte[] receive(int lane) {
        FutureTask<byte[]> wanted = Objects.requireNonNull(tasks.remove(lane));
        // Running a task that has begun elsewhere does nothing.
        wanted.run();
        tasks.forEach((other, task) -> {
            if (other >= 0 && other < Lanes.COUNT && !wanted.isDone()) {
                task.run();
            }
        });
        try {
            return wanted.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException("A worker failed.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for a worker.", e);
        }
    }

    @Override
    public boolean isLive() {
        return live;
    }

    @Override
    public boolean hasAnswered(int lane) {
        return Objects.requireNonNull(tasks.get(lane)).isDone();
    }
}
