package dev.pitelier.assets.toml;

import dev.pitelier.assets.toml.TomlScanner.Pair;
import dev.pitelier.assets.toml.TomlScanner.Section;
import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file's comments, each tied to the header or key that it stands above or beside, so that they can go into another version of the file. */
public final class Comments {
    private static final List<Object> END = List.of();
    private static final Pattern STRING_COMMENT_OR_DATE = Pattern.compile(
            "\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"{3,5}|'''.*?'{3,5}|\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|(#[^\r\n]*+)|(\\d\\d:\\d\\d|\\d{4}-\\d\\d-)",
            Pattern.DOTALL);

    /**
     * @param above the lines since the last header or key, with LF ends; empty unless one is a comment
     * @param beside the rest of its line, if that is a comment
     * @param verbatim its value's spelling, if that holds comments or dates, which writing it anew would lose
     */
    private record Note(String above, String beside, String verbatim) {
        static final Note NONE = new Note("", "", "");
    }

    /** @param path with identities in place of indexes */
    private record Element(List<Object> path, Span above, Span value, Span beside, boolean isHeader) {}

    private final Map<List<Object>, Note> notes;

    /** Those that one side of a merge wrote, and that stay even if the other deleted their key. */
    private final Set<List<Object>> fresh;

    private Comments(Map<List<Object>, Note> notes, Set<List<Object>> fresh) {
        this.notes = notes;
        this.fresh = fresh;
    }

    public static Comments of(TomlDocument document) {
        Map<List<Object>, Note> notes = new LinkedHashMap<>();
        for (Element element : elements(document)) notes.put(element.path(), note(document.text(), element));
        return new Comments(notes, Set.of());
    }

    /** Each side's new, changed and removed comments. Where both wrote one, both stay. */
    public static Comments merge(Comments base, Comments ours, Comments theirs) {
        Map<List<Object>, Note> notes = new LinkedHashMap<>();
        Set<List<Object>> fresh = new HashSet<>();
        Stream.concat(ours.notes.keySet().stream(), theirs.notes.keySet().stream())
                .sorted(Comparator.comparing(END::equals))
                .forEach(path -> {
                    Note was = base.notes.getOrDefault(path, Note.NONE);
                    Note our = ours.notes.getOrDefault(path, was);
                    Note their = theirs.notes.getOrDefault(path, was);
                    notes.put(
                            path,
                            new Note(
                                    pick(was.above(), our.above(), their.above()),
                                    pick(was.beside(), our.beside(), their.beside()),
                                    ""));
                    if (!was.equals(our) || !was.equals(their)) fresh.add(path);
                });
        return new Comments(notes, fresh);
    }

    private static String pick(String was, String ours, String theirs) {
        if (lines(theirs).equals(lines(was)) || lines(theirs).equals(lines(ours))) return ours;
        if (lines(ours).equals(lines(was))) return theirs;
        Set<String> known = Set.copyOf(lines(ours + "\n" + was));
        return ours
                + (theirs.endsWith("\n")
                        ? lines(theirs).stream()
                                .filter(line -> !known.contains(line))
                                .map(line -> line + "\n")
                                .collect(Collectors.joining())
                        : theirs);
    }

    /** Whether the key at this path, with identities for indexes, has a comment. */
    public boolean isOn(List<Object> path) {
        return !notes.getOrDefault(path, Note.NONE).equals(Note.NONE);
    }

    /**
     * Gives every header and key of {@code document} the comments that it has here.
     *
     * @param keepAll whether the document is this very file in another layout. Then comments inside values come too,
     *     and one whose key has no line of its own any more goes to the next that has
     */
    public TomlDocument restore(TomlDocument document, boolean keepAll) {
        String text = document.text();
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        List<Element> elements = elements(document);
        Map<List<Object>, Note> wanted = rehomed(elements, keepAll);
        List<Splice> splices = new ArrayList<>();
        for (Element element : elements) {
            Note had = note(text, element);
            Note note = wanted.getOrDefault(element.path(), Note.NONE);
            if (!lines(had.above()).equals(lines(note.above()))) {
                boolean atTop = element.above().start() <= 1;
                String above = keepAll || note.above().isEmpty()
                        ? tidy(note.above(), element.isHeader(), atTop)
                        : note.above();
                boolean unended = !atTop && text.charAt(element.above().start() - 1) != '\n';
                splices.add(new Splice(
                        element.above().start(),
                        element.above().end(),
                        ((unended ? "\n" : "") + above).replace("\n", lineEnd)));
            }
            if (keepAll && !note.verbatim().isEmpty() && !element.isHeader())
                splices.add(new Splice(element.value().start(), element.value().end(), note.verbatim()));
            if (!had.beside().strip().equals(note.beside().strip()))
                splices.add(
                        new Splice(element.beside().start(), element.beside().end(), note.beside()));
        }
        return document.withText(Splice.apply(text, splices));
    }

    private static String tidy(String above, boolean isHeader, boolean atTop) {
        String lines = above.lines()
                .map(String::strip)
                .collect(Collectors.joining("\n", "", "\n"))
                .replaceAll("\n{3,}", "\n\n");
        boolean blankFirst = !atTop && (isHeader || (!above.isEmpty() && lines.startsWith("\n")));
        return (blankFirst ? "\n" : "") + lines.stripLeading();
    }

    private Map<List<Object>, Note> rehomed(List<Element> elements, boolean keepAll) {
        Map<List<Object>, Boolean> isHeader = new HashMap<>();
        elements.forEach(element -> isHeader.put(element.path(), element.isHeader()));
        Map<List<Object>, Note> homed = new HashMap<>();
        // What opens the file and ends in a blank line is about the file, and stays on top.
        String opening = notes.values().iterator().next().above();
        String preamble =
                opening.substring(0, keepAll && opening.contains("\n\n") ? opening.lastIndexOf("\n\n") + 2 : 0);
        var homeless = new StringBuilder();
        notes.forEach((path, note) -> {
            boolean hasLine = isHeader.containsKey(path);
            if (!hasLine && !keepAll && !fresh.contains(path)) return;
            homeless.append(
                    note.above().substring(path.equals(notes.keySet().iterator().next()) ? preamble.length() : 0));
            if (keepAll && isHeader.getOrDefault(path, true))
                STRING_COMMENT_OR_DATE
                        .matcher(note.verbatim())
                        .results()
                        .filter(match -> match.group(1) != null)
                        .forEach(match -> homeless.append(match.group(1)).append('\n'));
            if (!hasLine && !note.beside().isEmpty())
                homeless.append(note.beside().strip()).append('\n');
            if (!hasLine) return;
            homed.put(path, new Note(homeless.toString(), note.beside(), note.verbatim()));
            homeless.setLength(0);
        });
        homed.merge(
                elements.getFirst().path(),
                new Note(preamble, "", ""),
                (own, top) -> new Note(preamble + own.above(), own.beside(), own.verbatim()));
        return homed;
    }

    private static List<String> lines(String comments) {
        return comments.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static Note note(String text, Element element) {
        Function<Span, String> part =
                span -> text.substring(span.start(), span.end()).replace("\r\n", "\n");
        String above = part.apply(element.above());
        String beside = part.apply(element.beside());
        String value = part.apply(element.value());
        boolean fragile = STRING_COMMENT_OR_DATE
                .matcher(value)
                .results()
                .anyMatch(match -> match.group(1) != null || match.group(2) != null);
        return new Note(
                above.isBlank() ? "" : above.endsWith("\n") ? above : above + "\n",
                beside.isBlank() ? "" : beside,
                fragile ? value : "");
    }

    private static List<Element> elements(TomlDocument document) {
        TomlLayout layout = document.layout();
        Map<List<?>, List<String>> identities = new HashMap<>();
        List<Element> elements = new ArrayList<>();
        for (Section section : layout.sections()) {
            List<Object> path = new ArrayList<>(section.path());
            for (int i = 0; i < path.size(); i++) {
                List<?> list = section.path().subList(0, i);
                if (path.get(i) instanceof Integer index && Identity.applies(list)) {
                    path.set(
                            i,
                            identities
                                    .computeIfAbsent(
                                            list,
                                            key -> List.copyOf(Identity.items(
                                                            list,
                                                            document.at(list).value())
                                                    .keySet()))
                                    .get(index));
                }
            }
            if (!path.isEmpty())
                add(
                        document,
                        elements,
                        path,
                        section.header(),
                        new Span(section.header().end(), section.header().end()));
            for (Pair pair : layout.pairs(section))
                add(document, elements, TomlWriter.append(path, pair.keys().toArray()), pair.span(), pair.value());
        }
        var end = new Span(document.text().length(), document.text().length());
        elements.add(new Element(END, new Span(endOf(layout, elements), end.end()), end, end, false));
        return elements;
    }

    private static void add(TomlDocument document, List<Element> elements, List<Object> path, Span whole, Span value) {
        TomlLayout layout = document.layout();
        int end = layout.nextLine(whole.end());
        while (end > whole.end() && "\r\n".indexOf(document.text().charAt(end - 1)) >= 0) end--;
        elements.add(new Element(
                path,
                new Span(endOf(layout, elements), layout.lineStart(whole.start())),
                value,
                new Span(whole.end(), end),
                value.start() == value.end()));
    }

    private static int endOf(TomlLayout layout, List<Element> elements) {
        return elements.isEmpty()
                ? layout.sections().getFirst().body()
                : layout.nextLine(elements.getLast().beside().end());
    }
}
