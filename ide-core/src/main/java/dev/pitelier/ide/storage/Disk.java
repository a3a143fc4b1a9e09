package dev.pitelier.ide.storage;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FileNames;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Folder operations that the JDK lacks. */
public final class Disk {
    private static final Logger LOG = LoggerFactory.getLogger(Disk.class);

    private Disk() {}

    /** Deletes a folder and all that it holds, without following links. A missing one is fine. */
    public static void deleteTree(Path folder) throws IOException {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        }
    }

    /** Deletes leftovers whose staying does no harm beyond the room they take. */
    public static void discard(Path folder) {
        try {
            deleteTree(folder);
        } catch (IOException | UncheckedIOException e) {
            LOG.warn("Could not delete {}: {}", folder, e.toString());
        }
    }

    /** The bytes of a file, or of all that a folder holds. What has gone meanwhile counts as empty. */
    public static long sizeOf(File file) {
        File[] children = file.listFiles();
        return children == null
                ? file.length()
                : Arrays.stream(children).mapToLong(Disk::sizeOf).sum();
    }

    /** Gives a file a second name, or a copy where the disk has no hard links. Never write either in place. */
    public static void linkOrCopy(Path existing, Path name) throws IOException {
        try {
            Files.createLink(name, existing);
        } catch (IOException | UnsupportedOperationException noLinks) {
            Files.copy(existing, name);
            try (var channel = FileChannel.open(name, StandardOpenOption.READ)) {
                channel.force(true);
            }
        }
    }

    /** Makes all that a folder holds outlive a power cut. */
    public static void syncTree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                if (Files.isDirectory(path)) {
                    AtomicFiles.syncFolder(path);
                } else if (Files.isWritable(path) || File.separatorChar == '/') {
                    // Windows syncs only what is open for writing, and Git's objects are read-only.
                    try (var channel = FileChannel.open(
                            path, Files.isWritable(path) ? StandardOpenOption.WRITE : StandardOpenOption.READ)) {
                        channel.force(true);
                    }
                }
            }
        }
    }

    /** Gives a finished folder its name, so that a crash leaves all of it or none. */
    public static void install(Path finished, Path name) throws IOException {
        syncTree(finished);
        Path parent = Files.createDirectories(requireNonNull(name.getParent()));
        Files.move(finished, name, StandardCopyOption.ATOMIC_MOVE);
        AtomicFiles.syncFolder(parent);
    }

    /** Writes a project's files into a folder that nothing else uses yet. */
    public static void copy(ProjectFiles files, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (ResPath path : files.list()) {
            write(folder, path, files.read(path));
        }
    }

    public static void write(Path folder, ResPath path, byte[] content) throws IOException {
        Path file = FileNames.resolve(folder, path.path());
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.write(file, content);
    }
}
