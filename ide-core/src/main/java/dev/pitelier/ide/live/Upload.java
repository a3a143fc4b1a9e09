package dev.pitelier.ide.live;

import dev.pitelier.ide.storage.Disk;
import java.nio.file.Path;

/** Bytes that have arrived and are on the disk, but are not yet a file of the project. Close it when done. */
public final class Upload implements AutoCloseable {
    private final Path file;

    Upload(Path file) {
        this.file = file;
    }

    Path file() {
        return file;
    }

    @Override
    public void close() {
        Disk.discard(file);
    }
}
