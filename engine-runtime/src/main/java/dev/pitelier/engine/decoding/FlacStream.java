package dev.pitelier.engine.decoding;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;
import org.jflac.metadata.StreamInfo;
import org.jspecify.annotations.Nullable;

/** Decodes FLAC with jFLAC, a frame at a time. */
final class FlacStream implements SoundStream {
    private final FLACDecoder decoder;

    FlacStream(byte[] file) {
        decoder = new FLACDecoder(new ByteArrayInputStream(file));
    }

    @Override
    public @Nullable Piece next() throws IOException {
        if (decoder.getStreamInfo() == null) {
            decoder.readMetadata();
        }
        Frame frame = decoder.readNextFrame();
        if (frame == null) {
            return null;
        }
        StreamInfo info = decoder.getStreamInfo();
        int channels = info.getChannels();
        short[] samples = new short[frame.header.blockSize * channels];
        for (int i = 0; i < samples.length; i++) {
            int sample = decoder.getChannelData()[i % channels].getOutput()[i / channels];
            samples[i] = (short) (sample << (Integer.SIZE - info.getBitsPerSample()) >> Short.SIZE);
        }
        return new Piece(info.getSampleRate(), channels, samples);
    }
}
