package dev.pitelier.ui.widgets;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.dom.Element;

/** Short ways to make the plain elements that the style sheet lays out. */
public final class Layouts {
    private Layouts() {}

    public static Div div(String classes, Component... children) {
        return styled(new Div(children), classes);
    }

    public static Span span(String classes, String content) {
        return styled(new Span(content), classes);
    }

    public static <C extends Component> C styled(C component, String classes) {
        component.addClassNames(classes.split(" "));
        return component;
    }

    public static HtmlContainer element(String tag, Component... children) {
        return new HtmlContainer(tag, children);
    }

    public static Span keys(String keys) {
        Span span = new Span();
        span.getElement().appendChild(new Element("kbd").setText(keys));
        return span;
    }

    /** A line that stands out, in the tone "error", "warning" or "muted". */
    public static Div notice(String tone, String message, Component... actions) {
        Div notice = div(
                "notice",
                Icon.of(tone.equals("muted") ? "info" : "triangle-alert").create(),
                span("grow", message));
        notice.add(actions);
        notice.getElement()
                .setAttribute("data-tone", tone)
                .setAttribute("role", tone.equals("error") ? "alert" : "status");
        return notice;
    }

    /** A quiet line in place of a list's entries. */
    public static Paragraph note(String message) {
        return styled(new Paragraph(message), "empty-note");
    }

    /** What an empty place shows: why it is empty, and what to do next. */
    public static Div emptyState(String icon, String advice, Component... actions) {
        return div("empty-state", Icon.of(icon).create(), new Paragraph(advice), div("row", actions));
    }

    /** A box whose text filters a list as it is typed. */
    public static Input filter(String label) {
        Input input = styled(new Input(ValueChangeMode.EAGER), "field filter");
        input.setType("search");
        input.setPlaceholder(label);
        input.setAriaLabel(label);
        return input;
    }

    /** The bar that sizes the dock before it, or after it when {@code next}. The size is remembered under the name. */
    public static Component splitter(String name, boolean upright, boolean next) {
        HtmlContainer splitter = element("pitelier-splitter");
        splitter.getElement()
                .setAttribute("name", name)
                .setAttribute("resizes", next ? "next" : "previous")
                .setAttribute("aria-orientation", upright ? "vertical" : "horizontal")
                .setAttribute("aria-label", text("dock.resize"));
        return splitter;
    }

    public static Section region(String classes, String label, Component... children) {
        Section section = styled(new Section(children), classes);
        section.getElement().setAttribute("aria-label", label);
        return section;
    }
}
