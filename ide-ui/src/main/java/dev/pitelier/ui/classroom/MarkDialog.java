package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;

/** A mark and a few words for one copy. */
public final class MarkDialog {
    private MarkDialog() {}

    public static void show(School school, Account teacher, Work work) {
        TextField mark = FormDialog.field(text("mark.title"), work.mark());
        TextArea feedback = new TextArea(text("mark.feedback"));
        feedback.setValue(work.feedback());
        feedback.setMinRows(4);
        feedback.setValueChangeMode(ValueChangeMode.EAGER);
        new FormDialog(work.authorNames(), mark, feedback, Layouts.span("muted", text("mark.advice")))
                .ask(
                        text("assignment.save"),
                        () -> school.marks().set(teacher, work.project(), mark.getValue(), feedback.getValue()));
        mark.focus();
    }
}
