package dev.pitelier.ui.widgets;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.Optional;
import java.util.function.Consumer;

/** A dialog with one main action. If that is refused the dialog stays open and says why, so nothing typed is lost. */
public final class FormDialog extends Dialog {
    private final Div problem = new Div();
    private final Div body = Layouts.div("stack");

    public FormDialog(String title, Component... content) {
        setHeaderTitle(title);
        body.add(content);
        problem.setVisible(false);
        add(Layouts.div("stack", body, problem));
    }

    /** Asks for one line of text. */
    public static void prompt(String title, String label, String initial, String verb, Consumer<String> action) {
        TextField field = field(label, initial);
        new FormDialog(title, field)
                .ask(verb, () -> action.accept(field.getValue().strip()));
        field.focus();
    }

    public static void confirm(String title, String question, String verb, Runnable action) {
        new FormDialog(title, new Paragraph(question)).ask(verb, action);
    }

    public static TextField field(String label, String initial) {
        TextField field = new TextField(label);
        field.setValue(initial);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.setAutoselect(true);
        field.setWidthFull();
        return field;
    }

    /** Opens with Cancel and the main action, which Enter in a one-line field also runs. */
    public void ask(String verb, Runnable action) {
        Runnable submit = () -> {
            if (isOpened() && attempt(action)) {
                close();
            }
        };
        body.getElement()
                .addEventListener("keydown", event -> submit.run())
                .setFilter("event.key === 'Enter' && event.target.matches('input') && !event.isComposing");
        getFooter().add(Buttons.plain(text("dialog.cancel"), this::close), Buttons.primary(verb, submit));
        open();
    }

    /** Opens with nothing to confirm. */
    public void show() {
        getFooter().add(Buttons.plain(text("dialog.close"), this::close));
        open();
    }

    /** Runs an action of the dialog, and shows there why it was refused. */
    public boolean attempt(Runnable action) {
        Optional<String> refusal = Refusals.of(action);
        problem.removeAll();
        refusal.ifPresent(reason -> problem.add(Layouts.styled(Layouts.notice("error", reason), "dialog-error")));
        problem.setVisible(refusal.isPresent());
        return refusal.isEmpty();
    }
}
