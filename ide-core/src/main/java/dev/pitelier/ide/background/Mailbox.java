package dev.pitelier.ide.background;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs tasks one at a time, in order, away from the caller's thread: a slow browser must never hold up the writer. */
public final class Mailbox {
    private static final Logger LOG = LoggerFactory.getLogger(Mailbox.class);
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("session-", 1).daemon().factory());

    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean running;

    public synchronized void post(Runnable task) {
        waiting.add(task);
        if (!running) {
            running = true;
            THREADS.execute(this::drain);
        }
    }

    private void drain() {
        for (Runnable task = next(); task != null; task = next()) {
            try {
                task.run();
            } catch (RuntimeException | VirtualMachineError e) {
                LOG.warn("A listener to a project failed", e);
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        running = !waiting.isEmpty();
        return waiting.poll();
    }
}
