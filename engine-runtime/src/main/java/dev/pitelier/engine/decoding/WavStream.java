package dev.pitelier.engine.decoding;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the one kind of WAV that packs hold: 16-bit PCM after the plainest header. */
final class WavStream implements SoundStream {
    private static final int CHANNELS_AT = 22;
    private static final int RATE_AT = 24;
    private static final int HEADER = 44;
    private static final int MOMENTS = 4096;

    private final ByteBuffer file;
    private int at = HEADER;

    WavStream(byte[] bytes) {
        file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public @Nullable Piece next() {
        int channels = file.getShort(CHANNELS_AT);
        ShortBuffer rest = file.position(at).asShortBuffer();
        short[] samples = new short[Math.min(rest.remaining(), MOMENTS * channels)];
        rest.get(samples);
        at += samples.length * Short.BYTES;
        return samples.length == 0 ? null : new Piece(file.getInt(RATE_AT), channels, samples);
    }
}
