package dev.pitelier.ui.pages;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.stream.Stream;

/** A plain table, which scrolls sideways when it must. */
public final class Sheet extends Div {
    private final HtmlContainer body = Layouts.element("tbody");

    public Sheet(String label, List<String> headings) {
        addClassName("sheet");
        HtmlContainer head = Layouts.element("tr");
        headings.forEach(heading -> head.add(Layouts.element(
                "th", heading.isEmpty() ? Layouts.span("unseen", text("sheet.actions")) : new Span(heading))));
        HtmlContainer table = Layouts.element("table", Layouts.element("thead", head), body);
        table.getElement().setAttribute("aria-label", label);
        add(table);
    }

    public void addRow(Component... cells) {
        HtmlContainer row = Layouts.element("tr");
        Stream.of(cells).forEach(cell -> row.add(Layouts.element("td", cell)));
        body.add(row);
    }
}
