package dev.pitelier.engine.text;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A baked font: the outlines and kerning of just the characters that a game may show. Outlines are a fraction of the
 * size of a glyph sheet, and stay sharp at any zoom.
 */
public final class OutlineFont {
    public static final int FORMAT_VERSION = 1;

    private static final String MAGIC = "PTLRFONT";

    private final int unitsPerEm;
    private final int ascent;
    private final int descent;
    private final List<Glyph> glyphs;
    private final Map<Integer, Glyph> byCharacter = new HashMap<>();
    private final Glyph missing;

    /** The ascent and the descent are both positive, and together make the height of a line. */
    public OutlineFont(int unitsPerEm, int ascent, int descent, List<Glyph> glyphs) {
        this.unitsPerEm = unitsPerEm;
        this.ascent = ascent;
        this.descent = descent;
        this.glyphs = glyphs;
        for (Glyph glyph : glyphs) {
            byCharacter.put(glyph.character(), glyph);
        }
        this.missing = hollowBox(unitsPerEm);
    }

    /** A font with no characters, which shows each as a box. */
    static OutlineFont empty() {
        return new OutlineFont(1000, 960, 240, new ArrayList<>());
    }

    public int unitsPerEm() {
        return unitsPerEm;
    }

    public int ascent() {
        return ascent;
    }

    public int descent() {
        return descent;
    }

    public boolean has(int character) {
        return byCharacter.containsKey(character);
    }

    /** A character's glyph, or a hollow box when the font lacks it. */
    public Glyph glyph(int character) {
        return byCharacter.getOrDefault(character, missing);
    }

    /** The stored form, with points and kerned characters as differences from the last. */
    public byte[] write() {
        BinaryWriter out = new BinaryWriter(MAGIC, FORMAT_VERSION);
        write(out, unitsPerEm, ascent, descent);
        out.count(glyphs.size());
        for (Glyph glyph : glyphs) {
            int[] outline = glyph.outline();
            int[] kerning = glyph.kerning();
            write(out, glyph.character(), glyph.advance());
            out.count(outline.length);
            out.count(kerning.length);
            int x = 0;
            int y = 0;
            for (int i = 0; i < outline.length; ) {
                write(out, outline[i]);
                for (int points = Glyph.pointsOf(outline[i++]); points > 0; points--, i += 2) {
                    write(out, outline[i] - x, outline[i + 1] - y);
                    x = outline[i];
                    y = outline[i + 1];
                }
            }
            for (int i = 0; i < kerning.length; i += 2) {
                write(out, kerning[i] - (i == 0 ? 0 : kerning[i - 2]), kerning[i + 1]);
            }
        }
        return out.toBytes();
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws dev.pitelier.engine.binary.FormatException when the bytes are damaged or from a newer release
     */
    public static OutlineFont read(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, FORMAT_VERSION, "baked font");
        int unitsPerEm = Math.max(1, in.integer());
        int ascent = in.integer();
        int descent = in.integer();
        List<Glyph> glyphs = new ArrayList<>();
        for (int left = in.length(); left > 0; left--) {
            Glyph glyph = new Glyph(in.integer(), in.integer(), new int[in.length()], new int[in.length() & ~1]);
            readOutline(in, glyph.outline());
            int[] kerning = glyph.kerning();
            for (int i = 0; i < kerning.length; i += 2) {
                kerning[i] = in.integer() + (i == 0 ? 0 : kerning[i - 2]);
                kerning[i + 1] = in.integer();
            }
            glyphs.add(glyph);
        }
        return new OutlineFont(unitsPerEm, ascent, descent, glyphs);
    }

    private static void readOutline(BinaryReader in, int[] outline) {
        int x = 0;
        int y = 0;
        for (int i = 0; i < outline.length; ) {
            int command = in.integer();
            outline[i++] = command;
            if (command < Glyph.MOVE || command > Glyph.CUBIC || i + 2 * Glyph.pointsOf(command) > outline.length) {
                throw in.damaged();
            }
            for (int points = Glyph.pointsOf(command); points > 0; points--) {
                x += in.integer();
                y += in.integer();
                outline[i++] = x;
                outline[i++] = y;
            }
        }
    }

    private static void write(BinaryWriter out, int... values) {
        for (int value : values) {
            out.integer(value);
        }
    }

    private static Glyph hollowBox(int em) {
        int edge = em * 6 / 100;
        int left = em / 10;
        int right = em * 6 / 10;
        int top = em * 72 / 100;
        int[] corners = {
            left,
            0,
            left,
            top,
            right,
            top,
            right,
            0,
            left + edge,
            edge,
            right - edge,
            edge,
            right - edge,
            top - edge,
            left + edge,
            top - edge
        };
        int[] outline = new int[24];
        for (int i = 0; i < 8; i++) {
            outline[3 * i] = i % 4 == 0 ? Glyph.MOVE : Glyph.LINE;
            outline[3 * i + 1] = corners[2 * i];
            outline[3 * i + 2] = corners[2 * i + 1];
        }
        return new Glyph(-1, left + right, outline, new int[0]);
    }
}
