package dev.pitelier.engine.debugging;

import org.jspecify.annotations.Nullable;

/** Some of a container's items, or of a node's children, as one thing to open. */
final class Stretch {
    /** As the end: all that there are. */
    static final int ALL = Integer.MAX_VALUE;

    final Object container;
    final int from;
    final int to;

    Stretch(Object container, int from, int to) {
        this.container = container;
        this.from = from;
        this.to = to;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stretch that && container == that.container && from == that.from && to == that.to;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(container) + 31 * from + to;
    }
}
