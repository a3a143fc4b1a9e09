package dev.pitelier.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In a font of boxes, each 0.7 em wide. */
class TextLayoutTest {
    private final OutlineFont font = OutlineFont.empty();

    @Test
    void unchangedTextIsNotLaidOutAgain() {
        TextLayout first = TextLayout.reusing(null, font, "Score", 9, TextLayout.LEFT, 1);
        assertThat(TextLayout.reusing(first, font, "Score", 9, TextLayout.LEFT, 1))
                .isSameAs(first);
        assertThat(TextLayout.reusing(first, font, "Score!", 9, TextLayout.LEFT, 1))
                .isNotSameAs(first);
        assertThat(TextLayout.reusing(first, font, "Score", 2, TextLayout.LEFT, 1)
                        .lines())
                .isEqualTo(3);
    }

    @Test
    void aCaretNeverLandsInsideAnEmoji() {
        TextLayout line = new TextLayout(font, "a😀b", TextLayout.NO_WRAP, TextLayout.LEFT, 1);
        assertThat(Stream.of(-1.0, 0.8, 1.3, 9.0).map(line::indexAt)).containsExactly(0, 1, 3, 4);
        assertThat(line.offsetOf(3)).isCloseTo(1.4, within(1e-9));
    }
}
