package dev.pitelier.assets.toml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.diagnostics.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TomlEditorTest {
    private static TomlDocument parse(String text) {
        return TomlDocument.parse("file.toml", Diagnostic.Kind.SCENE, text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a = True           | 1:5: True is not a TOML value. Write true in lower case.
            a = 1,5            | 1:6: unexpected text after the value. Write decimals with a point
            a = (1, 2)         | Write a vector in square brackets
            a = "x             | 1:5: this text has no closing quote
            a = 1;b = 2;a = 3  | 3:1: a is given twice
            <<<<<<< HEAD       | this is a Git conflict marker
            a\u00a0= 1         | 1:2: this is a special space
            a = "C:\\Games"    | this backslash starts no known escape
            """)
    void aSlipIsNamedWithItsPlaceAndFix(String text, String message) {
        assertThatThrownBy(() -> parse(text.replace(';', '\n'))).hasMessageContaining(message);
    }

    @Test
    void whatJacksonMisreadsIsReadRight() {
        assertThat(parse("a = 1234567890123456789\nb = 1987-07-05t17:45:00z")
                        .value()
                        .toToml())
                .isEqualTo("{ a = 1234567890123456789, b = \"1987-07-05T17:45:00Z\" }");
    }

    @Test
    void aLargeFileReadsAsASmallOneDoes() {
        String tables = IntStream.range(0, 30_000)
                .mapToObj(i -> "[[node]]\r\nid = %d  # %s\r\n[node.props]\r\nx = 1\r\n".formatted(i, "-".repeat(260)))
                .collect(Collectors.joining("", "a = 1\r\n", "[[instance]]\r\nb = 2\r\n"));
        TomlDocument file = parse(tables);
        assertThat(file.root().get("node").items())
                .extracting(node -> node.get("id").integer(0, 30_000, -1))
                .isEqualTo(IntStream.range(0, 30_000).boxed().toList());
        assertThat(file.root().keys()).containsExactly("a", "node", "instance");
        assertThatThrownBy(() -> parse(tables.replace("id = 20000", "id = 0x")))
                .hasMessageContaining("file.toml:80003:");
        assertThatThrownBy(() -> parse("[[node]]\n".repeat(200_001))).hasMessageContaining("limit of 200,000 nodes");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        assertThatThrownBy(() -> parse("a = " + "[".repeat(100_000))).hasMessageContaining("limit of 64");
    }

    @Test
    void aKeyIsRenamedInEverySpelling() {
        TomlDocument file = parse("[a.b]\nx = 1\n[a.b.c] # note\n[d]\nb.x = 1\nb.y = { b = 2 }\n");
        assertThat(file.edit()
                        .renameKey(List.of("a", "b"), "new one")
                        .renameKey(List.of("d", "b"), "e")
                        .text())
                .isEqualTo("[a.\"new one\"]\nx = 1\n[a.\"new one\".c] # note\n[d]\ne.x = 1\ne.y = { b = 2 }\n");
    }

    @Property(tries = 300, seed = "6")
    void anyTextAndNumberReadBackAsWritten(@ForAll String text, @ForAll long bits) {
        String whole = new String(text.getBytes(UTF_8), UTF_8);
        TomlValue value = new TomlValue.Table(Map.of(
                whole,
                TomlValue.array(
                        TomlValue.of(whole),
                        TomlValue.of(Double.longBitsToDouble(bits)),
                        TomlValue.of(bits),
                        TomlValue.of(-0.0))));
        assertThat(TomlValue.parse(value.toToml())).isEqualTo(value);
    }

    @Property(tries = 200, seed = "7")
    void aFileCanBeBroughtToAnyOthersMeaningWithoutBeingWrittenAnew(@ForAll long seed) {
        var random = new RandomScenes(seed);
        TomlDocument from = random.scene().toml();
        TomlDocument file = from.withText(from.text() + "\n# the last word\n");
        TomlValue.Table wanted = random.scene().toml().value();
        TomlDocument synced = TomlSync.apply(file, wanted, List.of());
        assertThat(TomlValue.same(synced.value(), wanted)).isTrue();
        assertThat(synced.text()).contains("# the last word");
    }

    @Property(tries = 500, seed = "8")
    void aDamagedSceneIsReadOrRefusedAndNeverCrashesTheCheck(@ForAll long seed) {
        var text = new StringBuilder(new RandomScenes(seed).scene().text());
        var random = new Random(seed);
        List<String> pieces = List.of(
                "",
                "[",
                "]",
                "{",
                "\"",
                "=",
                ".",
                "\n",
                "1",
                "[[node]]",
                "props = 1\n",
                "script = []\n",
                "\n[node]\n",
                "e999",
                "\\",
                "overrides = 2\n");
        for (int i = 0; i < 2; i++) {
            int at = random.nextInt(text.length());
            text.replace(
                    at, Math.min(text.length(), at + random.nextInt(6)), pieces.get(random.nextInt(pieces.size())));
        }
        assertThat(new Checker()
                        .check(Fixtures.empty().put("scenes/main.ptscn", text.toString()))
                        .diagnostics())
                .allSatisfy(found -> assertThat(found.location().file()).isNotNull());
    }
}
