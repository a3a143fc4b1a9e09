package dev.pitelier.assets.sounds;

import dev.pitelier.engine.decoding.SoundStream;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.SoundData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Makes a pack's sound from a file: WAV becomes 16-bit PCM, while OGG Vorbis, MP3 and FLAC stay as they are. */
public final class SoundImporter {
    private SoundImporter() {}

    /** Checks and converts a sound file, whose kind is told from its contents and not from its name. */
    public static SoundData convert(byte[] file) throws BadSoundException {
        try {
            if (hasTag(file, 0, "RIFF") && hasTag(file, 8, "WAVE")) {
                return WavConverter.convert(file);
            }
            if (hasTag(file, 0, "OggS")) {
                return tried(new SoundData("ogg", Durations.ofOgg(file), Bytes.of(file)));
            }
            int start = Durations.afterId3(file);
            return hasTag(file, start, "fLaC")
                    ? new SoundData("flac", Durations.ofFlac(file, start), Bytes.of(file))
                    : new SoundData("mp3", Durations.ofMp3(file, start), Bytes.of(file));
        } catch (IndexOutOfBoundsException e) {
            throw new BadSoundException("the sound is cut short", e);
        }
    }

    /** A Vorbis file brings its own code books, so sound framing does not show that any of it can be decoded. */
    private static SoundData tried(SoundData vorbis) throws BadSoundException {
        try {
            SoundStream.open(vorbis).next();
            return vorbis;
        } catch (IOException e) {
            throw new BadSoundException("the OGG file is damaged", e);
        }
    }

    static boolean hasTag(byte[] file, int offset, String tag) {
        return offset + tag.length() <= file.length
                && new String(file, offset, tag.length(), StandardCharsets.ISO_8859_1).equals(tag);
    }
}
