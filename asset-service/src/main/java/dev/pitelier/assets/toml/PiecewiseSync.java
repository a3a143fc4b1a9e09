package dev.pitelier.assets.toml;

import dev.pitelier.assets.toml.TomlScanner.Section;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * As {@link TomlSync}, for a scene or an atlas that is too large to parse again and again. The text is cut into a piece
 * for each node, frame and the like, and only the pieces that differ are looked into.
 */
public final class PiecewiseSync {
    private final TomlDocument document;
    private final String lineEnd;

    /** By the path of each table: its sections, with the comments above them. */
    private final Map<List<?>, String> pieces = new HashMap<>();

    private PiecewiseSync(TomlDocument document) {
        this.document = document;
        lineEnd = document.text().contains("\r\n") ? "\r\n" : "\n";
    }

    /** @param had the document's value, which the caller has and is costly to make again */
    public static String apply(TomlDocument document, TomlValue.Table had, TomlValue.Table wanted) {
        return TomlValue.same(had, wanted) ? document.text() : new PiecewiseSync(document).sync(had, wanted);
    }

    private String sync(TomlValue.Table had, TomlValue.Table wanted) {
        List<String> cutKeys = wanted.entries().keySet().stream()
                .filter(key -> holdsOnlyTables(key, wanted.entries().get(key)))
                .toList();
        var uncut = new StringBuilder();
        int at = 0;
        for (Section section : document.layout().sections()) {
            int end = document.layout().tail(section);
            String text = ended(document.text().substring(at, end));
            List<Object> path = section.path();
            if (path.size() > 1 && cutKeys.contains(path.getFirst()))
                pieces.merge(path.subList(0, 2), text, String::concat);
            else uncut.append(text);
            at = end;
        }
        TomlValue.Table rest = wanted;
        for (String key : cutKeys) rest = rest.with(key, null);
        TomlDocument head = document.withText(uncut.toString());
        var out = new StringBuilder(ended(TomlSync.apply(head, rest).text()));
        for (String key : cutKeys) {
            // Where the head spells a part of these tables, a piece may not be all of its table.
            append(
                    out,
                    key,
                    had.entries().get(key),
                    wanted.entries().get(key),
                    !head.root().get(key).exists());
        }
        return out.append(document.text(), at, document.text().length()).toString();
    }

    private void append(
            StringBuilder out,
            String key,
            @Nullable TomlValue had,
            @Nullable TomlValue wanted,
            boolean piecesAreWhole) {
        Map<String, TomlValue> old = items(key, had);
        Map<String, String> spellings = new HashMap<>();
        for (String id : old.keySet()) {
            Object step = had instanceof TomlValue.Array ? spellings.size() : id;
            spellings.put(id, pieces.getOrDefault(List.of(key, step), ""));
        }
        items(key, wanted).forEach((id, item) -> {
            String piece = spellings.getOrDefault(id, "");
            var alone = new TomlValue.Table(Map.of(
                    key,
                    wanted instanceof TomlValue.Array ? TomlValue.array(item) : new TomlValue.Table(Map.of(id, item))));
            if (piecesAreWhole && !piece.isEmpty() && TomlValue.same(old.get(id), item)) out.append(piece);
            else if (piece.contains("#"))
                out.append(ended(TomlSync.apply(document.withText(piece), alone).text()));
            else out.append(TomlWriter.table(List.of(), alone.entries(), false).replace("\n", lineEnd));
        });
    }

    private String ended(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + lineEnd;
    }

    private static boolean holdsOnlyTables(String key, @Nullable TomlValue value) {
        Map<String, TomlValue> items = items(key, value);
        return !items.isEmpty() && items.values().stream().allMatch(TomlValue.Table.class::isInstance);
    }

    private static Map<String, TomlValue> items(String key, @Nullable TomlValue value) {
        return value instanceof TomlValue.Table table ? table.entries() : Identity.items(List.of(key), value);
    }
}
