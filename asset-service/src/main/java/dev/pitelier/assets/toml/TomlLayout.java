package dev.pitelier.assets.toml;

import dev.pitelier.assets.toml.TomlScanner.Pair;
import dev.pitelier.assets.toml.TomlScanner.Section;
import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers where a path stands in the text, whichever of TOML's spellings the author chose. */
final class TomlLayout {
    /**
     * The keys that hold a path: those of a section, or of an inline table.
     *
     * @param braces the inline table, or null for the section's own lines
     * @param rest the part of the path that these keys have to spell
     */
    record Holder(Section section, @Nullable Span braces, List<Pair> pairs, List<?> rest) {
        /** The pairs whose dotted keys start with {@code keys}. */
        List<Pair> under(List<?> keys) {
            return pairs.stream().filter(pair -> startsWith(pair.keys(), keys)).toList();
        }
    }

    private final String text;
    private final List<Section> sections;
    private final List<Span> dates;
    final boolean hasLongInteger;
    private final boolean mayHoldNegativeZero;
    private @Nullable Map<List<?>, List<Section>> byPrefix;
    /** The last things scanned, since readers and editors ask about one table or array many times in a row. */
    private final Map<Integer, List<Span>> itemsAt = new HashMap<>();

    private @Nullable Section lastSection;
    private List<Pair> lastPairs = List.of();

    TomlLayout(String text) {
        this.text = text;
        var scanner = new TomlScanner(text);
        sections = scanner.sections();
        dates = scanner.dates;
        hasLongInteger = scanner.hasLongInteger;
        mayHoldNegativeZero = text.contains("-0.0") || text.contains("-0e") || text.contains("-0E");
    }

    /** The text as Jackson takes it: it rejects a byte order mark and a date's lower-case t or z, and would keep CRLF inside multi-line strings. */
    String plainText(int start, int end) {
        String plain = text.substring(start, end);
        if (!dates.isEmpty()) {
            plain = Splice.apply(
                    plain,
                    dates.stream()
                            .filter(date -> date.start() >= start && date.end() <= end)
                            .map(date -> new Splice(
                                    date.start() - start,
                                    date.end() - start,
                                    text.substring(date.start(), date.end()).toUpperCase(Locale.ROOT)))
                            .toList());
        }
        return (plain.startsWith("\uFEFF") ? plain.substring(1) : plain).replace("\r\n", "\n");
    }

    boolean mayHoldNegativeZero() {
        return mayHoldNegativeZero;
    }

    static boolean startsWith(List<?> path, List<?> prefix) {
        return path.size() >= prefix.size() && path.subList(0, prefix.size()).equals(prefix);
    }

    List<Section> sections() {
        return sections;
    }

    /** The sections at and below {@code path}, in file order. */
    synchronized List<Section> sectionsUnder(List<?> path) {
        if (path.isEmpty()) return sections;
        if (byPrefix == null) {
            byPrefix = new HashMap<>();
            for (Section section : sections) {
                for (int n = 1; n <= section.path().size(); n++) {
                    byPrefix.computeIfAbsent(section.path().subList(0, n), key -> new ArrayList<>(2))
                            .add(section);
                }
            }
        }
        return byPrefix.getOrDefault(path, List.of());
    }

    @Nullable
    Section section(List<?> path) {
        if (path.isEmpty()) return sections.getFirst();
        List<Section> under = sectionsUnder(path);
        boolean arrayOfTables = !under.isEmpty()
                && under.getFirst().path().size() > path.size()
                && under.getFirst().path().get(path.size()) instanceof Integer;
        return arrayOfTables
                ? null
                : under.stream()
                        .filter(section -> section.path().size() == path.size())
                        .findFirst()
                        .orElse(null);
    }

    /** The section before this one in the file. */
    Section before(Section section) {
        return sections.get(
                Math.max(0, Collections.binarySearch(sections, section, Comparator.comparingInt(Section::body)) - 1));
    }

    synchronized List<Pair> pairs(Section section) {
        if (!section.equals(lastSection)) lastPairs = new TomlScanner(text).pairs(section);
        lastSection = section;
        return lastPairs;
    }

    synchronized List<Span> items(Span array) {
        if (array.end() - array.start() < 200) return new TomlScanner(text).items(array.start());
        return itemsAt.computeIfAbsent(array.start(), start -> new TomlScanner(text).items(start));
    }

    /** The innermost keys that spell, or would spell, {@code path}. */
    Holder holder(List<?> path) {
        int depth = path.size();
        Section section = section(path);
        while (section == null) section = section(path.subList(0, --depth));
        var holder = new Holder(section, null, pairs(section), path.subList(depth, path.size()));
        for (Holder inner = inner(holder); inner != null; inner = inner(holder)) holder = inner;
        return holder;
    }

    private @Nullable Holder inner(Holder holder) {
        for (Pair pair : holder.pairs()) {
            if (pair.keys().size() >= holder.rest().size() || !startsWith(holder.rest(), pair.keys())) continue;
            List<?> rest =
                    holder.rest().subList(pair.keys().size(), holder.rest().size());
            int indexes = 0;
            while (indexes < rest.size() && rest.get(indexes) instanceof Integer) indexes++;
            Span span = item(pair.value(), rest.subList(0, indexes));
            if (span == null || indexes == rest.size() || text.charAt(span.start()) != '{') return null;
            return new Holder(
                    holder.section(),
                    span,
                    new TomlScanner(text).inlinePairs(span.start()),
                    rest.subList(indexes, rest.size()));
        }
        return null;
    }

    private @Nullable Span item(Span array, List<?> indexes) {
        Span span = array;
        for (Object step : indexes) {
            if (!(step instanceof Integer index) || text.charAt(span.start()) != '[') return null;
            List<Span> items = items(span);
            if (index >= items.size()) return null;
            span = items.get(index);
        }
        return span;
    }

    /** The text of the value at {@code path}, unless it is spelt with headers or dotted keys. */
    @Nullable
    Span value(List<?> path) {
        Holder holder = holder(path);
        for (Pair pair : holder.pairs()) {
            if (startsWith(holder.rest(), pair.keys()))
                return item(
                        pair.value(),
                        holder.rest().subList(pair.keys().size(), holder.rest().size()));
        }
        return null;
    }

    Span nearest(List<?> path, boolean key) {
        if (path.isEmpty()) return sections.getFirst().header();
        Holder holder = holder(path);
        Span value = value(path);
        List<Pair> pairs = holder.rest().isEmpty() ? List.of() : holder.under(holder.rest());
        if (!pairs.isEmpty() && (key || value == null))
            return pairs.getFirst().keySpans().get(holder.rest().size() - 1);
        if (value != null) return value;
        List<Section> under = sectionsUnder(path);
        return under.isEmpty()
                ? nearest(path.subList(0, path.size() - 1), true)
                : under.getFirst().header();
    }

    int lineStart(int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        return start == 0 && text.startsWith("\uFEFF") ? 1 : start;
    }

    int nextLine(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end + 1;
    }

    /** The start of a section's header, or of the comment lines that stand directly above it. */
    int head(Section section) {
        int start = lineStart(section.header().start());
        int floor = before(section).end();
        while (start > floor
                && text.substring(lineStart(start - 1), start).stripLeading().startsWith("#"))
            start = lineStart(start - 1);
        return start;
    }

    /** The end of a section's keys, and of the comment lines directly below them that touch no header. */
    int tail(Section section) {
        int end = section.end();
        while (text.substring(end, nextLine(end)).stripLeading().startsWith("#")) end = nextLine(end);
        return text.substring(end, nextLine(end)).isBlank() ? end : section.end();
    }

    /** {@code lineStart}, or the start of the line above if that one is blank. */
    int withBlankLineAbove(int lineStart) {
        if (lineStart <= sections.getFirst().body()) return lineStart;
        int above = lineStart(lineStart - 1);
        return text.substring(above, lineStart).isBlank() ? above : lineStart;
    }
}
