package dev.pitelier.ide.live;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.stream.Stream;

/** File contents that the journal or an undo step refers to. They are hard links where possible, so a move copies nothing. */
final class Blobs {
    private static final String UPLOAD = "upload-";

    private final Path folder;
    private boolean unsynced;
    private long written;

    Blobs(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    Content.Blob keep(Path file) {
        try {
            Path blob = folder.resolve(Tokens.random(20));
            Disk.linkOrCopy(file.toRealPath(), blob);
            unsynced = true;
            return new Content.Blob(blob, Files.size(blob));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Content.Blob keep(byte[] bytes) {
        try {
            Path blob = folder.resolve(Tokens.random(20));
            AtomicFiles.write(blob, bytes);
            written += bytes.length;
            return new Content.Blob(blob, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes bytes from the network, on the caller's thread, and stops as soon as there are too many. */
    Upload receive(ResPath path, InputStream in, Quotas quotas) {
        var upload = new Upload(folder.resolve(UPLOAD + Tokens.random(20)));
        try (var channel = FileChannel.open(upload.file(), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = Channels.newOutputStream(channel);
            var buffer = new byte[1 << 16];
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                quotas.checkFile(path, channel.position() + read);
                out.write(buffer, 0, read);
            }
            channel.force(true);
            return upload;
        } catch (IOException e) {
            upload.close();
            throw Refusal.notSaved(e);
        } catch (Refusal e) {
            upload.close();
            throw e;
        }
    }

    Content.Blob named(String name) throws IOException {
        Path blob = folder.resolve(name);
        return new Content.Blob(blob, Files.size(blob));
    }

    /** Must come before the journal names a new blob. */
    void sync() throws IOException {
        if (unsynced) {
            AtomicFiles.syncFolder(folder);
            unsynced = false;
        }
    }

    /** The bytes written since the last {@link #retain}. Every stroke leaves a whole picture here. */
    long written() {
        return written;
    }

    /** Deletes every blob but these, and but uploads in progress. */
    void retain(Set<Path> wanted) throws IOException {
        written = 0;
        try (Stream<Path> blobs = Files.list(folder)) {
            blobs.filter(blob -> !wanted.contains(blob)
                            && !String.valueOf(blob.getFileName()).startsWith(UPLOAD))
                    .forEach(Disk::discard);
        }
    }

    void clear() throws IOException {
        Disk.deleteTree(folder);
        Files.createDirectories(folder);
    }
}
