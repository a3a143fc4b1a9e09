package dev.pitelier.assets.sounds;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.media.Media;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EffectFileTest {
    private static final ResPath PATH = path("coin.wav");

    private static Optional<String> settings(byte[] file) {
        return EffectFile.settings(new MemoryFiles().put(PATH, file), PATH);
    }

    @Property(tries = 100, seed = "1")
    void theSettingsComeBackAndAreNotHeard(@ForAll long seed) {
        var random = new Random(seed);
        byte[] samples = new byte[2 + 2 * random.nextInt(500)];
        random.nextBytes(samples);
        String json = "{\"note\":\"" + "é!".repeat(random.nextInt(9)) + "\"}";
        byte[] file = EffectFile.write(PATH, samples, json);
        assertThat(settings(file)).contains(json);
        assertThat(Media.sound(PATH, file).seconds()).isEqualTo(samples.length / 2.0 / 44_100);
        assertThat(settings(Arrays.copyOf(file, random.nextInt(file.length - 1))))
                .isEmpty();
    }

    @Test
    void anEffectFromTheFirstReleaseCanStillBeTuned() throws IOException {
        try (InputStream stored = getClass().getResourceAsStream("effect-1.wav")) {
            assertThat(settings(stored.readAllBytes()).orElseThrow()).startsWith("{\"format\":1,\"wave_type\":");
        }
    }

    @Test
    void anotherProgramsSoundHasNoSettingsAndAnOverlongEffectIsRefused() {
        assertThat(settings(Fixtures.wav())).isEmpty();
        assertThatThrownBy(() -> EffectFile.write(PATH, new byte[EffectFile.MOST_BYTES + 2], "{}"))
                .hasMessageContaining("ten seconds");
    }
}
