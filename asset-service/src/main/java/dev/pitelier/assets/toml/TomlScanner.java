package dev.pitelier.assets.toml;

import dev.pitelier.assets.project.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds where things stand in TOML text, without deciding what values mean. Only headers are remembered: the keys of a
 * table and the items of an array are scanned again when someone asks, so a huge file costs little memory.
 */
final class TomlScanner {
    /** A stretch of text; {@code end} is exclusive. */
    record Span(int start, int end) {}

    /** {@code a.b = value}, from the first key's start to the value's end. {@code keySpans} parallels {@code keys}. */
    record Pair(List<String> keys, List<Span> keySpans, Span value) {
        int start() {
            return keySpans.getFirst().start();
        }

        Span span() {
            return new Span(start(), value.end());
        }
    }

    /**
     * A header and its keys. The keys before the first header are a section with an empty path.
     *
     * @param path keys, with an Integer after each array of tables
     * @param body the start of the line after the header
     * @param end the start of the line after its last key
     */
    record Section(List<Object> path, Span header, int body, int end) {}

    /** Text that is not TOML, described in words for a beginner. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;
        final int offset;
        final String what;
        final String fix;

        Fault(int offset, String what, String fix) {
            super(what, null, false, false);
            this.offset = offset;
            this.what = what;
            this.fix = fix;
        }
    }

    private static final Pattern SCALAR = Pattern.compile("true|false|[+-]?(inf|nan|\\d[\\dA-Za-z_:.+\\- ]*)");

    private final String text;
    private int at;
    boolean hasLongInteger;

    /** The dates with a time of day that have been passed. */
    final List<Span> dates = new ArrayList<>(0);

    TomlScanner(String text) {
        this.text = text;
    }

    static boolean isBareKey(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    }

    /** Scans the whole text. */
    List<Section> sections() {
        if (text.indexOf('\n') < 0 && text.indexOf('\r') >= 0) {
            throw new Fault(
                    text.indexOf('\r'),
                    "this file's lines end in CR alone, which TOML does not allow",
                    "Save it with LF or CRLF line ends.");
        }
        List<Section> sections = new ArrayList<>();
        Map<List<Object>, Integer> lastIndex = new HashMap<>();
        at = text.startsWith("\uFEFF") ? 1 : 0;
        List<Object> path = List.of();
        Span header = new Span(at, at);
        while (true) {
            int body = at;
            int end = at;
            for (skipTrivia(); at < text.length() && peek() != '['; skipTrivia()) {
                pair(0);
                endLine();
                end = at;
            }
            sections.add(new Section(path, header, body, end));
            if (at >= text.length()) return sections;
            int start = at;
            path = header(lastIndex);
            header = new Span(start, at);
            endLine();
        }
    }

    private List<Object> header(Map<List<Object>, Integer> lastIndex) {
        boolean array = text.startsWith("[[", at);
        at += array ? 2 : 1;
        List<String> keys = new ArrayList<>();
        keys(keys, new ArrayList<>());
        String closing = array ? "]]" : "]";
        if (!text.startsWith(closing, at))
            throw new Fault(at, "this table's header is not closed", "End it with " + closing + ".");
        at += closing.length();
        List<Object> path = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            path.add(keys.get(i).intern());
            Integer index = array && i == keys.size() - 1
                    ? lastIndex.merge(List.copyOf(path), 0, (last, first) -> last + 1)
                    : lastIndex.get(path);
            if (index != null && index >= Limits.SCENE_NODES) {
                throw new Fault(
                        at - 1,
                        "this file has more than the limit of 200,000 " + keys.get(i) + "s",
                        "Split it, or draw repeated pictures with a tile map.");
            }
            if (index != null) path.add(index);
        }
        return List.copyOf(path);
    }

    List<Span> headerKeys(Section section) {
        List<Span> spans = new ArrayList<>();
        at = section.header().start() + (text.startsWith("[[", section.header().start()) ? 2 : 1);
        keys(new ArrayList<>(), spans);
        return spans;
    }

    List<Pair> pairs(Section section) {
        List<Pair> pairs = new ArrayList<>();
        at = section.body();
        for (skipTrivia(); at < section.end(); skipTrivia()) pairs.add(pair(0));
        return pairs;
    }

    /** The keys of the inline table that opens at {@code start}. */
    List<Pair> inlinePairs(int start) {
        List<Pair> pairs = new ArrayList<>();
        at = start;
        inlineTable(0, pairs::add);
        return pairs;
    }

    /** The items of the array that opens at {@code start}. */
    List<Span> items(int start) {
        List<Span> items = new ArrayList<>();
        at = start;
        array(0, items::add);
        return items;
    }

    /** The first offset from {@code from} that is not space, a line end or a comment. */
    int afterTrivia(int from) {
        at = from;
        skipTrivia();
        return at;
    }

    private Pair pair(int depth) {
        List<String> keys = new ArrayList<>(1);
        List<Span> spans = new ArrayList<>(1);
        keys(keys, spans);
        if (peek() != '=')
            throw new Fault(
                    at,
                    "expected = after the key \"" + keys.getLast() + "\"",
                    "Write key = value. A key with spaces or accents needs quotes.");
        at++;
        skipSpace();
        return new Pair(keys, spans, value(depth + keys.size() - 1));
    }

    private void keys(List<String> keys, List<Span> spans) {
        while (true) {
            skipSpace();
            int start = at;
            if (peek() == '"' || peek() == '\'') {
                string();
                String inner = text.substring(start + 1, at - 1);
                keys.add(
                        text.charAt(start) == '"' && inner.indexOf('\\') >= 0
                                ? TomlDocument.unescape(text.substring(start, at))
                                : inner);
            } else {
                while (isBareKey(peek())) at++;
                if (at == start) throw noKey();
                keys.add(text.substring(start, at));
            }
            spans.add(new Span(start, at));
            checkDepth(keys.size());
            skipSpace();
            if (peek() != '.') return;
            at++;
        }
    }

    private Fault noKey() {
        if (text.startsWith("```", at))
            return new Fault(
                    at,
                    "this line is Markdown, not TOML",
                    "Delete the lines with ``` that came along when the text was copied.");
        if (text.startsWith("<<<<<<<", at) || text.startsWith("=======", at) || text.startsWith(">>>>>>>", at)) {
            return new Fault(
                    at, "this is a Git conflict marker", "Keep one side of the conflict and delete the marker lines.");
        }
        return new Fault(at, "expected a key here", "Write key = value or a [table] header. Comments start with #.");
    }

    private Span value(int depth) {
        int start = at;
        switch (peek()) {
            case '"', '\'' -> string();
            case '[' -> array(depth + 1, item -> {});
            case '{' -> inlineTable(depth + 1, pair -> {});
            default -> scalar();
        }
        return new Span(start, at);
    }

    private void scalar() {
        int start = at;
        while (at < text.length() && ",]}#\r\n\t ".indexOf(peek()) < 0) at++;
        boolean dateThenTime = at - start == 10
                && text.charAt(start + 4) == '-'
                && peek() == ' '
                && at + 3 < text.length()
                && text.charAt(at + 3) == ':';
        if (dateThenTime) {
            at++;
            while (at < text.length() && ",]}#\r\n\t ".indexOf(peek()) < 0) at++;
        }
        if (at - start > 10 && text.charAt(start + 4) == '-') dates.add(new Span(start, at));
        hasLongInteger |= at - start >= 19 && text.substring(start, at).indexOf('.') < 0;
        if (at == start)
            throw new Fault(
                    start,
                    "expected a value here",
                    "Write a number, true, false, \"text\" or a [list]. A colour is text: \"#ff8800\".");
        if (!Character.isDigit(text.charAt(start))
                && !SCALAR.matcher(text).region(start, at).matches()) throw notValue(start);
    }

    private Fault notValue(int start) {
        String word = text.substring(start, Math.min(at, start + 40));
        String fix = "Put text in quotes: \"" + word + "\".";
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false"))
            fix = "Write " + word.toLowerCase(Locale.ROOT) + " in lower case.";
        else if (word.matches("-?\\.\\d+"))
            fix = "Write " + word.replace(".", "0.") + ", with a digit before the point.";
        else if (word.startsWith("(")) fix = "Write a vector in square brackets: [x, y].";
        else if (word.startsWith("\u201c") || word.startsWith("\u2018"))
            fix = "Use straight quotes (\"), not curly ones.";
        return new Fault(start, word + " is not a TOML value", fix);
    }

    private void string() {
        int start = at;
        char quote = peek();
        String triple = quote == '"' ? "\"\"\"" : "'''";
        boolean tall = text.startsWith(triple, at);
        at += tall ? 3 : 1;
        while (at < text.length() && (tall || peek() != '\n')) {
            if (peek() == quote && (!tall || text.startsWith(triple, at))) {
                at += tall ? 3 : 1;
                // Up to two quotes may stand just inside the closing three.
                for (int extra = 0; tall && extra < 2 && peek() == quote; extra++) at++;
                return;
            }
            if (quote == '"' && peek() == '\\') {
                at++;
                if ("btnfr\"\\uU".indexOf(peek()) < 0 && !(tall && Character.isWhitespace(peek()))) {
                    throw new Fault(
                            at - 1,
                            "this backslash starts no known escape",
                            "Use / in paths, and \\\\ for a backslash.");
                }
            }
            at++;
        }
        throw new Fault(
                start,
                "this text has no closing quote",
                "End it with " + (tall ? triple : String.valueOf(quote)) + ".");
    }

    private void array(int depth, Consumer<Span> each) {
        checkDepth(depth);
        int start = at++;
        for (skipTrivia(); peek() != ']'; skipTrivia()) {
            if (at >= text.length()) throw new Fault(start, "this list is not closed", "End it with ].");
            int end = accept(each, value(depth)).end();
            skipTrivia();
            if (peek() == ',') at++;
            else if (peek() != ']')
                throw new Fault(
                        end,
                        "expected a comma or ] after this item",
                        "Put commas between the items, and end the list with ].");
        }
        at++;
    }

    private static Span accept(Consumer<Span> each, Span span) {
        each.accept(span);
        return span;
    }

    private void inlineTable(int depth, Consumer<Pair> each) {
        checkDepth(depth);
        at++;
        for (skipSpace(); peek() != '}'; skipSpace()) {
            if (peek() == '\r' || peek() == '\n')
                throw new Fault(
                        at,
                        "a table in { } must stay on one line",
                        "End it with } on this line, or write it under a [header].");
            each.accept(pair(depth));
            skipSpace();
            if (peek() == ',') at++;
            else if (peek() != '}')
                throw new Fault(
                        at,
                        "expected a comma or } here",
                        "Put commas between the keys, and end the table with } on the same line.");
        }
        at++;
    }

    private void checkDepth(int depth) {
        if (depth > Limits.TOML_NESTING)
            throw new Fault(
                    at, "this is nested deeper than the limit of " + Limits.TOML_NESTING + " levels", "Flatten it.");
    }

    private void endLine() {
        skipSpace();
        if (peek() == '#') skipComment();
        if (peek() == '\r') at++;
        if (at >= text.length()) return;
        if (peek() != '\n') {
            throw new Fault(
                    at,
                    "unexpected text after the value",
                    peek() == ','
                            ? "Write decimals with a point (1.5), and vectors in brackets ([1, 5])."
                            : "Put each key on its own line, and text in quotes.");
        }
        at++;
    }

    private void skipTrivia() {
        while (true) {
            char c = peek();
            if (c == '#') skipComment();
            else if (c == ' ' || c == '\t' || c == '\r' || c == '\n') at++;
            else return;
        }
    }

    private void skipComment() {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
    }

    private void skipSpace() {
        while (peek() == ' ' || peek() == '\t') at++;
        if (peek() > 127 && Character.isSpaceChar(peek()))
            throw new Fault(
                    at,
                    "this is a special space, as copying from a web page leaves",
                    "Replace it with an ordinary space.");
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }
}
