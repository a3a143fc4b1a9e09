package dev.pitelier.engine.schema;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignatureTest {
    @ParameterizedTest
    @ValueSource(strings = {"(1, 2)", "\"\"", "\", \"", "'('", "\"it's, ]\""})
    void aDefaultMayHoldCommasAndBrackets(String literal) {
        Signature signature =
                Signature.parse("join(mark: Any = " + literal + ", end: dict[str, int] = None) -> str", "");

        assertThat(signature.parameters())
                .containsExactly(
                        new Signature.Parameter("mark", "Any", literal),
                        new Signature.Parameter("end", "dict[str, int]", "None"));
    }
}
