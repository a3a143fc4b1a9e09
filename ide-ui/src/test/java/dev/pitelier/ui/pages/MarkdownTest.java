package dev.pitelier.ui.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>alert(1)</script>",
                "<img src=x onerror=alert(1)>",
                "[go](javascript:alert(1))",
                "[go](JaVa&#115;cript:alert(1))",
                "<javascript:alert(1)>",
                "[go](data:text/html,x)",
                "![a\" onerror=\"alert(1)](x)",
                "```\"><script>\nx\n```"
            })
    void markdownCarriesNoScript(String source) {
        assertThat(Jsoup.parse(Markdown.html(source)).select("script, [^on], [href~=(?i)^(javascript|data):]"))
                .isEmpty();
    }

    @Test
    void ordinaryMarkdownIsShown() {
        assertThat(Markdown.html("**Go** [there](https://example.org)"))
                .contains("<strong>Go</strong>", "href=\"https://example.org\"");
    }
}
