package dev.pitelier.headless.display;

import dev.pitelier.headless.raster.SoftwareGraphics;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Keeps the last frame that a display was sent, and sends it only what differs. */
final class SpanDisplay {
    /** Sending this many unchanged pixels costs no more than starting another span. */
    private static final int BRIDGED_GAP = 3;

    private final SoftwareGraphics graphics;
    private final SpanSink sink;
    private final short[] shown;
    private final ByteBuffer row;
    private boolean isBlank = true;

    public SpanDisplay(SoftwareGraphics graphics, SpanSink sink) {
        this.graphics = graphics;
        this.sink = sink;
        shown = new short[graphics.width() * graphics.height()];
        row = ByteBuffer.allocate(graphics.width() * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Sends what has been drawn. The first frame goes whole. */
    public void send() throws IOException {
        for (int y = 0; y < graphics.height(); y++) {
            sendRow(y);
        }
        isBlank = false;
        sink.endFrame();
    }

    static short rgb565(int rgb) {
        return (short) (((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f));
    }

    private void sendRow(int y) throws IOException {
        int width = graphics.width();
        int start = -1;
        int end = 0;
        for (int x = 0; x < width; x++) {
            short color = rgb565(graphics.pixel(x, y));
            row.clear().putShort(x * Short.BYTES, color);
            if (!isBlank && shown[y * width + x] == color) {
                continue;
            }
            shown[y * width + x] = color;
            if (start >= 0 && x - end > BRIDGED_GAP) {
                sendSpan(start, end, y);
                start = -1;
            }
            start = start < 0 ? x : start;
            end = x + 1;
        }
        if (start >= 0) {
            sendSpan(start, end, y);
        }
    }

    private void sendSpan(int start, int end, int y) throws IOException {
        sink.span(start, y, row.limit(end * Short.BYTES).position(start * Short.BYTES));
    }
}
