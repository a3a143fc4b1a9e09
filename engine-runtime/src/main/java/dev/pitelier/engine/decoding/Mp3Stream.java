package dev.pitelier.engine.decoding;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.jspecify.annotations.Nullable;

/** Decodes MP3 with JLayer, a frame at a time. */
final class Mp3Stream implements SoundStream {
    private final Bitstream frames;
    private final Decoder decoder = new Decoder();

    Mp3Stream(byte[] file) {
        frames = new Bitstream(new ByteArrayInputStream(file));
    }

    @Override
    public @Nullable Piece next() throws IOException {
        try {
            Header header = frames.readFrame();
            if (header == null) {
                return null;
            }
            SampleBuffer out = (SampleBuffer) decoder.decodeFrame(header, frames);
            frames.closeFrame();
            return new Piece(
                    out.getSampleFrequency(),
                    out.getChannelCount(),
                    Arrays.copyOf(out.getBuffer(), out.getBufferLength()));
        } catch (JavaLayerException e) {
            throw new IOException("The MP3 sound is damaged.", e);
        }
    }
}
