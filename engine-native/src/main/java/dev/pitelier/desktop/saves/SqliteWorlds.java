package dev.pitelier.desktop.saves;

import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.input.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One game's worlds, in SQLite. One thread writes, and in WAL mode others read meanwhile, each on its own connection.
 * What is written stays in memory until it is on the disk. A game that has no world starts no thread and makes no file.
 */
public final class SqliteWorlds implements WorldStore {
    static final String FILE = "worlds.sqlite";

    private static final int READERS = 2;
    private static final long POLL_NANOS = 1_000_000;

    private final Path file;
    private final ThreadFactory threads =
            Thread.ofPlatform().name("pite-storage-", 1).daemon().factory();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(threads);
    private final ExecutorService readers = Executors.newFixedThreadPool(READERS, threads);
    private final Map<Thread, WorldFile> connections = new ConcurrentHashMap<>();

    // What has yet to reach the disk. An erasure's value tells it from a later one of the same world.
    private final Map<Key, byte[]> unwritten = new LinkedHashMap<>();
    private final Map<String, Object> unerased = new HashMap<>();
    private final List<Key> damaged = new ArrayList<>();

    private @Nullable String failure;
    private boolean isFailing;

    /** After a read has failed, a chunk may be generated in place of a stored one, which it must not overwrite. */
    private boolean isUnreadable;

    /** The worlds that are kept in a game's folder of saves. */
    public SqliteWorlds(Path folder) {
        file = folder.resolve(FILE);
    }

    /** At exit: stores all that a game has changed, and lets it report if that fails. */
    public void finish(Game game) {
        while (!game.saveWorlds()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        close();
        if (hasFailure()) {
            game.saveWorlds();
        }
    }

    @Override
    public synchronized Reading read(Key key) {
        byte[] known = unwritten.get(key);
        Future<Optional<byte[]>> bytes =
                known != null || isUnreadable || unerased.containsKey(key.world()) || readers.isShutdown()
                        ? CompletableFuture.completedFuture(Optional.ofNullable(known))
                        : readers.submit(() -> Optional.ofNullable(readNow(key)));
        return new Reading() {
            @Override
            public boolean isDone() {
                return bytes.isDone();
            }

            @Override
            public byte @Nullable [] bytes() {
                return bytes.resultNow().orElse(null);
            }
        };
    }

    @Override
    public synchronized void write(Map<Key, byte[]> chunks) {
        unwritten.putAll(chunks);
        flushSoon();
    }

    @Override
    public synchronized void setAside(Key key) {
        damaged.add(key);
        flushSoon();
    }

    @Override
    public synchronized void erase(String world) {
        unwritten.keySet().removeIf(key -> key.world().equals(world));
        unerased.put(world, new Object());
        flushSoon();
    }

    @Override
    public synchronized @Nullable String takeFailure() {
        String taken = failure;
        failure = null;
        return taken;
    }

    @Override
    public void close() {
        if (hasChanges()) {
            flushSoon();
        }
        readers.close();
        writer.close();
        List.copyOf(connections.keySet()).forEach(this::disconnect);
    }

    private void flushSoon() {
        if (!writer.isShutdown()) {
            writer.execute(this::flush);
        }
    }

    private byte @Nullable [] readNow(Key key) {
        try {
            return Files.exists(file) ? connection().read(key) : null;
        } catch (SQLException | RuntimeException | LinkageError refusal) {
            synchronized (this) {
                isUnreadable = true;
                fail(refusal);
            }
            return null;
        }
    }

    /** What fails stays waiting, and is tried again with the next change. */
    private void flush() {
        Map<String, Object> erasures;
        WorldFile.Changes changes;
        synchronized (this) {
            if (isUnreadable || !hasChanges()) {
                return;
            }
            erasures = Map.copyOf(unerased);
            changes = new WorldFile.Changes(erasures.keySet(), List.copyOf(damaged), new LinkedHashMap<>(unwritten));
        }
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            connection().change(changes);
        } catch (SQLException | IOException | RuntimeException | LinkageError refusal) {
            disconnect(Thread.currentThread());
            fail(refusal);
            return;
        }
        synchronized (this) {
            erasures.forEach(unerased::remove);
            damaged.subList(0, changes.damaged().size()).clear();
            changes.written().forEach(unwritten::remove);
            isFailing = false;
        }
    }

    private synchronized boolean hasChanges() {
        return !unwritten.isEmpty() || !unerased.isEmpty() || !damaged.isEmpty();
    }

    private synchronized boolean hasFailure() {
        return failure != null;
    }

    private synchronized void fail(Throwable refusal) {
        if (!isFailing) {
            isFailing = true;
            failure = WorldFile.explain(refusal);
        }
    }

    private WorldFile connection() throws SQLException {
        WorldFile open = connections.get(Thread.currentThread());
        if (open == null) {
            open = new WorldFile(file);
            connections.put(Thread.currentThread(), open);
        }
        return open;
    }

    private void disconnect(Thread thread) {
        WorldFile open = connections.remove(thread);
        try {
            if (open != null) {
                open.close();
            }
        } catch (SQLException refusal) {
            fail(refusal);
        }
    }
}
