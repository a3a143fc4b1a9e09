package dev.pitelier.assets.fonts;

/** A file is not a font that can be baked. The message says what is wrong with it. */
public final class BadFontException extends Exception {
    private static final long serialVersionUID = 1;

    BadFontException(String message) {
        super(message);
    }

    BadFontException(String message, Throwable cause) {
        super(message, cause);
    }

    /** What the author can do about it. */
    public String fix() {
        return "Replace it with a TrueType (.ttf) or OpenType (.otf) font.";
    }
}
