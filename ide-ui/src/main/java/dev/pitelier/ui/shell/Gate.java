package dev.pitelier.ui.shell;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ui.widgets.Layouts;

/** A page with the brand over one card, for those who are not inside a project. */
public class Gate extends Main {
    private final Div card = Layouts.div("stack gate-card");

    public Gate() {
        addClassName("gate");
        add(Layouts.div("brand", Layouts.div("logo"), new Span(text("product.name"))), card);
    }

    /** A page that says why there is nothing to see, and leads back to the projects. */
    public static Gate deadEnd(String heading, String explanation) {
        Gate gate = new Gate();
        gate.showDeadEnd(heading, explanation);
        return gate;
    }

    protected final void showDeadEnd(String heading, String explanation) {
        show(heading, explanation, Layouts.styled(new Anchor(".", text("missing.back")), "button primary"));
    }

    protected final void show(String heading, String explanation, Component... content) {
        card.removeAll();
        card.add(new H1(heading), Layouts.styled(new Paragraph(explanation), "muted"));
        card.add(content);
    }
}
