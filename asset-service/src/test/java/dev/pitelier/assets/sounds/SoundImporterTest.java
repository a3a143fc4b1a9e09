package dev.pitelier.assets.sounds;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.decoding.SoundStream;
import dev.pitelier.engine.pack.SoundData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tone files are half a second of 441 Hz at half volume, encoded by oggenc, lame and flac. */
class SoundImporterTest {
    private static final double[] SAMPLES = {0, 0.5, -0.5, 0.25, -1, 0.75};
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int PLAIN_HEADER = 44;

    @ParameterizedTest
    @CsvSource({
        "1, 8, false",
        "1, 16, false",
        "1, 24, false",
        "1, 32, false",
        "3, 32, false",
        "3, 64, false",
        "1, 16, true",
        "1, 24, true",
        "3, 32, true"
    })
    void everyKindOfWavGivesTheSameSamples(int kind, int bits, boolean extensible) throws Exception {
        SoundData sound = SoundImporter.convert(wav(kind, bits, extensible));

        ByteBuffer out = ByteBuffer.wrap(sound.bytes().array()).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(out.limit()).isEqualTo(PLAIN_HEADER + 2 * SAMPLES.length);
        for (int i = 0; i < SAMPLES.length; i++) {
            assertThat(out.getShort(PLAIN_HEADER + 2 * i) / 32768.0)
                    .isCloseTo(SAMPLES[i], within(bits == 8 ? 0.01 : 0.0001));
        }
        assertThat(sound.seconds()).isEqualTo(3 / 8000.0);
    }

    @Test
    void aWavWhoseRecorderNeverWroteItsLengthPlaysWhatItHolds() throws Exception {
        byte[] file = wav(PCM, 16, false);
        ByteBuffer.wrap(file).putInt(4, -1).putInt(file.length - 2 * SAMPLES.length - 4, -1);

        assertThat(SoundImporter.convert(file).seconds()).isEqualTo(3 / 8000.0);
    }

    @Test
    void aCompressedWavIsRefused() {
        assertThatThrownBy(() -> SoundImporter.convert(wav(2, 16, false))).hasMessageContaining("compressed");
    }

    @ParameterizedTest
    @CsvSource({"ogg, 0", "flac, 0", "mp3, 0.11"})
    void compressedSoundsAreMeasuredAndKept(String format, double padding) throws Exception {
        SoundData sound = SoundImporter.convert(tone(format));

        assertThat(sound.format()).isEqualTo(format);
        assertThat(sound.seconds()).isBetween(0.5, 0.5 + padding);
        assertThat(sound.bytes().array()).isEqualTo(tone(format));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogg", "flac", "mp3"})
    void compressedSoundsDecodeToTheirTone(String format) throws Exception {
        SoundStream stream = SoundStream.open(SoundImporter.convert(tone(format)));
        List<Double> samples = new ArrayList<>();
        int rate = 0;
        for (SoundStream.Piece piece = stream.next(); piece != null; piece = stream.next()) {
            rate = piece.rate();
            for (int i = 0; i < piece.samples().length; i += piece.channels()) {
                samples.add(piece.samples()[i] / 32768.0);
            }
        }
        assertThat((double) samples.size() / rate).isBetween(0.499, 0.62);

        // Encoders shift a sound, so its phase is measured first.
        double step = 2 * Math.PI * 441 / rate;
        List<Double> middle = samples.subList(rate / 5, rate * 2 / 5);
        double phase = Math.atan2(
                IntStream.range(0, middle.size())
                        .mapToDouble(i -> middle.get(i) * Math.cos(i * step))
                        .sum(),
                IntStream.range(0, middle.size())
                        .mapToDouble(i -> middle.get(i) * Math.sin(i * step))
                        .sum());
        for (int i = 0; i < middle.size(); i++) {
            assertThat(middle.get(i)).isCloseTo(0.5 * Math.sin(i * step + phase), within(0.04));
        }
    }

    @Test
    void aWavDecodesToItsSamples() throws Exception {
        SoundStream stream = SoundStream.open(SoundImporter.convert(wav(FLOAT, 32, false)));
        SoundStream.Piece piece = stream.next();

        assertThat(List.of(piece.rate(), piece.channels())).containsExactly(8000, 2);
        assertThat(IntStream.range(0, SAMPLES.length)
                        .mapToDouble(i -> piece.samples()[i] / 32768.0)
                        .toArray())
                .containsExactly(SAMPLES, within(0.0001));
        assertThat(stream.next()).isNull();
    }

    @Test
    void anOggWithDamagedCodeBooksIsRefused() throws Exception {
        byte[] file = tone("ogg");
        file[1000] ^= 0x55;

        assertThatThrownBy(() -> SoundImporter.convert(file)).hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogg", "flac", "mp3"})
    void aFileCutShortIsRefused(String format) {
        assertThatThrownBy(() -> SoundImporter.convert(Arrays.copyOf(tone(format), 60)))
                .isInstanceOf(BadSoundException.class);
    }

    @Property(seed = "7", tries = 600)
    void damageGivesASoundOrAClearRefusal(
            @ForAll @IntRange(max = 3) int kind, @ForAll @IntRange(max = 200) int at, @ForAll byte value)
            throws IOException {
        byte[] file = kind == 3 ? wav(FLOAT, 32, true) : tone(new String[] {"ogg", "flac", "mp3"}[kind]);
        file[at % file.length] = value;
        try {
            assertThat(SoundImporter.convert(file).seconds()).isPositive();
        } catch (BadSoundException refusal) {
            assertThat(refusal.getMessage()).containsAnyOf("WAV", "OGG", "FLAC", "cut short");
        }
    }

    private static byte[] tone(String format) throws IOException {
        try (var in = SoundImporterTest.class.getResourceAsStream("tone." + format)) {
            return in.readAllBytes();
        }
    }

    /** A stereo file with an odd-sized chunk before its data. */
    private static byte[] wav(int kind, int bits, boolean extensible) {
        ByteBuffer out = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF....WAVEfmt ".getBytes(US_ASCII)).putInt(extensible ? 40 : 16);
        out.putShort((short) (extensible ? 0xFFFE : kind))
                .putShort((short) 2)
                .putInt(8000)
                .putInt(2000 * bits);
        out.putShort((short) (bits / 4)).putShort((short) bits);
        if (extensible) {
            out.putShort((short) 22).putShort((short) bits).putInt(3).putInt(kind);
            out.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
        }
        out.put("note".getBytes(US_ASCII)).putInt(3).put("abc\0".getBytes(US_ASCII));
        out.put("data".getBytes(US_ASCII)).putInt(SAMPLES.length * bits / 8);
        for (double sample : SAMPLES) {
            long value = (long) (sample * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
            if (kind == FLOAT) {
                value = bits == 32 ? Float.floatToIntBits((float) sample) : Double.doubleToLongBits(sample);
            }
            for (int shift = 0; shift < bits; shift += 8) {
                out.put((byte) (value >> shift));
            }
        }
        out.putInt(4, out.position() - 8);
        return Arrays.copyOf(out.array(), out.position());
    }
}
