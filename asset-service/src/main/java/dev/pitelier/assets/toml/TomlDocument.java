package dev.pitelier.assets.toml;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.LineIndex;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.toml.TomlScanner.Fault;
import dev.pitelier.assets.toml.TomlScanner.Pair;
import dev.pitelier.assets.toml.TomlScanner.Section;
import dev.pitelier.assets.toml.TomlScanner.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A TOML file: its text, what it means, and where each thing stands.
 *
 * <p>A <i>path</i> is a list of keys, with an Integer for each item of an array: {@code ["node", 3, "props", "text"]}.
 */
public final class TomlDocument {

    private final String file;
    private final Diagnostic.Kind kind;
    private final String text;
    private final JsonNode tree;
    private final TomlLayout layout;
    private @Nullable LineIndex lines;

    private TomlDocument(String file, Diagnostic.Kind kind, String text) {
        this.file = file;
        this.kind = kind;
        this.text = text;
        try {
            layout = new TomlLayout(text);
        } catch (Fault fault) {
            throw problem(file, kind, text, fault);
        }
        try {
            tree = TomlTrees.read(text, layout);
        } catch (JacksonException | NumberFormatException e) {
            throw new ProblemException(rejected(file, kind, text, layout, e));
        }
    }

    /** @throws ProblemException with line, column and fix if the text is not TOML */
    public static TomlDocument parse(String file, Diagnostic.Kind kind, String text) {
        return new TomlDocument(file, kind, text);
    }

    static ProblemException problem(String file, Diagnostic.Kind kind, String text, Fault fault) {
        return new ProblemException(
                kind, new LineIndex(file, text).locate(fault.offset, fault.offset + 1), fault.what, fault.fix);
    }

    static TomlValue parseValue(String toml) {
        try {
            TomlNode root = parse("", Diagnostic.Kind.SCENE, "value = " + toml).root();
            if (root.keys().size() > 1) throw root.problem("there is more than one value", "Give one value.");
            return root.get("value").value();
        } catch (ProblemException e) {
            throw new ProblemException(e.diagnostic().at(Location.PROJECT));
        }
    }

    static String unescape(String quoted) {
        try {
            return TomlTrees.read("key = " + quoted).path("key").asString();
        } catch (JacksonException reportedWhenTheFileIsRead) {
            return quoted;
        }
    }

    private static Diagnostic rejected(
            String file, Diagnostic.Kind kind, String text, TomlLayout layout, RuntimeException cause) {
        var lines = new LineIndex(file, text);
        // Jackson reports a repeated key at the token after it, so look for that here.
        Set<List<Object>> seen = new HashSet<>();
        for (Section section : layout.sections()) {
            if (!seen.add(section.path())) return twice(kind, lines, section.header(), TomlText.keys(section.path()));
            Set<List<String>> keys = new HashSet<>();
            for (Pair pair : layout.pairs(section)) {
                if (!keys.add(pair.keys()))
                    return twice(kind, lines, pair.keySpans().getLast(), TomlText.keys(pair.keys()));
            }
        }
        Location at = Location.of(file);
        String reason = "a number is out of range";
        if (cause instanceof JacksonException jackson) {
            reason = jackson.getOriginalMessage().lines().findFirst().orElse("").toLowerCase(Locale.ROOT);
            if (jackson.getLocation() != null)
                at = new Location(
                        file,
                        null,
                        Math.max(1, jackson.getLocation().getLineNr()),
                        Math.max(1, jackson.getLocation().getColumnNr()),
                        1);
        }
        return Diagnostic.error(
                kind,
                at,
                "this is not valid TOML (" + reason + ")",
                "Check the numbers and quotes here, and that no key or table is given twice.");
    }

    private static Diagnostic twice(Diagnostic.Kind kind, LineIndex lines, Span span, String name) {
        return Diagnostic.error(
                kind, lines.locate(span.start(), span.end()), name + " is given twice", "Keep one of them.");
    }

    public String file() {
        return file;
    }

    public Diagnostic.Kind kind() {
        return kind;
    }

    public String text() {
        return text;
    }

    public TomlNode root() {
        return new TomlNode(this, null, "", tree);
    }

    /** All that the file says. */
    public TomlValue.Table value() {
        return new TomlValue.Table(root().values());
    }

    /** The value at {@code path}, which may be absent. */
    public TomlNode at(List<?> path) {
        TomlNode node = root();
        for (Object step : path) node = step instanceof Integer index ? node.get(index) : node.get((String) step);
        return node;
    }

    /** Where the value at {@code path} stands; failing that, the nearest table around it. */
    public Location locate(List<?> path) {
        return locate(path, false);
    }

    /** As {@link #locate}, for the key. */
    public Location locateKey(List<?> path) {
        return locate(path, true);
    }

    private synchronized Location locate(List<?> path, boolean key) {
        if (lines == null) lines = new LineIndex(file, text);
        Span span = layout.nearest(path, key);
        return lines.locate(span.start(), span.end());
    }

    /** The value at {@code path} as the author spelt it; empty for a table with a header, or nothing. */
    Optional<String> spelling(List<?> path) {
        Span span = layout.value(path);
        return span == null ? Optional.empty() : Optional.of(text.substring(span.start(), span.end()));
    }

    /** Whether a comment follows the value at {@code path} on its line. */
    public boolean hasComment(List<?> path) {
        Span span = layout.value(path);
        return span != null
                && text.substring(span.end(), layout.nextLine(span.end()))
                        .stripLeading()
                        .startsWith("#");
    }

    TomlLayout layout() {
        return layout;
    }

    public TomlEditor edit() {
        return new TomlEditor(this);
    }

    /** This file with one key set in place. Tables that are missing on the way are added. */
    public TomlDocument with(List<?> path, TomlValue value) {
        return withText(edit().set(path, value).text());
    }

    /** This file without one key or table. */
    public TomlDocument without(List<?> path) {
        return withText(edit().remove(path).text());
    }

    public TomlDocument withText(String edited) {
        return edited.equals(text) ? this : parse(file, kind, edited);
    }
}
