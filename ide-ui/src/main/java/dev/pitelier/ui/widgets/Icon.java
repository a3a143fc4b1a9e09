package dev.pitelier.ui.widgets;

import com.vaadin.flow.component.html.Span;

/**
 * A picture from the Lucide set.
 *
 * @param name one of the names in {@code icons.txt}
 * @param tone a {@code data-tone} of the style sheet, or empty for the colour of the text around it
 */
public record Icon(String name, String tone) {
    public static Icon of(String name) {
        return new Icon(name, "");
    }

    public Span create() {
        Span span = new Span();
        span.addClassName("icon");
        span.getElement()
                .setAttribute("data-icon", name)
                .setAttribute("data-tone", tone)
                .setAttribute("aria-hidden", "true");
        return span;
    }
}
