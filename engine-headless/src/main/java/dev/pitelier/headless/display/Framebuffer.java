package dev.pitelier.headless.display;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A Linux framebuffer, or a plain file laid out as one: each span is written at its pixels' own place. */
public final class Framebuffer implements SpanSink {
    private final FileChannel device;
    private final long stride;

    public Framebuffer(Path file, int width) throws IOException {
        stride = isDevice(file) ? strideOf(file) : (long) width * Short.BYTES;
        if (stride < (long) width * Short.BYTES) {
            throw new IOException(file + " is only " + stride / Short.BYTES + " pixels wide. Give a smaller --size.");
        }
        device = FileChannel.open(
                file, StandardOpenOption.WRITE, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
    }

    /** Whether a file can be written in place, as a pipe or a serial line cannot. */
    public static boolean suits(Path file) throws IOException {
        return !Files.exists(file) || Files.isRegularFile(file) || isDevice(file);
    }

    @Override
    public void span(int x, int y, ByteBuffer pixels) throws IOException {
        for (long at = y * stride + (long) x * Short.BYTES; pixels.hasRemaining(); ) {
            at += device.write(pixels, at);
        }
    }

    @Override
    public void close() throws IOException {
        device.close();
    }

    private static boolean isDevice(Path file) throws IOException {
        return Files.exists(file) && file.toRealPath().toString().matches("/dev/fb\\d+");
    }

    private static long strideOf(Path file) throws IOException {
        Path facts = Path.of("/sys/class/graphics").resolve(file.toRealPath().getFileName());
        if (!Files.readString(facts.resolve("bits_per_pixel")).strip().equals("16")) {
            throw new IOException(
                    file + " does not have 16 bits a pixel. Set it so with: fbset -fb " + file + " -depth 16");
        }
        return Long.parseLong(Files.readString(facts.resolve("stride")).strip());
    }
}
