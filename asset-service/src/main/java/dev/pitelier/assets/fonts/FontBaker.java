package dev.pitelier.assets.fonts;

import dev.pitelier.engine.text.Glyph;
import dev.pitelier.engine.text.OutlineFont;
import java.awt.geom.AffineTransform;
import java.awt.geom.GeneralPath;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalHeaderTable;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFTable;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Bakes fonts into the bytes of an {@link OutlineFont}. The same font and characters give the same bytes. */
public final class FontBaker {
    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/";

    /** Kerning grows with the square of the characters, so it stops before the large scripts, which have none. */
    private static final int LAST_KERNED_CHARACTER = 0x21FF;

    /** Kerning of less than this part of an em is under a quarter of a pixel in ordinary text, and is dropped. */
    private static final int SMALLEST_KERNING = 100;

    /** FontBox logs each damaged table, which one refusal says better. Held, or the level would be collected with it. */
    private static final Logger FONTBOX_LOG = Logger.getLogger("org.apache.fontbox");

    static {
        FONTBOX_LOG.setLevel(Level.OFF);
    }

    private FontBaker() {}

    /** Bakes the default font, Inter Regular. */
    public static byte[] bakeDefault(CharacterSet characters) {
        return characters.equals(CharacterSet.BASIC) ? BasicInter.BAKED.clone() : bakeInter(characters);
    }

    /** The default font's licence, which must go with every copy of a game. */
    public static String defaultLicence() {
        return new String(interFile("LICENSE.txt"), StandardCharsets.UTF_8);
    }

    /** Bakes those of the characters that a .ttf or .otf file has. */
    public static byte[] bake(byte[] file, CharacterSet characters) throws BadFontException {
        String tag = new String(file, 0, Math.min(4, file.length), StandardCharsets.ISO_8859_1);
        if (!List.of("\0\1\0\0", "true", "OTTO").contains(tag)) {
            throw new BadFontException(
                    switch (tag) {
                        case "wOFF", "wOF2" -> "it is a compressed web font (WOFF)";
                        case "ttcf" -> "it is a collection of several fonts";
                        default -> "it is not a TrueType or OpenType font";
                    });
        }
        try (OpenTypeFont font = new OTFParser(true).parse(new RandomAccessReadBuffer(file))) {
            return outlines(font, characters).write();
        } catch (IOException | RuntimeException e) {
            // FontBox reports a damaged table with whichever exception its reading happens to meet.
            throw new BadFontException("the font is damaged or cut short", e);
        }
    }

    /** Nearly every pack wants this one, so it is baked once. */
    private static final class BasicInter {
        static final byte[] BAKED = bakeInter(CharacterSet.BASIC);
    }

    private static byte[] bakeInter(CharacterSet characters) {
        try {
            return bake(interFile("Inter-Regular.otf"), characters);
        } catch (BadFontException e) {
            throw new IllegalStateException("The bundled font cannot be read", e);
        }
    }

    private static byte[] interFile(String name) {
        try (InputStream in = Objects.requireNonNull(FontBaker.class.getResourceAsStream(INTER + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static OutlineFont outlines(OpenTypeFont font, CharacterSet wanted) throws IOException {
        CmapLookup cmap = font.getUnicodeCmapLookup();
        int[] characters = wanted.stream()
                .filter(character -> cmap.getGlyphId(character) != 0)
                .toArray();
        int[] ids = IntStream.of(characters).map(cmap::getGlyphId).toArray();
        IntBinaryOperator kerning = kerningOf(font);
        int em = font.getUnitsPerEm();
        List<Glyph> glyphs = new ArrayList<>();
        for (int i = 0; i < characters.length; i++) {
            IntStream.Builder pairs = IntStream.builder();
            for (int j = 0;
                    j < characters.length && Math.max(characters[i], characters[j]) <= LAST_KERNED_CHARACTER;
                    j++) {
                int change = kerning.applyAsInt(ids[i], ids[j]);
                if (Math.abs(change) * SMALLEST_KERNING >= em) {
                    pairs.add(characters[j]).add(change);
                }
            }
            glyphs.add(new Glyph(
                    characters[i],
                    font.getAdvanceWidth(ids[i]),
                    outline(font, ids[i]),
                    pairs.build().toArray()));
        }
        HorizontalHeaderTable header = font.getHorizontalHeader();
        return new OutlineFont(em, header.getAscender(), Math.abs(header.getDescender()), glyphs);
    }

    private static IntBinaryOperator kerningOf(OpenTypeFont font) throws IOException {
        TTFTable positioning = font.getTableMap().get("GPOS");
        if (positioning != null) {
            return new PairKerning(font.getTableBytes(positioning))::between;
        }
        KerningSubtable older =
                font.getKerning() == null ? null : font.getKerning().getHorizontalKerningSubtable();
        return older == null ? (left, right) -> 0 : older::getKerning;
    }

    private static int[] outline(OpenTypeFont font, int id) throws IOException {
        GeneralPath path;
        if (font.isPostScript()) {
            path = font.getCFF().getFont().getType2CharString(id).getPath();
        } else {
            GlyphData data = font.getGlyph().getGlyph(id);
            path = data == null ? new GeneralPath() : data.getPath();
        }
        IntStream.Builder outline = IntStream.builder();
        double[] points = new double[6];
        for (PathIterator segments = path.getPathIterator(new AffineTransform()); !segments.isDone(); segments.next()) {
            int segment = segments.currentSegment(points);
            if (segment != PathIterator.SEG_CLOSE) {
                int command = switch (segment) {
                    case PathIterator.SEG_MOVETO -> Glyph.MOVE;
                    case PathIterator.SEG_LINETO -> Glyph.LINE;
                    case PathIterator.SEG_QUADTO -> Glyph.QUADRATIC;
                    default -> Glyph.CUBIC;
                };
                outline.add(command);
                for (int i = 0; i < 2 * Glyph.pointsOf(command); i++) {
                    outline.add((int) Math.round(points[i]));
                }
            }
        }
        return outline.build().toArray();
    }
}
