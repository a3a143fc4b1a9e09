package dev.pitelier.engine.app;

import org.jspecify.annotations.Nullable;

/** How one resource comes to be. */
final class Provider {
    /** Makes a resource, and may ask the app for others. */
    final java.util.function.@Nullable Function<App, ?> factory;

    final boolean eager;

    @Nullable
    Object value;

    boolean making;

    Provider(java.util.function.@Nullable Function<App, ?> factory, boolean eager) {
        this.factory = factory;
        this.eager = eager;
    }

    /** False only for a promise that has not been kept yet. */
    boolean isAvailable() {
        return value != null || factory != null;
    }
}
