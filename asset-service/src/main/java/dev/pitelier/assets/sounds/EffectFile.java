package dev.pitelier.assets.sounds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A sound effect as an ordinary WAV, which also holds the settings that made it in a chunk that players pass over. */
public final class EffectFile {
    /** Ten seconds. The longest that the settings can give is seven. */
    public static final int MOST_BYTES = 882_000;

    private static final int RATE = 44_100;
    private static final int MOST_SETTINGS_BYTES = 4_096;
    private static final String SETTINGS = "sfxr";
    private static final int RIFF_BYTES = 12;
    private static final int CHUNK_HEAD_BYTES = 8;

    private EffectFile() {}

    /**
     * @param samples mono at 44,100 Hz, each 16 bits with the low byte first
     * @throws ProblemException if there are none, or too many
     */
    public static byte[] write(ResPath path, byte[] samples, String settings) {
        byte[] json = settings.getBytes(UTF_8);
        if (!path.extension().equals("wav")
                || samples.length == 0
                || samples.length % 2 != 0
                || samples.length > MOST_BYTES
                || json.length > MOST_SETTINGS_BYTES) {
            throw new ProblemException(
                    Diagnostic.Kind.AUDIO,
                    path.location(),
                    "a sound effect is a .wav of at most ten seconds, and not empty",
                    "Change its name or its length.");
        }
        var plain = new ByteArrayOutputStream();
        var format = new AudioFormat(RATE, Short.SIZE, 1, true, false);
        try (var in = new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length / 2)) {
            AudioSystem.write(in, AudioFileFormat.Type.WAVE, plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer file = ByteBuffer.allocate(plain.size() + CHUNK_HEAD_BYTES + json.length + json.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(plain.toByteArray())
                .put(SETTINGS.getBytes(ISO_8859_1))
                .putInt(json.length)
                .put(json);
        return file.putInt(Integer.BYTES, file.capacity() - CHUNK_HEAD_BYTES).array();
    }

    /** The settings of a file that {@link #write} made. Any other sound has none. */
    public static Optional<String> settings(ProjectFiles files, ResPath path) {
        if (!path.extension().equals("wav") || files.size(path) > 2L * MOST_BYTES) return Optional.empty();
        byte[] file = files.read(path);
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int at = RIFF_BYTES;
        while (at + CHUNK_HEAD_BYTES <= file.length) {
            int length = bytes.getInt(at + Integer.BYTES);
            if (length < 0 || length > file.length - at - CHUNK_HEAD_BYTES) break;
            if (new String(file, at, Integer.BYTES, ISO_8859_1).equals(SETTINGS) && length <= MOST_SETTINGS_BYTES) {
                return Optional.of(new String(file, at + CHUNK_HEAD_BYTES, length, UTF_8));
            }
            at += CHUNK_HEAD_BYTES + length + length % 2;
        }
        return Optional.empty();
    }
}
