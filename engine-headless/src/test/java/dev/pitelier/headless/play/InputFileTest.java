package dev.pitelier.headless.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsEveryKindOfEventInAnyEncodingWithAMark(String encoding) throws Exception {
        String text = "\uFEFF2 type Zoë B\r\n2 pad 1 padleft .5\r\n2 touch 4 1 -2\r\n2 lift 4\r\n2 WHEEL -1\r\n";
        assertThat(InputFile.parse("in.txt", text.getBytes(java.nio.charset.Charset.forName(encoding)))
                        .before(2))
                .containsExactly(
                        new InputEvent.Typed("Zoë B"),
                        new InputEvent.Pad(1, Key.PAD_LEFT, 0.5),
                        new InputEvent.Touch(4, true, 1, -2),
                        new InputEvent.Touch(4, false, 0, 0),
                        new InputEvent.Wheel(0, -1));
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.of("1", "99999999999", "-1", "down", "mouse", "pad", "touch", "A", "#", "1e9", "é", "")
                .list()
                .ofMaxSize(6)
                .map(words -> String.join(" ", words));
    }

    @Property(tries = 1000, seed = "5")
    void anyLineIsReadOrRefusedByItsNumber(@ForAll("lines") String line) {
        try {
            assertThat(InputFile.parse("in.txt", ("7 up A\n" + line).getBytes(StandardCharsets.UTF_8))
                            .before(7))
                    .hasSize(1);
        } catch (InputFile.Unreadable refusal) {
            assertThat(refusal).hasMessageStartingWith("in.txt:2: ");
        }
    }
}
