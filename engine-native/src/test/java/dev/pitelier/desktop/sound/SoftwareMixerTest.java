package dev.pitelier.desktop.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.SoundData;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoftwareMixerTest {
    private static final int RATE = 22_050;

    private final SoftwareMixer mixer = new SoftwareMixer();

    /** A tenth of a second of 440 Hz at half volume, which is a whole number of waves. */
    @BeforeEach
    void loadTone() throws IOException {
        int frames = RATE / 10;
        ByteBuffer samples = ByteBuffer.allocate(frames * 2);
        IntStream.range(0, frames)
                .forEach(i -> samples.putShort((short) (16384 * Math.sin(2 * Math.PI * 440 * i / RATE))));
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()), new AudioFormat(RATE, 16, 1, true, true), frames),
                AudioFileFormat.Type.WAVE,
                wav);
        mixer.load(1, new SoundData("wav", 0.1, Bytes.of(wav.toByteArray())));
    }

    private float[] mix(double seconds) {
        float[] stereo = new float[2 * (int) (seconds * SoftwareMixer.RATE)];
        mixer.mix(stereo);
        return stereo;
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, 0.35355, 0.35355", "0.5, 2, -1, 0.25, 0", "1, 0.5, 1, 0, 0.5"})
    void aLoopGoesOnWithoutASeamAtItsVolumePitchAndPan(
            double volume, double pitch, double pan, double left, double right) {
        mixer.play(7, 1, true, volume, pitch, pan);

        float[] stereo = mix(0.5);

        for (int i = 0; i < stereo.length / 2; i++) {
            double wave = Math.sin(2 * Math.PI * 440 * pitch * i / SoftwareMixer.RATE);
            assertThat((double) stereo[2 * i]).isCloseTo(wave * left, within(0.002));
            assertThat((double) stereo[2 * i + 1]).isCloseTo(wave * right, within(0.002));
        }
    }

    @Test
    void aVoiceEndsWithItsSoundOrWhenStopped() {
        mixer.play(1, 1, false, 1, 1, 0);
        mixer.play(2, 1, true, 1, 1, 0);
        assertThat(mix(0.11)[40]).isGreaterThan(0.5f);

        mixer.stop(2);

        assertThat(mix(0.01)).containsOnly(0);
    }

    @Test
    void aDamagedSoundIsSilent() {
        mixer.load(2, new SoundData("ogg", 1, Bytes.of(new byte[100])));
        mixer.play(1, 2, true, 1, 1, 0);

        assertThat(mix(0.01)).containsOnly(0);
    }
}
