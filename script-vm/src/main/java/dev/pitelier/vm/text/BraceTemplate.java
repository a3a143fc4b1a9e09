package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.unicode.Unicode;
import org.jspecify.annotations.Nullable;

/** Reads the template of {@code str.format}, a piece at a time: mistakes show only when they are reached. */
public final class BraceTemplate {
    /**
     * Literal text, and then perhaps a field.
     *
     * @param name the field's name with its attributes and indices, or null if there is no field
     */
    public record Piece(
            String literal,
            @Nullable String name,
            String spec,
            @Nullable String conversion) {}

    /** One step of a field's name. The key is an int or a str. */
    public record Step(boolean isAttribute, Object key) {}

    private final String text;
    private int at;

    public BraceTemplate(String text) {
        this.text = text;
    }

    /** The next piece, or null at the end. */
    public @Nullable Piece nextPiece() {
        if (at == text.length()) {
            return null;
        }
        String literal = takeUntil("{}");
        if (at == text.length()) {
            return new Piece(literal, null, "", null);
        }
        char brace = text.charAt(at++);
        if (take(brace)) {
            return new Piece(literal + brace, null, "", null);
        }
        require(brace == '{' && at < text.length(), "Single '" + brace + "' encountered in format string");
        int start = at;
        takeUntil("{}[:!");
        while (take('[')) {
            takeUntil("]");
            takeUntil("{}[:!");
        }
        String name = text.substring(start, at);
        require(at < text.length(), "expected '}' before end of string");
        require(!take('{'), "unexpected '{' in field name");
        String conversion = take('!') ? takeConversion() : null;
        return new Piece(literal, name, take('}') ? "" : takeSpec(), conversion);
    }

    /** For a field's name: the argument that it starts with. */
    public Object firstKey() {
        return key(takeUntil(".["));
    }

    /** For a field's name: the next attribute or index, or null at the end. */
    public @Nullable Step nextStep() {
        if (at == text.length()) {
            return null;
        }
        boolean isAttribute = take('.');
        require(isAttribute || take('['), "Only '.' or '[' may follow ']' in format field specifier");
        String name = takeUntil(isAttribute ? ".[" : "]");
        require(isAttribute || take(']'), "Missing ']' in format string");
        require(!name.isEmpty(), "Empty attribute in format string");
        return new Step(isAttribute, isAttribute ? PyStr.of(name) : key(name));
    }

    private static Object key(String name) {
        long index = 0;
        for (int i = 0; i < name.length(); i++) {
            int digit = Unicode.decimalValue(name.charAt(i));
            if (digit < 0) {
                return PyStr.of(name);
            }
            require(index <= (Long.MAX_VALUE - digit) / 10, "Too many decimal digits in format string");
            index = index * 10 + digit;
        }
        return name.isEmpty() ? PyStr.EMPTY : Ints.of(index);
    }

    private String takeConversion() {
        require(at < text.length(), "end of string while looking for conversion specifier");
        int start = at;
        at = text.offsetByCodePoints(at, 1);
        require(at == text.length() || ":}".indexOf(text.charAt(at)) >= 0, "expected ':' after conversion specifier");
        return text.substring(start, at);
    }

    private String takeSpec() {
        take(':');
        int start = at;
        for (int depth = 1; depth > 0; depth += text.charAt(at++) == '{' ? 1 : -1) {
            takeUntil("{}");
            require(at < text.length(), "unmatched '{' in format spec");
        }
        return text.substring(start, at - 1);
    }

    private String takeUntil(String stops) {
        int start = at;
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean take(char wanted) {
        boolean found = at < text.length() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw Errors.value(otherwise);
        }
    }
}
