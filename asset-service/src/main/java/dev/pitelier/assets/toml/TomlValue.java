package dev.pitelier.assets.toml;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.pitelier.assets.diagnostics.ProblemException;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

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
