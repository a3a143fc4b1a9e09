package dev.pitelier.assets.sounds;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.SoundData;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Rewrites a WAV file of any sample size as plain 16-bit PCM, which every browser decodes. Needs no sound device. */
final class WavConverter {
    /** The range that WebAudio accepts. */
    private static final int LOWEST_RATE = 3_000;

    private static final int HIGHEST_RATE = 384_000;
    private static final int MAX_CHANNELS = 8;

    private WavConverter() {}

    static SoundData convert(byte[] file) throws BadSoundException {
        try (AudioInputStream source = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            float rate = source.getFormat().getSampleRate();
            int channels = source.getFormat().getChannels();
            if (rate < LOWEST_RATE || rate > HIGHEST_RATE || channels > MAX_CHANNELS) {
                throw new BadSoundException(
                        "the WAV has %d channels at %d Hz, but at most %d at %d to %d Hz can be played"
                                .formatted(channels, (long) rate, MAX_CHANNELS, LOWEST_RATE, HIGHEST_RATE));
            }
            AudioFormat plain = new AudioFormat(rate, 16, channels, true, false);
            // Recorders that stream leave a wrong length in the header, so the samples are counted instead.
            byte[] samples = AudioSystem.getAudioInputStream(plain, source).readAllBytes();
            int frames = samples.length / plain.getFrameSize();
            if (frames == 0) {
                throw new BadSoundException("the WAV holds no samples");
            }
            ByteArrayOutputStream wav = new ByteArrayOutputStream();
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(samples), plain, frames),
                    AudioFileFormat.Type.WAVE,
                    wav);
            return new SoundData("wav", frames / (double) rate, Bytes.of(wav.toByteArray()));
        } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
            // The JDK meets some damaged headers with unchecked exceptions.
            throw new BadSoundException("the WAV is damaged, or compressed in a way that cannot be played", e);
        }
    }
}
