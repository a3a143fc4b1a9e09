package dev.pitelier.assets.merge;

import org.jspecify.annotations.Nullable;

/** One of the two versions that are merged. */
public enum Side {
    OURS,
    THEIRS;

    <T extends @Nullable Object> T pick(T ours, T theirs) {
        return this == OURS ? ours : theirs;
    }
}
