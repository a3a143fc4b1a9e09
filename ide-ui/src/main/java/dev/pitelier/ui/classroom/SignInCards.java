package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;

/** Shows new passwords in place of the page, as cards to print and cut up. */
final class SignInCards {
    private SignInCards() {}

    static void show(Main page, List<Enrolment.Card> cards, SchoolClass of, Premises premises) {
        Div sheet = Layouts.div("sign-in-cards");
        Board.withRoot(
                premises,
                root -> cards.forEach(card -> sheet.add(Layouts.div(
                        "sign-in-card",
                        Layouts.span("card-title", card.student().displayName()),
                        Layouts.span("muted", of.title()),
                        line(text("board.go"), root.replaceFirst("^http://", "").replaceFirst("/$", "")),
                        line(text("account.username"), card.student().username()),
                        line(text("account.password"), card.password())))));
        Div whole = Layouts.div("stack card-sheet");
        whole.add(
                Layouts.div(
                        "row unprinted",
                        Layouts.styled(new H1(text("cards.title")), "grow"),
                        Buttons.plain(text("cards.done"), whole::removeFromParent),
                        Buttons.primary(
                                "file-text",
                                text("cards.print"),
                                () -> UI.getCurrent().getPage().executeJs("setTimeout(() => print())"))),
                Layouts.styled(Layouts.notice("warning", text("cards.advice")), "unprinted"),
                sheet);
        page.add(whole);
    }

    private static Component line(String label, String value) {
        return Layouts.div("row", Layouts.span("muted", label), Layouts.span("card-value", value));
    }
}
