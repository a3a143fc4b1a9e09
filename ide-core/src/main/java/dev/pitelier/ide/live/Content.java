package dev.pitelier.ide.live;

import java.nio.file.Path;

/** What a file holds. */
sealed interface Content {
    long size();

    record Text(String text) implements Content {
        /** In UTF-16 units, which is near enough for a quota and costs nothing per keystroke. */
        @Override
        public long size() {
            return text.length();
        }
    }

    /** Bytes that {@link Blobs} keeps. */
    record Blob(Path file, long size) implements Content {
        String name() {
            return String.valueOf(file.getFileName());
        }
    }
}
