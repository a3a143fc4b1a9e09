package dev.pitelier.ide.background;

import java.time.Duration;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a task in the background once requests for it pause, and never two runs at once. */
public final class Debouncer {
    private static final Logger LOG = LoggerFactory.getLogger(Debouncer.class);

    /** Requests that never pause still get a run after this many pauses' time. */
    private static final int MAX_POSTPONEMENTS = 8;

    private final Supplier<Duration> pause;
    private final Runnable task;
    private boolean requested;
    private boolean running;

    public Debouncer(Duration pause, Runnable task) {
        this(() -> pause, task);
    }

    public Debouncer(Supplier<Duration> pause, Runnable task) {
        this.pause = pause;
        this.task = task;
    }

    public synchronized void request() {
        requested = true;
        if (!running) {
            running = true;
            Thread.ofPlatform().name("background").daemon().start(this::run);
        }
    }

    private void run() {
        while (continues()) {
            try {
                takeRequest();
                int postponed = 0;
                do {
                    Thread.sleep(pause.get());
                } while (takeRequest() && ++postponed < MAX_POSTPONEMENTS);
                task.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | VirtualMachineError e) {
                LOG.error("Background work on a project failed", e);
            }
        }
    }

    private synchronized boolean continues() {
        running = requested;
        return running;
    }

    private synchronized boolean takeRequest() {
        boolean was = requested;
        requested = false;
        return was;
    }
}
