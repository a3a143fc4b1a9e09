package dev.pitelier.ide.storage;

import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The folder that holds all of a server's state, locked for one server at a time. Folders that hold users' code have
 * a hyphen in their name, so that no Python import can spell a way into them.
 */
public final class DataFolder implements AutoCloseable {
    private static final String LOCK = "server.lock";

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Creates the folder if needed, and refuses one that is unwritable or in use. */
    public static DataFolder open(Path folder) {
        Path root = folder.toAbsolutePath().normalize();
        if (root.toString().contains(";")) {
            throw Refusal.invalid("The data folder " + root
                    + " has a semicolon in its path, which the database cannot open. Choose another with --data.");
        }
        try {
            Files.createDirectories(root);
            var lock = FileChannel.open(root.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!acquire(lock)) {
                lock.close();
                throw Refusal.invalid("Another Pitelier is using " + root + ". Stop it, or choose another folder.");
            }
            var data = new DataFolder(root, lock);
            Disk.deleteTree(data.scratch());
            Files.createDirectories(data.scratch());
            return data;
        } catch (IOException e) {
            throw Refusal.invalid("Cannot write to the data folder " + root
                    + ". Check its permissions, or choose another with --data.");
        }
    }

    /** Refuses a folder that no server has used, which is more likely a slip than a wish for an empty one. */
    public static void requireExisting(Path folder) {
        if (!Files.exists(folder.resolve(LOCK))) {
            throw Refusal.invalid(folder + " is not a server's data folder. Name the right one with --data.");
        }
    }

    /** Whether a server is running on an existing data folder. */
    public static boolean isInUse(Path folder) throws IOException {
        try (var lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            return !acquire(lock);
        }
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    public Path root() {
        return root;
    }

    /** The administrator's settings. The file is optional. */
    public Path settings() {
        return root.resolve("pitelier.properties");
    }

    public Path database() {
        return root.resolve("database").resolve("pitelier");
    }

    public Path project(String id) {
        return root.resolve("project-data").resolve(id);
    }

    /** Published games, laid out as a web server would serve them under {@code /play/}. */
    public Path published() {
        return root.resolve("published-games");
    }

    /** For work in progress, on the same disk as everything else. Emptied at every start. */
    public Path scratch() {
        return scratchIn(root);
    }

    public static Path scratchIn(Path root) {
        return root.resolve("scratch-space");
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
