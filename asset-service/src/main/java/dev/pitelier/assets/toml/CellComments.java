package dev.pitelier.assets.toml;

import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments between a layer's cells, each tied to the column and row of the cell that it stands above or beside. */
final class CellComments {
    private static final String OPENING = "[";
    private static final String CLOSING = "]";
    private static final Pattern COMMENT = Pattern.compile("[ \t]*+#[^\r\n]*+");
    private static final Pattern PLACE = Pattern.compile("\\[\\s*+([^,\\s]*+)\\s*+,\\s*+([^,\\s]*+)");

    private final Map<String, String> above = new LinkedHashMap<>();
    private final Map<String, String> beside = new LinkedHashMap<>();

    static CellComments in(String text, Span list) {
        var comments = new CellComments();
        if (text.indexOf('#', list.start(), list.end()) < 0) return comments;
        String last = OPENING;
        int at = list.start();
        for (Span cell : new TomlScanner(text).items(list.start())) {
            Matcher place = PLACE.matcher(text).region(cell.start(), cell.end());
            String next = place.lookingAt() ? place.group(1) + "," + place.group(2) : "";
            comments.read(text.substring(at, cell.start()), last, next);
            last = next;
            at = cell.end();
        }
        comments.read(text.substring(at, list.end()), last, CLOSING);
        return comments;
    }

    private void read(String gap, String before, String after) {
        if (gap.indexOf('#') < 0) return;
        COMMENT.matcher(gap).results().forEach(comment -> {
            if (comment.start() < gap.indexOf('\n')) beside.merge(before, comment.group(), String::concat);
            else above.merge(after, comment.group() + "\n", String::concat);
        });
    }

    /** Spells a list of cells with these comments, and uses them up. Those whose cell is gone come last. */
    String around(List<TomlValue> cells) {
        if (cells.isEmpty() && above.isEmpty() && beside.isEmpty()) return "[]";
        var out = new StringBuilder(OPENING).append(take(beside, OPENING)).append('\n');
        for (TomlValue cell : cells) {
            List<TomlValue> parts = ((TomlValue.Array) cell).items();
            String place = parts.get(0).toToml() + "," + parts.get(1).toToml();
            out.append(take(above, place)).append(TomlText.INDENT).append(cell.toToml());
            out.append(',').append(take(beside, place)).append('\n');
        }
        beside.values().forEach(comment -> out.append(TomlText.INDENT + comment.strip() + "\n"));
        above.values().forEach(out::append);
        return out.append(CLOSING).toString();
    }

    private static String take(Map<String, String> comments, String place) {
        String comment = comments.remove(place);
        return comment == null ? "" : comment;
    }
}
