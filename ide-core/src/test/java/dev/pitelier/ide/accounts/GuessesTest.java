package dev.pitelier.ide.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuessesTest {
    private Instant now = Instant.EPOCH;
    private final Guesses guesses = new Guesses(() -> now);

    private long admitted(int tries, String name, String address) {
        return IntStream.range(0, tries)
                .filter(n -> guesses.admitPassword(name, address))
                .count();
    }

    @Test
    void guessingOneNameStopsUntilTheWindowEndsOrItsPasswordIsReset() {
        assertThat(admitted(50, "ada", "school")).isEqualTo(Guesses.PER_NAME_AT_ADDRESS);
        assertThat(admitted(1, " ADA", "school")).isZero();
        assertThat(admitted(1, "ada", "home")).isOne();
        guesses.forgive("ada");
        assertThat(admitted(50, "ada", "school")).isEqualTo(Guesses.PER_NAME_AT_ADDRESS);
        now = now.plus(Guesses.WINDOW);
        assertThat(admitted(1, "ada", "school")).isOne();
    }

    @Test
    void manyAddressesShareOneLimitForAName() {
        assertThat(IntStream.range(0, 50)
                        .mapToLong(n -> admitted(5, "ada", "host" + n))
                        .sum())
                .isEqualTo(Guesses.PER_NAME);
    }

    @Test
    void aFloodFromTheClassroomLocksNoClassmateOut() {
        assertThat(guesses.tryCode("right", "school", () -> Optional.of(1))).isPresent();
        IntStream.range(0, 2_000).forEach(n -> admitted(1, "nobody" + n, "school"));
        IntStream.range(0, Guesses.CODES_PER_ADDRESS)
                .forEach(n -> guesses.tryCode("wrong" + n, "school", Optional::empty));

        assertThat(admitted(10, "ben", "school")).isEqualTo(Guesses.PER_NAME_AT_BUSY_ADDRESS);
        assertThat(guesses.tryCode("right", "school", () -> Optional.of(1))).isPresent();
        assertThatThrownBy(() -> guesses.tryCode("another", "school", Optional::empty))
                .hasMessageContaining("Too many");
    }
}
