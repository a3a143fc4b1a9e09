package dev.pitelier.web.browser;

import dev.pitelier.engine.graphics.Batch;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.teavm.interop.Address;
import org.teavm.jso.typedarrays.Float32Array;

/**
 * A batch that writes straight into WebAssembly's linear memory, where WebGL can read it. Filling an array and copying
 * it there took a third of the time to draw a sprite.
 */
final class DirectBatch extends Batch {
    private static final int QUAD_BYTES = FLOATS_PER_QUAD * Float.BYTES;
    private static final int VERTEX_BYTES = FLOATS_PER_VERTEX * Float.BYTES;

    /** Shared by the games of a page, as a batch is empty between frames, and direct memory is scarce. */
    private static final ByteBuffer MEMORY =
            ByteBuffer.allocateDirect(MAX_QUADS * QUAD_BYTES).order(ByteOrder.nativeOrder());

    private final int start = view().getByteOffset();

    DirectBatch() {
        super(0);
    }

    /** A view detaches when memory grows, so it is made anew. */
    static Float32Array view() {
        return Float32Array.fromJavaBuffer(MEMORY);
    }

    @Override
    protected void write(
            int quad,
            float x0,
            float y0,
            float x1,
            float y1,
            float x2,
            float y2,
            float x3,
            float y3,
            float u0,
            float v0,
            float u1,
            float v1,
            float rgb,
            float slotAndAlpha) {
        int at = start + quad * QUAD_BYTES;
        vertex(at, x0, y0, u0, v0, rgb, slotAndAlpha);
        vertex(at + VERTEX_BYTES, x1, y1, u1, v0, rgb, slotAndAlpha);
        vertex(at + 2 * VERTEX_BYTES, x2, y2, u1, v1, rgb, slotAndAlpha);
        vertex(at + 3 * VERTEX_BYTES, x3, y3, u0, v1, rgb, slotAndAlpha);
    }

    private static void vertex(int at, float x, float y, float u, float v, float rgb, float slotAndAlpha) {
        Address.fromInt(at).putFloat(x);
        Address.fromInt(at + 4).putFloat(y);
        Address.fromInt(at + 8).putFloat(u);
        Address.fromInt(at + 12).putFloat(v);
        Address.fromInt(at + 16).putFloat(rgb);
        Address.fromInt(at + 20).putFloat(slotAndAlpha);
    }
}
