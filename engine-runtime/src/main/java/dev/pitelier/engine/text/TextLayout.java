package dev.pitelier.engine.text;

import org.jspecify.annotations.Nullable;

/**
 * Text broken into lines and placed, in ems from the top-left corner of its block. It does not depend on the size at
 * which it is drawn, so it is made once and kept until the text changes.
 */
public final class TextLayout {
    /** How lines sit in their block: the fraction of the spare width that goes before each. */
    public static final double LEFT = 0;

    public static final double CENTER = 0.5;
    public static final double RIGHT = 1;

    /** The wrap width of text that breaks only at its own line ends. */
    public static final double NO_WRAP = Double.POSITIVE_INFINITY;

    private static final int TAB_SPACES = 4;

    final OutlineFont font;
    final Glyph[] glyphs;
    final double[] xs;
    final double[] baselines;
    int count;

    private final String text;
    private final double wrapWidth;
    private final double alignment;
    private final double lineSpacing;
    private double width;
    private int lines;

    /** Lays out text. Lines break at spaces to fit the wrap width, in ems, and inside a word that is wider than it. */
    public TextLayout(OutlineFont font, String text, double wrapWidth, double alignment, double lineSpacing) {
        this.font = font;
        this.text = text;
        this.wrapWidth = wrapWidth;
        this.alignment = alignment;
        this.lineSpacing = lineSpacing;
        glyphs = new Glyph[text.length()];
        xs = new double[text.length()];
        baselines = new double[text.length()];
        for (int start = 0; start <= text.length(); ) {
            int end = endOfLine(start);
            place(start, end);
            start = startOfNextLine(end);
        }
        for (int i = 0; i < count; i++) {
            xs[i] += width * alignment;
        }
    }

    /** The earlier layout if it is of the same things, so that unchanged text is not laid out again; else a new one. */
    public static TextLayout reusing(
            @Nullable TextLayout earlier,
            OutlineFont font,
            String text,
            double wrapWidth,
            double alignment,
            double lineSpacing) {
        return earlier != null
                        && earlier.font.equals(font)
                        && earlier.wrapWidth == wrapWidth
                        && earlier.alignment == alignment
                        && earlier.lineSpacing == lineSpacing
                        && earlier.text.equals(text)
                ? earlier
                : new TextLayout(font, text, wrapWidth, alignment, lineSpacing);
    }

    /** For a single line: how far from its start the character at an index begins. */
    public double offsetOf(int index) {
        double pen = 0;
        for (int i = 0; i < index; i += Character.charCount(text.codePointAt(i))) {
            pen += advance(i);
        }
        return pen;
    }

    /** For a single line: the index of the gap between characters that is nearest to a distance from its start. */
    public int indexAt(double offset) {
        double pen = 0;
        int index = 0;
        while (index < text.length() && pen + advance(index) / 2 < offset) {
            pen += advance(index);
            index += Character.charCount(text.codePointAt(index));
        }
        return index;
    }

    /** The width of the widest line. */
    public double width() {
        return width;
    }

    public double height() {
        return lineHeight() * (1 + (lines - 1) * lineSpacing);
    }

    public int lines() {
        return lines;
    }

    private double lineHeight() {
        return (double) (font.ascent() + font.descent()) / font.unitsPerEm();
    }

    private int endOfLine(int start) {
        double pen = 0;
        int lastBreak = -1;
        for (int i = start; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            char character = text.charAt(i);
            if (character == '\n') {
                return i;
            }
            pen += advance(i);
            if (character == ' ') {
                lastBreak = i > start && text.charAt(i - 1) != ' ' ? i : lastBreak;
            } else if (pen > wrapWidth && i > start) {
                return lastBreak < 0 ? i : lastBreak;
            }
        }
        return text.length();
    }

    private int startOfNextLine(int end) {
        if (end == text.length() || text.charAt(end) == '\n') {
            return end + 1;
        }
        int start = end;
        while (start < text.length() && text.charAt(start) == ' ') {
            start++;
        }
        return start;
    }

    private void place(int start, int end) {
        int first = count;
        double baseline = (double) font.ascent() / font.unitsPerEm() + lines++ * lineSpacing * lineHeight();
        double pen = 0;
        for (int i = start; i < end; i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            Glyph glyph = font.glyph(character);
            if (character != ' ' && !isInvisible(character) && glyph.outline().length > 0) {
                glyphs[count] = glyph;
                xs[count] = pen;
                baselines[count++] = baseline;
            }
            pen += advance(i);
        }
        for (int i = first; i < count; i++) {
            xs[i] -= pen * alignment;
        }
        width = Math.max(width, pen);
    }

    private double advance(int index) {
        int character = text.codePointAt(index);
        if (isInvisible(character)) {
            return character == '\t' ? (double) TAB_SPACES * font.glyph(' ').advance() / font.unitsPerEm() : 0;
        }
        int after = index + Character.charCount(character);
        int next = after < text.length() ? text.codePointAt(after) : -1;
        return (double) font.glyph(character).advanceBefore(next) / font.unitsPerEm();
    }

    /** Control characters, zero-width spaces and joiners, and the selectors that follow emoji. */
    private static boolean isInvisible(int character) {
        return character < ' '
                || (character >= 0x200B && character <= 0x200F)
                || character == 0xFE0F
                || character == 0xFEFF;
    }
}
