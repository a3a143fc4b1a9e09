package dev.pitelier.web.browser;

import java.nio.ByteBuffer;
import org.teavm.jso.typedarrays.Int8Array;

/** Copies bytes between Java and JavaScript through a direct buffer, since WebAssembly otherwise makes a call for each. */
final class ByteBridge {
    private static final int CHUNK = 64 * 1024;

    private static final ByteBuffer BUFFER = ByteBuffer.allocateDirect(CHUNK);

    private ByteBridge() {}

    static byte[] toJava(Int8Array source) {
        byte[] bytes = new byte[source.getLength()];
        for (int at = 0; at < bytes.length; at += CHUNK) {
            int length = Math.min(CHUNK, bytes.length - at);
            Int8Array.fromJavaBuffer(BUFFER)
                    .set(new Int8Array(source.getBuffer(), source.getByteOffset() + at, length));
            BUFFER.clear();
            BUFFER.get(bytes, at, length);
        }
        return bytes;
    }

    static Int8Array toScript(byte[] bytes) {
        Int8Array target = new Int8Array(bytes.length);
        for (int at = 0; at < bytes.length; at += CHUNK) {
            int length = Math.min(CHUNK, bytes.length - at);
            BUFFER.clear();
            BUFFER.put(bytes, at, length);
            Int8Array view = Int8Array.fromJavaBuffer(BUFFER);
            target.set(new Int8Array(view.getBuffer(), view.getByteOffset(), length), at);
        }
        return target;
    }
}
