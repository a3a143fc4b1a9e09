package dev.pitelier.ide.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.ide.rules.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * The journal file: a line that names the format, then records, each a length, a CRC-32C and JSON. A record that a
 * crash cut short was never acknowledged, and is dropped. One thread uses a journal at a time.
 */
public final class Journal implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Journal.class);
    private static final byte[] HEADER = "pitelier-journal 1\n".getBytes(UTF_8);
    private static final int FRAME_BYTES = 2 * Integer.BYTES;
    // Escaping keeps half of a surrogate pair, which an editor can send and UTF-8 cannot hold.
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Path file;
    private FileChannel channel;
    private long size;

    /** Opens or creates a journal, and hands over each whole entry in order. */
    public Journal(Path file, Consumer<Entry> replay) throws IOException {
        this.file = file;
        if (!Files.exists(file)) {
            AtomicFiles.write(file, HEADER);
        }
        byte[] bytes = Files.readAllBytes(file);
        if (!Arrays.equals(bytes, 0, Math.min(bytes.length, HEADER.length), HEADER, 0, HEADER.length)) {
            throw Refusal.invalid(
                    "This project's journal is damaged, or was written by a newer Pitelier. Upgrade Pitelier, or restore a backup.");
        }
        size = read(bytes, replay);
        if (size < bytes.length) {
            // Usually a write that a crash cut short. If it is damage instead, what follows may be worth rescuing.
            Path rest = file.resolveSibling(file.getFileName() + ".unread");
            AtomicFiles.write(rest, Arrays.copyOfRange(bytes, (int) size, bytes.length));
            LOG.warn("{} ends in an unfinished or damaged record, which is kept in {}", file, rest);
        }
        channel = FileChannel.open(file, StandardOpenOption.WRITE);
        channel.truncate(size);
    }

    private static int read(byte[] bytes, Consumer<Entry> replay) {
        var buffer = ByteBuffer.wrap(bytes);
        int position = HEADER.length;
        while (bytes.length - position >= FRAME_BYTES) {
            int length = buffer.getInt(position);
            int start = position + FRAME_BYTES;
            if (length <= 0
                    || length > bytes.length - start
                    || checksum(bytes, start, length) != buffer.getInt(position + Integer.BYTES)) {
                break;
            }
            replay.accept(JSON.readValue(bytes, start, length, Entry.class));
            position = start + length;
        }
        return position;
    }

    /** Returns once all the entries are on the disk, with one sync. If it throws, none of them counts. */
    public void append(List<? extends Entry> entries) throws IOException {
        var out = new ByteArrayOutputStream();
        entries.forEach(entry -> frame(entry, out));
        var buffer = ByteBuffer.wrap(out.toByteArray());
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer, size + buffer.position());
            }
            channel.force(false);
        } catch (IOException e) {
            channel.truncate(size);
            throw e;
        }
        size += buffer.limit();
    }

    /** Replaces the journal with a checkpoint, in one step. The working folder must be on the disk by now. */
    public void compact(Entry.Checkpoint checkpoint) throws IOException {
        var out = new ByteArrayOutputStream();
        out.writeBytes(HEADER);
        frame(checkpoint, out);
        channel.close();
        try {
            AtomicFiles.write(file, out.toByteArray());

        } finally {
            channel = FileChannel.open(file, StandardOpenOption.WRITE);
            size = channel.size();
        }
    }

    public long size() {
        return size;
    }

    private static void frame(Entry entry, ByteArrayOutputStream out) {
        byte[] json = JSON.writeValueAsBytes(entry);
        out.writeBytes(ByteBuffer.allocate(FRAME_BYTES)
                .putInt(json.length)
                .putInt(checksum(json, 0, json.length))
                .array());
        out.writeBytes(json);
    }

    private static int checksum(byte[] bytes, int start, int length) {
        var crc = new CRC32C();
        crc.update(bytes, start, length);
        return (int) crc.getValue();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
