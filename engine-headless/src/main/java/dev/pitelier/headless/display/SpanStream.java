package dev.pitelier.headless.display;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Spans for a pipe or a serial line. All numbers are 16 bits, little-endian. The stream starts with {@code PTSP}, its
 * version, width and height. A span is its y, x and count of pixels, then the pixels. A y of 65535 ends a frame.
 */
public final class SpanStream implements SpanSink {
    static final int VERSION = 1;
    static final int END_OF_FRAME = 0xffff;

    private final OutputStream out;

    public SpanStream(OutputStream sink, int width, int height) throws IOException {
        out = new BufferedOutputStream(sink);
        out.write("PTSP".getBytes(StandardCharsets.US_ASCII));
        write(VERSION);
        write(width);
        write(height);
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray")
    public void span(int x, int y, ByteBuffer pixels) throws IOException {
        write(y);
        write(x);
        write(pixels.remaining() / Short.BYTES);
        out.write(pixels.array(), pixels.arrayOffset() + pixels.position(), pixels.remaining());
    }

    @Override
    public void endFrame() throws IOException {
        write(END_OF_FRAME);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private void write(int number) throws IOException {
        out.write(number);
        out.write(number >> Byte.SIZE);
    }
}
