package dev.pitelier.ui.pages;

import com.vaadin.flow.component.html.Div;
import java.util.List;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;

/** Shows what a teacher wrote. HTML in it stays text, and a link can only be to a page or an e-mail address. */
public final class Markdown {
    private static final Parser PARSER = Parser.builder().build();
    private static final HtmlRenderer RENDERER = HtmlRenderer.builder()
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .attributeProviderFactory(context -> (node, tag, attributes) -> {
                if (tag.equals("a")) {
                    attributes.put("target", "_blank");
                }
            })
            .build();

    private Markdown() {}

    static String html(String source) {
        return RENDERER.render(PARSER.parse(source));
    }

    public static void fill(Div target, String source) {
        target.addClassName("prose");
        target.getElement().setProperty("innerHTML", html(source));
    }
}
