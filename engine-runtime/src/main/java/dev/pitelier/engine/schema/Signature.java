package dev.pitelier.engine.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function, method, hook or signal as scripts see it, read from its Python spelling.
 *
 * @param returns the Python type of the result
 */
public record Signature(String name, List<Parameter> parameters, String returns, String doc) {
    /**
     * One parameter. A name that starts with a star collects the remaining arguments.
     *
     * @param defaultValue a Python literal, or null when the argument is required
     */
    public record Parameter(
            String name, String type, @Nullable String defaultValue) {}

    /** Reads text such as {@code play(path: str, volume: float = 1.0) -> int}. Methods leave out {@code self}. */
    public static Signature parse(String text, String doc) {
        int open = text.indexOf('(');
        int arrow = text.lastIndexOf(") -> ");
        int close = arrow >= 0 ? arrow : text.lastIndexOf(')');
        if (open <= 0 || close < open) {
            throw new IllegalArgumentException("Write the signature as name(a: int) -> None, not " + text);
        }
        List<Parameter> parameters = new ArrayList<>();
        int depth = 0;
        int start = open + 1;
        for (int i = start; i <= close; i++) {
            char c = text.charAt(i);
            if ((i == close && i > start) || (c == ',' && depth == 0)) {
                parameters.add(parameter(text.substring(start, i).trim()));
                start = i + 1;
            } else if (c == '"' || c == '\'') {
                i = Math.max(i, text.indexOf(c, i + 1));
            } else if (c == '(' || c == '[') {
                depth++;
            } else if (c == ')' || c == ']') {
                depth--;
            }
        }
        String returns = arrow >= 0 ? text.substring(arrow + ") -> ".length()) : "None";
        return new Signature(text.substring(0, open), List.copyOf(parameters), returns, doc);
    }

    /** How a call looks, without types: {@code play(path, volume=1.0)}. */
    public String usage() {
        List<String> parts = new ArrayList<>();
        for (Parameter parameter : parameters) {
            parts.add(parameter.name + (parameter.defaultValue == null ? "" : "=" + parameter.defaultValue));
        }
        return name + "(" + String.join(", ", parts) + ")";
    }

    private static Parameter parameter(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw new IllegalArgumentException("Give the parameter a type, as in " + text + ": float");
        }
        int equals = text.indexOf('=');
        String type =
                text.substring(colon + 1, equals < 0 ? text.length() : equals).trim();
        return new Parameter(
                text.substring(0, colon),
                type,
                equals < 0 ? null : text.substring(equals + 1).trim());
    }
}
