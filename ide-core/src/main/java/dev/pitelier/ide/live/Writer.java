package dev.pitelier.ide.live;

import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that changes a project: edits, moves, commits and outside changes, in all its branches. */
public final class Writer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);

    /** Work that may fail on the disk. */
    public interface Job<T> {
        T run() throws IOException;
    }

    private final ScheduledThreadPoolExecutor thread;

    public Writer(String name) {
        thread = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().name("writer-" + name).daemon().factory());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.setRemoveOnCancelPolicy(true);
    }

    /** Runs a task after all those that are already waiting. */
    void execute(Runnable task) {
        if (!schedule(task, Duration.ZERO)) {
            throw new Refusal(Refusal.Reason.NOT_SAVED, "The project has been closed. Reload the page.");
        }
    }

    /** Returns false once the writer is closed. */
    boolean schedule(Runnable task, Duration delay) {
        try {
            var unused = thread.schedule(
                    () -> {
                        try {
                            task.run();
                        } catch (RuntimeException | Error e) {
                            LOG.error("A task of a project's writer failed", e);
                        }
                    },
                    delay.toNanos(),
                    TimeUnit.NANOSECONDS);
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    /** Runs a job in its turn, and waits for it. Never call this from the writer's own thread. */
    public <T> T call(Job<T> job) {
        var result = new CompletableFuture<T>();
        execute(() -> {
            try {
                result.complete(job.run());
            } catch (IOException e) {
                LOG.warn("A project's disk failed: {}", e.toString());
                result.completeExceptionally(Refusal.notSaved(e));
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        });
        try {
            return result.join();
        } catch (CompletionException e) {
            throw Refusal.of(e.getCause() instanceof RuntimeException cause ? cause : e);
        }
    }

    /** Waits for what is already due. */
    @Override
    public void close() {
        thread.close();
    }
}
