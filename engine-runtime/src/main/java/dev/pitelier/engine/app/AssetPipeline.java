package dev.pitelier.engine.app;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns paths into loaded things of one kind, such as textures. An asset is loaded at first use and again whenever it,
 * or a path that it depends on, is invalidated. One that is not ready is tried again at each {@link #update}.
 */
public final class AssetPipeline<T> {
    /** How many updates an asset may stay unready: ten seconds at 60 frames a second. */
    public static final int MAX_ATTEMPTS = 600;

    /** Makes and releases one kind of asset. */
    public interface Loader<T> {
        /** The loaded asset. Null means "try again later", unless {@link Handle#fail} was called. */
        @Nullable
        T load(Handle<T> asset);

        /** Releases an asset that was replaced. */
        default void release(T asset) {}
    }

    /** One asset. It stays the same across reloads, so keep it instead of looking the path up each frame. */
    public static final class Handle<T> {
        private final String path;
        private final Set<String> dependencies = new HashSet<>();
        private @Nullable T value;
        private @Nullable String failure;
        private int attempts;
        private int version;
        private boolean queued;

        private Handle(String path) {
            this.path = path;
        }

        public String path() {
            return path;
        }

        /** The newest good version; null before the first. */
        public @Nullable T value() {
            return value;
        }

        /** Counts the successful loads, so that a user can tell when to refresh what it derived. */
        public int version() {
            return version;
        }

        /** Why the last load failed, or null. */
        public @Nullable String failure() {
            return failure;
        }

        /** For the loader: load this again when the other path changes. */
        public void dependOn(String otherPath) {
            dependencies.add(otherPath);
        }

        /** For the loader: give up until the asset is invalidated. */
        public void fail(String reason) {
            failure = reason;
        }
    }

    private final Loader<T> loader;
    private final Consumer<String> failures;
    private final Map<String, Handle<T>> handles = new LinkedHashMap<>();
    private final ArrayDeque<Handle<T>> dirty = new ArrayDeque<>();

    /** Makes a pipeline that tells {@code failures} the reason for each load that it gives up. */
    public AssetPipeline(Loader<T> loader, Consumer<String> failures) {
        this.loader = loader;
        this.failures = failures;
    }

    /** The asset at a path. The first request tries to load it at once. */
    public Handle<T> request(String path) {
        Handle<T> handle = handles.get(path);
        if (handle == null) {
            handle = new Handle<>(path);
            handles.put(path, handle);
            attempt(handle);
        }
        return handle;
    }

    /** Queues the asset at a path, and all that depend on it, to load again. The old versions serve until then. */
    public void invalidate(String path) {
        invalidate(path, new HashSet<>());
    }

    private void invalidate(String path, Set<String> seen) {
        if (!seen.add(path)) {
            return;
        }
        for (Handle<T> handle : handles.values()) {
            if (handle.path.equals(path)) {
                handle.attempts = 0;
                enqueue(handle);
            } else if (handle.dependencies.contains(path)) {
                invalidate(handle.path, seen);
            }
        }
    }

    /** Drops every asset without releasing it and queues them all, as after a lost graphics context. */
    public void restoreAll() {
        for (Handle<T> handle : handles.values()) {
            handle.value = null;
            handle.attempts = 0;
            enqueue(handle);
        }
    }

    /** Tries each queued asset once. */
    public void update() {
        for (int left = dirty.size(); left > 0; left--) {
            Handle<T> handle = dirty.remove();
            handle.queued = false;
            attempt(handle);
        }
    }

    /** Whether nothing is waiting to load. */
    public boolean isSettled() {
        return dirty.isEmpty();
    }

    private void attempt(Handle<T> handle) {
        handle.failure = null;
        T loaded = loader.load(handle);
        if (loaded != null) {
            T old = handle.value;
            handle.value = loaded;
            handle.version++;
            if (old != null && !old.equals(loaded)) {
                loader.release(old);
            }
            return;
        }
        if (handle.failure == null && ++handle.attempts >= MAX_ATTEMPTS) {
            handle.failure = handle.path + " did not finish loading.";
        }
        if (handle.failure == null) {
            enqueue(handle);
        } else {
            failures.accept(handle.failure);
        }
    }

    private void enqueue(Handle<T> handle) {
        if (!handle.queued) {
            handle.queued = true;
            dirty.add(handle);
        }
    }
}
