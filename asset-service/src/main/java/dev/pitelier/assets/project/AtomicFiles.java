package dev.pitelier.assets.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** The one way to write a file: a reader, or a restart after a crash, finds the old bytes or the new, never a part. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Writes beside {@code target}, syncs, and renames over it. Makes missing folders and keeps its permissions. */
    public static void write(Path target, byte[] bytes) throws IOException {
        replace(target, bytes, true);
        syncFolder(folderOf(target));
    }

    /** As {@link #write} without waiting for the disk: for what can be made again after a power cut. */
    public static void writeUnsynced(Path target, byte[] bytes) throws IOException {
        replace(target, bytes, false);
    }

    private static void replace(Path target, byte[] bytes, boolean sync) throws IOException {
        Path folder = folderOf(target);
        if (!Files.isDirectory(folder)) Files.createDirectories(folder);
        Path temporary = folder.resolve(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyPermissions(target, temporary);
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) channel.write(buffer);
                if (sync) channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.isRegularFile(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /** Makes the renames and deletions in {@code folder} durable. Windows cannot open a folder, and has no need to. */
    public static void syncFolder(Path folder) throws IOException {
        if (System.getProperty("os.name", "").startsWith("Windows")) return;
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}
