package dev.pitelier.ide.classroom.checks;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.ProjectId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * Runs checks a few at a time. Classes take turns, and within a class copies do. A copy has at most one place in the
 * queue, so pressing the button again gains nothing and the queue cannot outgrow the number of copies.
 */
public final class CheckQueue implements AutoCloseable {
    /** One run. */
    public interface Job {
        void run() throws IOException, InterruptedException;
    }

    /** @param finished since the server started */
    public record Load(int waiting, int running, int workers, long finished) {}

    private final SequencedMap<ClassId, SequencedMap<ProjectId, Job>> waiting = new LinkedHashMap<>();
    private final Set<ProjectId> running = new HashSet<>();
    private final List<Thread> workers = new ArrayList<>();
    private final List<Consumer<ProjectId>> listeners = new CopyOnWriteArrayList<>();
    private long finished;
    private boolean closed;

    public CheckQueue(int size) {
        for (int i = 0; i < Math.max(1, size); i++) {
            workers.add(Thread.ofPlatform().name("checks-" + i).daemon().unstarted(this::work));
        }
        workers.forEach(Thread::start);
    }

    public void onFinished(Consumer<ProjectId> listener) {
        listeners.add(listener);
    }

    /** Gives false, and drops the job, if one of this project's is already waiting. */
    public synchronized boolean add(ClassId from, ProjectId copy, Job job) {
        notifyAll();
        return waiting.computeIfAbsent(from, id -> new LinkedHashMap<>()).putIfAbsent(copy, job) == null;
    }

    public synchronized boolean has(ProjectId copy) {
        return running.contains(copy) || waiting.values().stream().anyMatch(line -> line.containsKey(copy));
    }

    public synchronized Load load() {
        return new Load(waiting.values().stream().mapToInt(Map::size).sum(), running.size(), workers.size(), finished);
    }

    private void work() {
        try {
            while (true) {
                Map.Entry<ProjectId, Job> next = take();
                try {
                    next.getValue().run();
                } catch (IOException | RuntimeException | VirtualMachineError e) {
                    LoggerFactory.getLogger(CheckQueue.class)
                            .warn("The checks of project {} were not run: {}", next.getKey(), e.toString());
                } finally {
                    finish(next.getKey());
                }
                listeners.forEach(listener -> listener.accept(next.getKey()));
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Map.Entry<ProjectId, Job> take() throws InterruptedException {
        while (!closed) {
            for (ClassId turn : List.copyOf(waiting.keySet())) {
                SequencedMap<ProjectId, Job> line = requireNonNull(waiting.get(turn));
                Optional<ProjectId> free = line.keySet().stream()
                        .filter(copy -> !running.contains(copy))
                        .findFirst();
                if (free.isPresent()) {
                    Job job = requireNonNull(line.remove(free.get()));
                    waiting.remove(turn);
                    if (!line.isEmpty()) {
                        waiting.putLast(turn, line);
                    }
                    running.add(free.get());
                    return Map.entry(free.get(), job);
                }
            }
            wait();
        }
        throw new InterruptedException();
    }

    private synchronized void finish(ProjectId copy) {
        running.remove(copy);
        finished++;
        notifyAll();
    }

    /** Drops what waits, and lets what runs finish: an interrupt could close the database's file under everyone. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            for (Thread worker : workers) {
                worker.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
