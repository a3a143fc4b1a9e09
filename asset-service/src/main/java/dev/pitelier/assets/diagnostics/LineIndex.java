package dev.pitelier.assets.diagnostics;

import java.util.Arrays;

/** Turns offsets in a text into lines and columns. */
public final class LineIndex {
    private final String file;
    private final String text;
    private final int[] starts;

    public LineIndex(String file, String text) {
        this.file = file;
        this.text = text;
        starts = new int[1 + (int) text.chars().filter(c -> c == '\n').count()];
        starts[0] = text.startsWith("\uFEFF") ? 1 : 0;
        for (int line = 1, at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts[line++] = at + 1;
    }

    /** The place of {@code [start, end)}; the underline stops at the end of its first line. */
    public Location locate(int start, int end) {
        int found = Arrays.binarySearch(starts, start);
        int line = Math.max(0, found >= 0 ? found : -found - 2);
        int lineEnd = line + 1 < starts.length ? starts[line + 1] - 1 : text.length();
        return new Location(
                file,
                null,
                line + 1,
                Math.max(1, start - starts[line] + 1),
                Math.max(1, Math.min(end, lineEnd) - start));
    }

    /** The text of a line, counted from 1, without its line end; empty past the last one. */
    public String line(int line) {
        if (line < 1 || line > starts.length) return "";
        return text.substring(starts[line - 1], line < starts.length ? starts[line] : text.length())
                .stripTrailing();
    }
}
