package dev.pitelier.assets.fonts;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.engine.text.OutlineFont;
import dev.pitelier.engine.text.TextLayout;
import java.io.IOException;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class FontBakerTest {
    private static final OutlineFont BASIC = OutlineFont.read(FontBaker.bakeDefault(CharacterSet.BASIC));

    @Test
    void aGameCarriesOnlyTheAlphabetsThatItUses() {
        OutlineFont greek = OutlineFont.read(FontBaker.bakeDefault(CharacterSet.BASIC.with("Ω")));

        assertThat("Azü€".chars()).allMatch(BASIC::has);
        assertThat("αЖ".chars()).noneMatch(BASIC::has);
        assertThat("Aüαω".chars()).allMatch(greek::has);
        assertThat(greek.has('Ж')).isFalse();
    }

    @Test
    void theStoredFormReadsBackTheSame() {
        assertThat(BASIC.write()).isEqualTo(FontBaker.bakeDefault(CharacterSet.BASIC));
    }

    @Test
    void pairsAreKerned() {
        assertThat(width("AV")).isLessThan(width("A") + width("V") - 0.03);
        assertThat(width("HH")).isEqualTo(2 * width("H"));
    }

    @Test
    void aMissingCharacterIsABox() {
        assertThat(BASIC.glyph(0x1F600).outline()).isNotEmpty();
        assertThat(width("😀")).isEqualTo(width("字"));
    }

    @Test
    void textBreaksAtLineEndsThenSpacesThenAnywhere() {
        assertThat(layout("a\r\nb\n", TextLayout.NO_WRAP).lines()).isEqualTo(3);
        assertThat(layout("one two three", width("one two") + 0.1).width()).isEqualTo(width("one two"));
        assertThat(layout("mmmm", width("mm") + 0.1).lines()).isEqualTo(2);
    }

    @Property(seed = "3", tries = 300)
    void wrappedTextFitsItsWidth(
            @ForAll @Chars({'a', 'W', ' ', '\n', 'é'}) String text,
            @ForAll @DoubleRange(min = 1.5, max = 9) double wrap) {
        assertThat(layout(text.replaceAll(" +(\n|$)", "$1").replaceAll(" +", " "), wrap)
                        .width())
                .isLessThanOrEqualTo(wrap);
    }

    @Test
    void filesThatAreNoUsableFontSayWhatTheyAre() throws IOException {
        byte[] whole;
        try (var in = FontBaker.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf")) {
            whole = in.readAllBytes();
        }
        assertThatThrownBy(() -> FontBaker.bake(Arrays.copyOf(whole, 5000), CharacterSet.BASIC))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> FontBaker.bake("wOF2....".getBytes(US_ASCII), CharacterSet.BASIC))
                .hasMessageContaining("WOFF");
        assertThatThrownBy(() -> FontBaker.bake(new byte[0], CharacterSet.BASIC))
                .hasMessageContaining("not a TrueType");
    }

    private static double width(String text) {
        return layout(text, TextLayout.NO_WRAP).width();
    }

    private static TextLayout layout(String text, double wrap) {
        return new TextLayout(BASIC, text, wrap, TextLayout.LEFT, 1);
    }
}
