package dev.pitelier.assets.sounds;

import java.nio.charset.StandardCharsets;

/**
 * A sound as a pack holds it.
 *
 * @param bytes a 16-bit WAV file, or an OGG Vorbis, MP3 or FLAC file as the author saved it
 */
public record PlayableSound(byte[] bytes, double seconds) {
    /** Checks and converts a sound file, whose kind is told from its contents and not from its name. */
    public static PlayableSound of(byte[] file) throws BadSoundException {
        try {
            if (hasTag(file, 0, "RIFF") && hasTag(file, 8, "WAVE")) {
                return WavConverter.convert(file);
            }
            if (hasTag(file, 0, "OggS")) {
                return new PlayableSound(file, Durations.ofOgg(file));
            }
            int start = Durations.afterId3(file);
            return new PlayableSound(file, hasTag(file, start, "fLaC") ? Durations.ofFlac(file, start) : Durations.ofMp3(file, start));
        } catch (IndexOutOfBoundsException e) {
            throw new BadSoundException("the sound is cut short", e);
        }
    }

    static boolean hasTag(byte[] file, int offset, String tag) {
        return offset + tag.length() <= file.length
                && new String(file, offset, tag.length(), StandardCharsets.ISO_8859_1).equals(tag);
    }
}
