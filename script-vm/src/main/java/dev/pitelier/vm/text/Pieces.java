package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Limits;

/** Puts together a text whose length is known. On WebAssembly this is much quicker than a StringBuilder. */
public final class Pieces {
    private final char[] text;
    private int filled;

    /** Raises MemoryError for a length past the limit. */
    public Pieces(long length) {
        text = new char[Limits.checkSize(length)];
    }

    public void add(String piece) {
        add(piece, 0, piece.length());
    }

    void add(String source, int start, int end) {
        // A bulk copy has a fixed cost that only a longer piece repays.
        if (end - start > 4) {
            source.getChars(start, end, text, filled);
            filled += end - start;
            return;
        }
        for (int i = start; i < end; i++) {
            text[filled++] = source.charAt(i);
        }
    }

    @Override
    public String toString() {
        return new String(text);
    }
}
