package dev.pitelier.assets.diagnostics;

import org.jspecify.annotations.Nullable;

/**
 * The place that a {@link Diagnostic} speaks of.
 *
 * @param file the path from the project's root, without {@code res://}; null for the project as a whole
 * @param node the id of the scene node concerned, if any
 * @param line counted from 1; 0 when the whole file is meant
 * @param column counted from 1 in UTF-16 units, without a byte order mark; 0 when the line is
 * @param length how many units to underline
 */
public record Location(@Nullable String file, @Nullable String node, int line, int column, int length) {
    public static final Location PROJECT = new Location(null, null, 0, 0, 0);

    public static Location of(String file) {
        return new Location(file, null, 0, 0, 0);
    }

    public Location inNode(@Nullable String id) {
        return new Location(file, id, line, column, length);
    }

    /** {@code scenes/main.ptscn:14:10}, or as much of it as is known. */
    @Override
    public String toString() {
        if (file == null) return "";
        return line == 0 ? file : file + ":" + line + (column == 0 ? "" : ":" + column);
    }
}
