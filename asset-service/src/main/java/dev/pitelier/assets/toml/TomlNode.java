package dev.pitelier.assets.toml;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A place in a {@link TomlDocument}, for readers. A value of the wrong type is a {@link ProblemException} that points at it. */
public final class TomlNode {
    private final TomlDocument document;
    private final @Nullable TomlNode parent;
    private final Object step;
    private final JsonNode json;

    TomlNode(TomlDocument document, @Nullable TomlNode parent, Object step, JsonNode json) {
        this.document = document;
        this.parent = parent;
        this.step = step;
        this.json = json;
    }

    /** The value under {@code key}, which may be absent. */
    public TomlNode get(String key) {
        if (exists() && !isTable()) throw wrongType("a table");
        return new TomlNode(document, this, key, json.path(key));
    }

    public TomlNode get(int index) {
        return new TomlNode(document, this, index, json.path(index));
    }

    public boolean exists() {
        return !json.isMissingNode();
    }

    public boolean isTable() {
        return json.isObject();
    }

    public boolean isArray() {
        return json.isArray();
    }

    public boolean isText() {
        return json.isString();
    }

    /** The last key on the way here. */
    public String key() {
        return step instanceof String || parent == null ? step.toString() : parent.key();
    }

    public List<Object> path() {
        List<Object> path = parent == null ? new ArrayList<>() : parent.path();
        if (parent != null) path.add(step);
        return path;
    }

    /** A table's keys in file order; none if it is absent. */
    public List<String> keys() {
        if (exists() && !isTable()) throw wrongType("a table");
        return List.copyOf(json.propertyNames());
    }

    /** A table's values in file order; none if it is absent. */
    public List<TomlNode> entries() {
        return keys().stream().map(this::get).toList();
    }

    /** An array's items; none if it is absent. */
    public List<TomlNode> items() {
        if (isTable())
            throw problem(
                    key() + " should be a list, not a table",
                    "Write its header with double brackets: [[" + TomlText.keys(path()) + "]]");
        if (exists() && !isArray()) throw wrongType("a list in [brackets]");
        // A view, since a map's list may have a million items.
        return new AbstractList<>() {
            @Override
            public TomlNode get(int index) {
                return TomlNode.this.get(Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return json.size();
            }
        };
    }

    /** Visits every string at and below this place. */
    public void eachText(Consumer<TomlNode> visitor) {
        if (isText()) visitor.accept(this);
        else if (isTable()) entries().forEach(entry -> entry.eachText(visitor));
        else if (isArray()) items().forEach(item -> item.eachText(visitor));
    }

    public String text() {
        if (!isText()) throw wrongType("text in quotes");
        return json.stringValue();
    }

    public String text(String otherwise) {
        return exists() ? text() : otherwise;
    }

    public @Nullable String textOrNull() {
        return exists() ? text() : null;
    }

    public List<String> texts() {
        return items().stream().map(TomlNode::text).toList();
    }

    public long integer(long min, long max) {
        if (!json.isIntegralNumber()) throw wrongType("a whole number");
        BigInteger number = whole();
        if (number.bitLength() >= Long.SIZE || number.longValue() < min || number.longValue() > max) {
            throw problem(key() + " is out of range", "Use a whole number from " + min + " to " + max + ".");
        }
        return number.longValue();
    }

    /** Jackson loses the first nine digits of a number that has nineteen. */
    private BigInteger whole() {
        if (!document.layout().hasLongInteger) return json.bigIntegerValue();
        return document.spelling(path())
                .map(spelt -> spelt.replace("_", ""))
                .filter(spelt -> spelt.matches("[+-]?\\d{19}"))
                .map(BigInteger::new)
                .orElseGet(json::bigIntegerValue);
    }

    public int integer(int min, int max, int otherwise) {
        return exists() ? (int) integer(min, max) : otherwise;
    }

    public double number() {
        if (!json.isNumber()) throw wrongType("a number");
        double number = (json.isIntegralNumber() ? whole() : json.numberValue()).doubleValue();
        // Jackson drops the sign of -0.0.
        boolean negativeZero = number == 0
                && !json.isIntegralNumber()
                && document.layout().mayHoldNegativeZero()
                && document.spelling(path()).orElse("").startsWith("-");
        return negativeZero ? -0.0 : number;
    }

    public double number(double otherwise) {
        return exists() ? number() : otherwise;
    }

    public boolean flag(boolean otherwise) {
        if (exists() && !json.isBoolean()) throw wrongType("true or false");
        return exists() ? json.booleanValue() : otherwise;
    }

    /** The two items of a size or a position. */
    public List<TomlNode> pair() {
        if (!isArray() || json.size() != 2) throw wrongType("two numbers, as in [16, 16]");
        return items();
    }

    public TomlValue value() {
        if (isArray())
            return new TomlValue.Array(items().stream().map(TomlNode::value).toList());
        if (isTable()) return new TomlValue.Table(values());
        if (json.isBoolean()) return TomlValue.of(json.booleanValue());
        if (json.isIntegralNumber()) return TomlValue.of(integer(Long.MIN_VALUE, Long.MAX_VALUE));
        return json.isNumber() ? TomlValue.of(number()) : TomlValue.of(text());
    }

    /** A table's keys and values in file order; none if it is absent. */
    public Map<String, TomlValue> values() {
        if (!exists()) return Map.of();
        Map<String, TomlValue> values = new LinkedHashMap<>();
        for (TomlNode entry : entries()) values.put(entry.key().intern(), entry.value());
        return Collections.unmodifiableMap(values);
    }

    public Location location() {
        return document.locate(path());
    }

    public Location keyLocation() {
        return document.locateKey(path());
    }

    /** An error at this value. */
    public ProblemException problem(String message, String fix) {
        return new ProblemException(document.kind(), location(), message, fix);
    }

    private ProblemException wrongType(String expected) {
        if (exists())
            return problem(
                    key() + " should be " + expected + ", not " + value().describe(), "Change it to " + expected + ".");
        String near = parent == null || !parent.isTable()
                ? null
                : Suggestions.nearest(key(), parent.keys()).orElse(null);
        return problem(
                "the key " + key() + " is missing",
                near != null
                        ? "Is \"" + near + "\" a misspelling of it?"
                        : "Add " + key() + " = ... with " + expected + ".");
    }

    /** A warning for each key of this table that is not one of {@code known}. */
    public List<Diagnostic> unknownKeys(Collection<String> known) {
        List<Diagnostic> warnings = new ArrayList<>();
        for (String key : json.propertyNames()) {
            if (known.contains(key)) continue;
            warnings.add(Diagnostic.warning(
                    document.kind(),
                    get(key).keyLocation(),
                    "unknown key \"" + key + "\"",
                    "It is kept in the file, but has no effect.",
                    Suggestions.fix(key, known, "Remove it if nothing else reads it.")));
        }
        return warnings;
    }

    /**
     * Refuses a file from a newer release before anything else in it is read.
     *
     * @param required whether the key {@code format_version} must be there
     */
    public void checkFormatVersion(boolean required) {
        TomlNode version = get("format_version");
        if (!version.exists() && required)
            throw version.problem("the key format_version is missing", "Start the file with: format_version = 1");
        int number = version.integer(1, Integer.MAX_VALUE, 1);
        if (number > 1) {
            throw version.problem(
                    "this file has format_version " + number + ", and this Pitelier reads up to 1",
                    "Open the project with a newer Pitelier. The file was left as it is.");
        }
    }
}
