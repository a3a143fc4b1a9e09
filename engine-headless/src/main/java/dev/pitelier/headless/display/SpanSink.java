package dev.pitelier.headless.display;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Where a display's pixels go. */
public interface SpanSink extends Closeable {
    /** Takes a run of one row's pixels, as little-endian RGB565. The buffer is reused. */
    void span(int x, int y, ByteBuffer pixels) throws IOException;

    default void endFrame() throws IOException {}
}
