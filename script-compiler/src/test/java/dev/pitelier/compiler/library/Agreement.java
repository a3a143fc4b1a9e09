package dev.pitelier.compiler.library;

import dev.pitelier.compiler.PlainRun;
import dev.pitelier.testkit.PythonPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Checks that generated Python expressions give the same value or error here as on CPython, a batch to a process. */
final class Agreement {
    private static final int BATCH = Boolean.getBoolean("pitelier.long") ? 5_000 : 600;

    private Agreement() {}

    static void check(String preamble, List<String> expressions) throws IOException {
        StringBuilder source = new StringBuilder(preamble).append("""

                def attempt(text, work):
                    try:
                        print(ascii(text), ascii(work()))
                    except Exception as error:
                        print(ascii(text), type(error).__name__, ascii(str(error)))
                """);
        for (String expression : expressions) {
            source.append("attempt(%s, lambda: %s)\n".formatted(quote(expression), expression));
        }
        Path program = Files.writeString(Files.createTempFile("generated", ".py"), source);
        try {
            PythonPrograms.requireSame(
                    program, PythonPrograms.onCPython(List.of(program)).get(program), PlainRun.of(program));
        } finally {
            Files.delete(program);
        }
    }

    static Arbitrary<List<String>> batchOf(Arbitrary<String> expressions) {
        return expressions.list().ofSize(BATCH).withoutEdgeCases();
    }

    /** A Python literal for a text. */
    static String quote(String text) {
        return text.codePoints()
                .mapToObj(c -> c >= ' ' && c < 0x7f && c != '"' && c != '\\'
                        ? Character.toString(c)
                        : (c < 0x100 ? "\\x%02x" : "\\U%08x").formatted(c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** One of the options, which are separated by a broken bar, as Python uses every other sign. */
    static Arbitrary<String> oneOf(String options) {
        return Arbitraries.of(options.split("¦", -1));
    }

    static Arbitrary<String> upTo(int count, Arbitrary<String> part, String separator) {
        return part.list().ofMaxSize(count).map(parts -> String.join(separator, parts));
    }

    /** The template with a value for each {@code %s}. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    static Arbitrary<String> fill(String template, Arbitrary<String>... parts) {
        return Combinators.combine(List.of(parts)).as(values -> template.formatted(values.toArray()));
    }

    static Arbitrary<String> floats() {
        return Arbitraries.oneOf(
                Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong()))
                        .filter(Double::isFinite)
                        .map(Object::toString),
                Arbitraries.randomValue(random -> random.nextInt(-9999, 9999) + "e" + random.nextInt(-8, 8)),
                oneOf("0.0¦-0.0¦0.5¦2.5¦9.995¦99999.5¦1e16¦1e-5¦5e-324¦1e999¦-1e999¦float('nan')"));
    }

    static Arbitrary<String> integers() {
        return Arbitraries.oneOf(
                Arbitraries.integers().between(-300, 300).map(Object::toString),
                Arbitraries.randomValue(random -> Long.toString(random.nextLong() >> random.nextInt(64))),
                fill("(%s2**%s%s)", oneOf("¦-"), oneOf("7¦8¦15¦16¦31¦32¦53¦63¦64¦100"), oneOf("¦-1¦+1")));
    }
}
