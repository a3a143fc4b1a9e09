package dev.pitelier.assets.toml;

import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An array in brackets, cut into its items and the space and comments around each, so that items can come and go. */
final class ArrayLayout {
    /** {@code lead value gap , rest}, where {@code rest} runs to the line's end if only a comment follows. */
    private record Item(String lead, String value, String gap, String rest) {
        boolean endsLine() {
            return rest.endsWith("\n");
        }
    }

    private final String lineEnd;
    private final String opening;
    private final List<Item> items = new ArrayList<>();
    private final String closing;
    private final boolean finalComma;
    private final String indent;

    ArrayLayout(String text, Span array, List<Span> spans, String lineEnd, boolean tallIfEmpty) {
        this.lineEnd = lineEnd;
        var scanner = new TomlScanner(text);
        int at = restOfLine(text, array.start() + 1);
        opening = text.substring(array.start(), at)
                + (spans.isEmpty() && tallIfEmpty && at == array.start() + 1 ? lineEnd : "");
        boolean comma = opening.endsWith("\n");
        for (Span span : spans) {
            int next = scanner.afterTrivia(span.end());
            comma = text.charAt(next) == ',';
            int rest = comma ? next + 1 : span.end();
            int end = restOfLine(text, rest);
            items.add(new Item(
                    text.substring(at, span.start()),
                    text.substring(span.start(), span.end()),
                    comma ? text.substring(span.end(), next) : "",
                    text.substring(rest, end)));
            at = end;
        }
        finalComma = comma;
        closing = text.substring(at, array.end());
        indent = items.isEmpty() || !opening.endsWith("\n")
                ? "    "
                : lastLine(items.getFirst().lead());
    }

    /** Past the line end if only space and a comment follow {@code from}; otherwise {@code from}. */
    private static int restOfLine(String text, int from) {
        int at = from;
        while (text.charAt(at) == ' ' || text.charAt(at) == '\t') at++;
        return "#\r\n".indexOf(text.charAt(at)) >= 0 ? text.indexOf('\n', at) + 1 : from;
    }

    private static String lastLine(String lead) {
        return lead.substring(lead.lastIndexOf('\n') + 1);
    }

    String edit(Set<Integer> removed, Map<Integer, List<String>> inserted) {
        var out = new StringBuilder(opening);
        int lastComma = -1;
        for (int i = 0; i <= items.size(); i++) {
            for (String value : inserted.getOrDefault(i, List.of())) {
                boolean ownLine = atLineStart(out);
                out.append(ownLine ? indent : lastComma < 0 ? firstLead() : " ")
                        .append(value.replace("\r\n", "\n").replace("\n", lineEnd));
                lastComma = out.length();
                out.append(',').append(ownLine ? lineEnd : "");
            }
            if (i == items.size()) break;
            Item item = items.get(i);
            if (removed.contains(i)) {
                out.append(item.lead(), 0, item.lead().lastIndexOf('\n') + 1);
                if (item.endsLine() && !atLineStart(out)) out.append(item.rest());
                continue;
            }
            out.append(lead(i, out, lastComma < 0)).append(item.value()).append(item.gap());
            lastComma = out.length();
            out.append(',').append(item.rest());
        }
        if (!finalComma && lastComma >= 0) out.deleteCharAt(lastComma);
        return out.append(closing).toString();
    }

    /** An item's own lead, unless it has become, or ceased to be, the first on its line. */
    private String lead(int index, StringBuilder out, boolean first) {
        boolean startedLine =
                index == 0 ? opening.endsWith("\n") : items.get(index - 1).endsLine();
        String lead = items.get(index).lead();
        if (atLineStart(out)) return startedLine ? lead : indent;
        if (startedLine) return lineEnd + lead;
        return first ? firstLead() : index == 0 ? " " : lead;
    }

    private String firstLead() {
        return items.isEmpty() ? "" : items.getFirst().lead();
    }

    private static boolean atLineStart(StringBuilder out) {
        return out.charAt(out.length() - 1) == '\n';
    }
}
