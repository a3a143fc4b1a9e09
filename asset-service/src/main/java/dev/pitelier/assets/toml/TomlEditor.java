package dev.pitelier.assets.toml;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.toml.TomlLayout.Holder;
import dev.pitelier.assets.toml.TomlScanner.Pair;
import dev.pitelier.assets.toml.TomlScanner.Section;
import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Edits a {@link TomlDocument} in place. Each edit changes only its own text, in the spelling that the author chose
 * (header, dotted key or inline table) and with the file's line ends.
 *
 * <p>Every edit is worked out against the document as it was parsed. Any number of values may be replaced at once, but
 * keys may be added to or removed from one table only once; {@link TomlDocument#with} parses again for the next.
 */
public final class TomlEditor {
    private final TomlDocument document;
    private final TomlLayout layout;
    private final String text;
    private final String lineEnd;
    private final List<Splice> splices = new ArrayList<>();
    private boolean lastLineEnded;

    TomlEditor(TomlDocument document) {
        this.document = document;
        layout = document.layout();
        text = document.text();
        int firstEnd = text.indexOf('\n');
        lineEnd = firstEnd > 0 && text.charAt(firstEnd - 1) == '\r' ? "\r\n" : "\n";
    }

    /** Sets or adds a value. One that already means the same keeps its spelling. */
    public TomlEditor set(List<?> path, TomlValue value) {
        TomlNode old = document.at(path);
        if (old.exists() && old.value().equals(value)) return this;
        Span span = layout.value(path);
        if (span != null && old.isArray() && value instanceof TomlValue.Array array && spansLines(span)) {
            setItems(path, old, array.items());
        } else if (span != null) {
            replace(span.start(), span.end(), respell(span, value));
        } else if (old.exists()) {
            String edited = setSpreadTable(path, old, value).text();
            splices.add(Splice.between(text, edited));
        } else {
            add(path, value);
        }
        return this;
    }

    private boolean spansLines(Span span) {
        return layout.nextLine(span.start()) < span.end();
    }

    private String respell(Span old, TomlValue value) {
        boolean singleQuoted = text.charAt(old.start()) == '\'' && !text.startsWith("'''", old.start());
        if (singleQuoted
                && value instanceof TomlValue.Text plain
                && plain.value().chars().noneMatch(c -> c == '\'' || Character.isISOControl(c))) {
            return "'" + plain.value() + "'";
        }
        return value.toToml();
    }

    /** Keeps the lines and comments of an array that spans several. */
    private void setItems(List<?> path, TomlNode old, List<TomlValue> wanted) {
        List<TomlValue> had = old.items().stream().map(TomlNode::value).toList();
        if (had.size() == wanted.size()) {
            for (int i = 0; i < had.size(); i++) set(TomlWriter.append(path, i), wanted.get(i));
            return;
        }
        Set<Integer> removed = new HashSet<>();
        Map<Integer, List<String>> added = new HashMap<>();
        int next = 0;
        for (TomlValue item : wanted) {
            int skip = had.subList(next, had.size()).indexOf(item);
            if (skip < 0) added.computeIfAbsent(next, key -> new ArrayList<>()).add(item.toToml());
            for (int i = 0; i < skip; i++) removed.add(next + i);
            next += skip + 1;
        }
        for (int i = next; i < had.size(); i++) removed.add(i);
        editItems(path, removed, added);
    }

    /** Replaces a table that is spelt with headers or dotted keys, key by key where the new value is a table too. */
    private TomlDocument setSpreadTable(List<?> path, TomlNode old, TomlValue value) {
        if (!old.isTable() || !(value instanceof TomlValue.Table table))
            return document.without(path).with(path, value);
        TomlDocument edited = document;
        for (var entry : table.entries().entrySet())
            edited = edited.with(TomlWriter.append(path, entry.getKey()), entry.getValue());
        for (String key : old.keys()) {
            if (!table.entries().containsKey(key)) edited = edited.without(TomlWriter.append(path, key));
        }
        return edited;
    }

    private void add(List<?> path, TomlValue value) {
        List<?> table = path.subList(0, path.size() - 1);
        String key = (String) path.getLast();
        if (!document.at(table).exists()) {
            add(table, new TomlValue.Table(Map.of(key, value)));
            return;
        }
        Holder holder = layout.holder(path);
        List<?> dotted = holder.rest().subList(0, holder.rest().size() - 1);
        List<Pair> siblings = holder.under(dotted);
        if (holder.braces() != null) {
            addInline(
                    holder.braces(),
                    holder.pairs(),
                    after(siblings, dotted.size(), table, key),
                    TomlText.keys(holder.rest()) + " = " + value.toToml());
        } else if (TomlWriter.hasHeader(table, value) && (dotted.isEmpty() || siblings.isEmpty())) {
            addTables(table, key, value);
        } else if (dotted.isEmpty() || !siblings.isEmpty()) {
            addLine(
                    holder,
                    siblings,
                    after(siblings, dotted.size(), table, key),
                    TomlText.keys(holder.rest()) + " = " + TomlWriter.spell(path, value));
        } else {
            // The table is only implied by the headers below it, and now needs its own.
            addLines(
                    layout.tail(layout.before(layout.sectionsUnder(table).getFirst())),
                    TomlWriter.table(table, Map.of(key, value), false));
        }
    }

    /** The sibling that a new key follows: its canonical place if they are in order, else the last. Null for the first place. */
    private static @Nullable Pair after(List<Pair> siblings, int depth, List<?> table, String key) {
        Comparator<String> order = KeyOrder.of(table);
        Pair after = null;
        for (int i = 0; i < siblings.size(); i++) {
            String sibling = siblings.get(i).keys().get(depth);
            if (i > 0 && order.compare(siblings.get(i - 1).keys().get(depth), sibling) > 0) return siblings.getLast();
            if (order.compare(sibling, key) < 0) after = siblings.get(i);
        }
        return after;
    }

    private void addInline(Span braces, List<Pair> pairs, @Nullable Pair after, String pair) {
        if (pairs.isEmpty()) replace(braces.start(), braces.end(), "{ " + pair + " }");
        else if (after == null)
            replace(pairs.getFirst().start(), pairs.getFirst().start(), pair + ", ");
        else replace(after.value().end(), after.value().end(), ", " + pair);
    }

    private void addLine(Holder holder, List<Pair> siblings, @Nullable Pair after, String pair) {
        String indent = siblings.isEmpty()
                ? ""
                : text.substring(
                        layout.lineStart(siblings.getFirst().start()),
                        siblings.getFirst().start());
        boolean underHeader = siblings.isEmpty()
                || (holder.rest().size() == 1 && !holder.section().path().isEmpty());
        int first = underHeader
                ? holder.section().body()
                : layout.lineStart(siblings.getFirst().start());
        addLines(after == null ? first : layout.nextLine(after.value().end()), indent + pair + "\n");
    }

    private void addTables(List<?> table, String key, TomlValue value) {
        List<Section> around = layout.sectionsUnder(table);
        Comparator<String> order = KeyOrder.of(table);
        Section after = around.getLast();
        for (Section section : around.reversed()) {
            if (section.path().size() <= table.size()
                    || order.compare((String) section.path().get(table.size()), key) < 0) break;
            after = layout.before(section);
        }
        var tables = new StringBuilder();
        for (TomlValue item : value instanceof TomlValue.Array array ? array.items() : List.of(value)) {
            tables.append(TomlWriter.table(
                    TomlWriter.append(table, key),
                    ((TomlValue.Table) item).entries(),
                    value instanceof TomlValue.Array));
        }
        addLines(layout.tail(after), text.isEmpty() ? tables.substring(1) : tables.toString());
    }

    /** Removes a key, a table with all below it, or an item of an array. Comments on lines of their own above it stay. */
    public TomlEditor remove(List<?> path) {
        if (!document.at(path).exists()) return this;
        if (path.getLast() instanceof Integer index && layout.value(path) != null) {
            return editItems(path.subList(0, path.size() - 1), Set.of(index), Map.of());
        }
        for (Span run : runs(path, false)) replace(layout.withBlankLineAbove(run.start()), run.end(), "");
        Holder holder = layout.holder(path);
        List<Pair> gone = holder.rest().isEmpty() ? List.of() : holder.under(holder.rest());
        Span braces = holder.braces();
        if (braces != null && gone.size() == holder.pairs().size()) return replace(braces.start(), braces.end(), "{}");
        boolean keptBefore = false;
        for (int i = 0; i < holder.pairs().size(); i++) {
            Pair pair = holder.pairs().get(i);
            if (!gone.contains(pair)) keptBefore = true;
            else if (braces == null)
                replace(
                        layout.lineStart(pair.start()),
                        layout.nextLine(pair.value().end()),
                        "");
            else if (keptBefore)
                replace(holder.pairs().get(i - 1).value().end(), pair.value().end(), "");
            else replace(pair.start(), holder.pairs().get(i + 1).start(), "");
        }
        return this;
    }

    /** As {@link #remove}, and the table around the key goes too if nothing else, not even a comment, is left in it. */
    public TomlEditor removeWithEmptyTable(List<?> path) {
        List<?> table = path.subList(0, path.size() - 1);
        if (!document.at(path).exists()) return this;
        Section section = layout.section(table);
        boolean commented = section != null
                && text.substring(section.header().end(), section.end())
                        .lines()
                        .anyMatch(line -> line.stripLeading().startsWith("#"));
        return remove(document.at(table).keys().size() == 1 && !commented ? table : path);
    }

    /**
     * Gives the last key of {@code path} another name, in every header and line that spells it.
     *
     * @throws ProblemException if that name is taken
     */
    public TomlEditor renameKey(List<?> path, String name) {
        List<?> table = path.subList(0, path.size() - 1);
        if (name.equals(path.getLast())) return this;
        TomlNode taken = document.at(table).get(name);
        if (taken.exists()) throw taken.problem("the name \"" + name + "\" is taken", "Choose another name.");
        List<Span> spans = new ArrayList<>();
        int depth = (int) table.stream().filter(String.class::isInstance).count();
        for (Section section : layout.sectionsUnder(path))
            spans.add(new TomlScanner(text).headerKeys(section).get(depth));
        Holder holder = layout.holder(path);
        if (!holder.rest().isEmpty())
            holder.under(holder.rest())
                    .forEach(pair -> spans.add(pair.keySpans().get(holder.rest().size() - 1)));
        spans.forEach(span -> replace(span.start(), span.end(), TomlText.key(name)));
        return this;
    }

    /** The stretches of lines that the sections at and below {@code path} take. */
    private List<Span> runs(List<?> path, boolean withComments) {
        List<Span> runs = new ArrayList<>();
        Section previous = null;
        for (Section section : layout.sectionsUnder(path)) {
            int start = withComments
                    ? layout.head(section)
                    : layout.lineStart(section.header().start());
            if (layout.before(section).equals(previous))
                start = runs.removeLast().start();
            runs.add(new Span(start, withComments ? layout.tail(section) : section.end()));
            previous = section;
        }
        return runs;
    }

    /** One item of an array of tables as TOML of its own, under a {@code [[header]]}, with LF line ends. */
    public String copyTable(List<?> path, boolean withComments) {
        if (layout.value(path) != null)
            return TomlWriter.table(path, document.at(path).values(), true);
        var out = new StringBuilder();
        for (Span run : runs(path, withComments)) {
            out.append('\n').append(text.substring(run.start(), run.end()).replace("\r\n", "\n"));
            if (out.charAt(out.length() - 1) != '\n') out.append('\n');
        }
        return out.toString();
    }

    /** Inserts tables, given as by {@link #copyTable}, before item {@code index} of the array of tables at {@code path}. */
    public TomlEditor insertTables(List<?> path, int index, String tables) {
        if (layout.value(path) != null) return insertTables(path, Map.of(index, tables));
        List<?> table = path.subList(0, path.size() - 1);
        if (layout.value(table) != null)
            return set(
                    path,
                    document.withText(tables)
                            .at(path.stream().filter(String.class::isInstance).toList())
                            .value());
        List<Section> existing = layout.sectionsUnder(path);
        Section after;
        if (existing.isEmpty()) after = layout.sectionsUnder(table).getLast();
        else if (index == 0) after = layout.before(existing.getFirst());
        else after = layout.sectionsUnder(TomlWriter.append(path, index - 1)).getLast();
        int at = layout.tail(after);
        if (at > layout.sections().getFirst().body()) addLines(at, tables);
        else addLines(at, tables.stripLeading() + (at < text.length() ? "\n" : ""));
        return this;
    }

    /** As {@link #insertTables(List, int, String)}, at several places. */
    public TomlEditor insertTables(List<?> path, Map<Integer, String> tables) {
        if (layout.value(path) == null) {
            tables.forEach((index, each) -> insertTables(path, index, each));
            return this;
        }
        Map<Integer, List<String>> items = new HashMap<>();
        tables.forEach((index, each) -> items.put(index, asInlineTables(path, each)));
        return editItems(path, Set.of(), items);
    }

    private List<String> asInlineTables(List<?> path, String tables) {
        TomlNode parsed = document.withText(tables)
                .at(path.stream().filter(String.class::isInstance).toList());
        return parsed.items().stream().map(item -> item.value().toToml()).toList();
    }

    /** Moves items of an array, with their comments, to stand before item {@code index}. */
    public TomlEditor moveItems(List<?> path, SortedSet<Integer> moved, int index) {
        if (layout.value(path) != null) {
            return editItems(
                    path,
                    moved,
                    Map.of(
                            index,
                            moved.stream()
                                    .map(i -> document.spelling(TomlWriter.append(path, i))
                                            .orElseThrow())
                                    .toList()));
        }
        var tables = new StringBuilder();
        for (int i : moved) {
            tables.append(copyTable(TomlWriter.append(path, i), true));
            for (Span run : runs(TomlWriter.append(path, i), true))
                replace(layout.withBlankLineAbove(run.start()), run.end(), "");
        }
        return insertTables(path, index, tables.toString());
    }

    /** Removes items of an array, whichever way it is spelt. */
    public TomlEditor removeItems(List<?> path, Set<Integer> removed) {
        if (removed.isEmpty()) return this;
        if (layout.value(path) != null) return editItems(path, removed, Map.of());
        for (int index : removed) remove(TomlWriter.append(path, index));
        return this;
    }

    /**
     * Removes and inserts items of an array in brackets, keeping the layout of the rest.
     *
     * @param inserted TOML spellings, by the index of the item that they go before
     */
    public TomlEditor editItems(List<?> path, Set<Integer> removed, Map<Integer, List<String>> inserted) {
        Span array = requireNonNull(layout.value(path));
        String edited = new ArrayLayout(text, array, layout.items(array), lineEnd, TomlWriter.isTall(path))
                .edit(removed, inserted);
        Splice change = Splice.between(text.substring(array.start(), array.end()), edited);
        splices.add(new Splice(array.start() + change.start(), array.start() + change.end(), change.text()));
        return this;
    }

    private void addLines(int at, String lines) {
        boolean unended = at == text.length() && at > layout.lineStart(at) && !lastLineEnded;
        lastLineEnded |= unended;
        replace(at, at, unended ? "\n" + lines : lines);
    }

    private TomlEditor replace(int start, int end, String replacement) {
        splices.add(new Splice(start, end, replacement.replace("\n", lineEnd)));
        return this;
    }

    /** The edits so far, in order and without overlaps. */
    public List<Splice> splices() {
        List<Splice> ordered = new ArrayList<>();
        int at = 0;
        for (Splice splice : splices.stream()
                .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
                .toList()) {
            int start = Math.max(at, splice.start());
            at = Math.max(start, splice.end());
            ordered.add(new Splice(start, at, splice.text()));
        }
        return ordered;
    }

    public String text() {
        return Splice.apply(text, splices());
    }
}
