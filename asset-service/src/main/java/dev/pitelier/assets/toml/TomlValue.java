package dev.pitelier.assets.toml;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A TOML value; a date reads as text. In JSON it travels as its TOML spelling, such as {@code "[1.0, 2.0]"}, which keeps 1 and 1.0 apart. */
public sealed interface TomlValue {
    record Text(String value) implements TomlValue {}

    record Int(long value) implements TomlValue {}

    record Real(double value) implements TomlValue {}

    record Bool(boolean value) implements TomlValue {}

    record Array(List<TomlValue> items) implements TomlValue {
        public Array {
            items = List.copyOf(items);
        }
    }

    record Table(Map<String, TomlValue> entries) implements TomlValue {
        public Table {
            entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
        }

        /** Empty if the key is absent or holds something else. */
        public String text(String key) {
            return entries.get(key) instanceof Text text ? text.value() : "";
        }

        /** This table with one key set, or with null removed. */
        public Table with(String key, @Nullable TomlValue value) {
            Map<String, TomlValue> changed = new LinkedHashMap<>(entries);
            if (value == null) changed.remove(key);
            else changed.put(key, value);
            return new Table(changed);
        }
    }

    static TomlValue of(String value) {
        return new Text(value);
    }

    static TomlValue of(long value) {
        return new Int(value);
    }

    static TomlValue of(double value) {
        return new Real(value);
    }

    static TomlValue of(boolean value) {
        return new Bool(value);
    }

    static TomlValue vector(double x, double y) {
        return array(new Real(x), new Real(y));
    }

    static TomlValue array(TomlValue... items) {
        return new Array(List.of(items));
    }

    static TomlValue strings(Collection<String> items) {
        return new Array(items.stream().map(TomlValue::of).toList());
    }

    static <T> TomlValue table(Map<String, T> entries, Function<T, TomlValue> spelling) {
        Map<String, TomlValue> values = new LinkedHashMap<>();
        entries.forEach((key, value) -> values.put(key, spelling.apply(value)));
        return new Table(values);
    }

    /**
     * Reads one value as it would stand after {@code key = }.
     *
     * @throws ProblemException if it is not one TOML value
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static TomlValue parse(String toml) {
        return TomlDocument.parseValue(toml);
    }

    /** The canonical spelling. */
    @JsonValue
    default String toToml() {
        return TomlText.value(this);
    }

    default Optional<String> asText() {
        return this instanceof Text text ? Optional.of(text.value()) : Optional.empty();
    }

    /** An integer or a float, as a float. */
    default Optional<Double> asNumber() {
        if (this instanceof Int number) return Optional.of((double) number.value());
        return this instanceof Real number ? Optional.of(number.value()) : Optional.empty();
    }

    /** Whether two values say the same to the engine, as {@code 1} and {@code 1.0} do. Null is an absent value. */
    static boolean same(@Nullable TomlValue first, @Nullable TomlValue second) {
        if (first instanceof Array a && second instanceof Array b) {
            return a.items().size() == b.items().size()
                    && IntStream.range(0, a.items().size())
                            .allMatch(i -> same(a.items().get(i), b.items().get(i)));
        }
        if (first instanceof Table a && second instanceof Table b) {
            return a.entries().size() == b.entries().size()
                    && a.entries().entrySet().stream()
                            .allMatch(
                                    entry -> same(entry.getValue(), b.entries().get(entry.getKey())));
        }
        if ((first instanceof Int && second instanceof Real) || (first instanceof Real && second instanceof Int))
            return first.asNumber().equals(second.asNumber());
        return Objects.equals(first, second);
    }

    /** What kind of value this is, with its article, for messages. */
    default String describe() {
        return switch (this) {
            case Text text -> "text";
            case Int number -> "a whole number";
            case Real number -> "a decimal number";
            case Bool flag -> "true or false";
            case Array array -> "a list of " + array.items().size();
            case Table table -> "a table";
        };
    }
}
