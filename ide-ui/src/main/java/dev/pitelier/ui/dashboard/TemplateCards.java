package dev.pitelier.ui.dashboard;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Pictures;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A card for each template, and one for an empty project. */
final class TemplateCards extends Div {
    /** Stands in for a template's id. */
    static final String EMPTY = "";

    private final Map<String, NativeButton> cards = new LinkedHashMap<>();
    private final Consumer<String> onPick;

    TemplateCards(Consumer<String> onPick) {
        this.onPick = onPick;
        addClassNames("cards", "templates");
        for (Template template : Templates.all()) {
            addCard(
                    template.id(),
                    Layouts.styled(Pictures.of(template.picture(), ""), "card-picture"),
                    template.title(),
                    template.description());
        }
        addCard(
                EMPTY,
                Layouts.div("card-picture", Icon.of("square-dashed").create()),
                text("template.empty"),
                text("template.emptyAdvice"));
    }

    private void addCard(String id, Component picture, String title, String description) {
        NativeButton card = Buttons.button(
                "card",
                () -> onPick.accept(id),
                picture,
                Layouts.div("card-text", Layouts.span("card-title", title), Layouts.span("muted", description)));
        cards.put(id, card);
        add(card);
    }

    void mark(String chosen) {
        cards.forEach((id, card) -> Buttons.setPressed(card, id.equals(chosen)));
    }
}
