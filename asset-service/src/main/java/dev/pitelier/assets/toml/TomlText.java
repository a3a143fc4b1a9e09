package dev.pitelier.assets.toml;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Pite's canonical spelling of keys and values. */
public final class TomlText {
    static final String INDENT = "    ";

    private TomlText() {}

    public static String value(TomlValue value) {
        return switch (value) {
            case TomlValue.Text text -> string(text.value());
            case TomlValue.Int number -> Long.toString(number.value());
            case TomlValue.Real number -> real(number.value());
            case TomlValue.Bool flag -> Boolean.toString(flag.value());
            case TomlValue.Array array ->
                array.items().stream().map(TomlText::value).collect(Collectors.joining(", ", "[", "]"));
            case TomlValue.Table table ->
                table.entries().isEmpty()
                        ? "{}"
                        : table.entries().entrySet().stream()
                                .map(entry -> key(entry.getKey()) + " = " + value(entry.getValue()))
                                .collect(Collectors.joining(", ", "{ ", " }"));
        };
    }

    /** As {@link #value}, but an array of several items has one on each line. */
    static String tall(TomlValue value) {
        if (!(value instanceof TomlValue.Array array) || array.items().size() < 2) return value(value);
        return array.items().stream()
                .map(item -> INDENT + value(item) + ",\n")
                .collect(Collectors.joining("", "[\n", "]"));
    }

    /** The shortest decimal that reads back the same, never with an exponent. */
    static String real(double value) {
        if (Double.isNaN(value)) return "nan";
        if (Double.isInfinite(value)) return value > 0 ? "inf" : "-inf";
        if (value == 0) return Double.toString(value);
        String plain = BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        return plain.indexOf('.') < 0 ? plain + ".0" : plain;
    }

    static String key(String key) {
        boolean bare = !key.isEmpty() && key.chars().allMatch(TomlScanner::isBareKey);
        return bare ? key : "\"" + escape(key, false) + "\"";
    }

    /** A dotted key. The indexes in {@code path} are left out, as they are in a header. */
    public static String keys(List<?> path) {
        return path.stream()
                .filter(String.class::isInstance)
                .map(key -> key((String) key))
                .collect(Collectors.joining("."));
    }

    /** The first kind of quotes that needs no escapes. */
    public static String string(String text) {
        boolean lines = text.indexOf('\n') >= 0;
        boolean control = text.chars().anyMatch(c -> c != '\n' && c != '\t' && isControl(c));
        boolean basic = !control && text.indexOf('\\') < 0;
        String opening = lines ? "\n" : "";
        if (!lines && basic && text.indexOf('"') < 0) return '"' + text + '"';
        if (!lines && !control && text.indexOf('\'') < 0) return "'" + text + "'";
        if (basic && !text.contains("\"\"\"") && !text.endsWith("\"")) return "\"\"\"" + opening + text + "\"\"\"";
        if (!control && !text.contains("'''") && !text.endsWith("'")) return "'''" + opening + text + "'''";
        return lines ? "\"\"\"\n" + escape(text, true) + "\"\"\"" : '"' + escape(text, false) + '"';
    }

    private static boolean isControl(int c) {
        return c < 0x20 || c == 0x7f;
    }

    private static String escape(String text, boolean keepLines) {
        var out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '"', '\\' -> out.append('\\').append(c);
                case '\n' -> out.append(keepLines ? "\n" : "\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default ->
                    out.append(
                            isControl(c)
                                    ? "\\u" + HexFormat.of().withUpperCase().toHexDigits(c)
                                    : String.valueOf(c));
            }
        }
        return out.toString();
    }
}
