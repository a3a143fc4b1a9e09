package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ide.classroom.classes.Roster;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.pages.Sheet;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;

/** Takes a class list from a file or the clipboard, and shows who would be added before anyone is. */
final class RosterDialog {
    private final Enrolment enrolment;
    private final Account teacher;
    private final ClassId id;
    private final TextArea list = new TextArea(text("roster.list"));
    private final Div preview = Layouts.div("roster-preview");

    private record Chosen(String base64) {}

    RosterDialog(Enrolment enrolment, Account teacher, ClassId id) {
        this.enrolment = enrolment;
        this.teacher = teacher;
        this.id = id;
    }

    void show(Consumer<List<Enrolment.Card>> showCards) {
        list.setValueChangeMode(ValueChangeMode.EAGER);
        list.setPlaceholder(text("roster.example"));
        list.addValueChangeListener(change -> refresh());
        HtmlContainer file = Layouts.element("pitelier-roster-file");
        Events.on(
                file,
                "roster-chosen",
                Chosen.class,
                chosen -> list.setValue(Roster.decode(Base64.getDecoder().decode(chosen.base64()))));
        refresh();
        FormDialog dialog = new FormDialog(
                text("roster.title"),
                Layouts.div("row", Layouts.span("muted grow", text("roster.advice")), file),
                Layouts.div("roster", list, preview));
        dialog.addClassName("wide");
        dialog.ask(text("roster.create"), () -> {
            List<Enrolment.Card> cards = enrolment.enrol(teacher, id, Roster.names(list.getValue()));
            if (cards.isEmpty()) {
                throw Refusal.invalid(text("roster.nobody"));
            }
            showCards.accept(cards);
        });
    }

    private void refresh() {
        preview.removeAll();
        Refusals.of(() -> {
                    List<Enrolment.Seat> seats = enrolment.preview(teacher, id, Roster.names(list.getValue()));
                    Sheet sheet =
                            new Sheet(text("roster.preview"), List.of(text("class.name"), text("account.username")));
                    seats.forEach(seat -> sheet.addRow(
                            new Span(seat.name()),
                            seat.enrolled()
                                    ? Page.chip("muted", text("roster.enrolled"))
                                    : Layouts.span("muted", seat.username())));
                    preview.add(
                            new Span(text(
                                    "roster.count",
                                    seats.stream()
                                            .filter(seat -> !seat.enrolled())
                                            .count())),
                            sheet);
                })
                .ifPresent(reason -> preview.add(Layouts.notice("error", reason)));
    }
}
