package dev.pitelier.engine.decoding;

import dev.pitelier.engine.pack.SoundData;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A sound's samples, a piece at a time, so that long music is never in memory whole. */
public interface SoundStream {
    /** Some samples, with the channels of each moment side by side. */
    record Piece(int rate, int channels, short[] samples) {}

    /**
     * The next piece, or null at the end.
     *
     * @throws IOException when the sound is damaged
     */
    @Nullable
    Piece next() throws IOException;

    /** Starts at the beginning of a sound. To loop, open it again. */
    static SoundStream open(SoundData sound) {
        byte[] file = sound.bytes().array();
        SoundStream stream = switch (sound.format()) {
            case "ogg" -> new VorbisStream(file);
            case "mp3" -> new Mp3Stream(file);
            case "flac" -> new FlacStream(file);
            default -> new WavStream(file);
        };
        return () -> {
            try {
                return stream.next();
            } catch (RuntimeException e) {
                // The decoders report damage with whichever exception their reading happens to meet.
                throw new IOException("The sound is damaged.", e);
            }
        };
    }
}
