package dev.pitelier.assets.sounds;

/** A file is not a sound that can be played. The message says what is wrong with it. */
public final class BadSoundException extends Exception {
    private static final long serialVersionUID = 1;

    BadSoundException(String message) {
        super(message);
    }

    BadSoundException(String message, Throwable cause) {
        super(message, cause);
    }

    /** What the author can do about it. */
    public String fix() {
        return "Export it again from a sound editor, as uncompressed WAV, OGG Vorbis, MP3 or FLAC.";
    }
}
