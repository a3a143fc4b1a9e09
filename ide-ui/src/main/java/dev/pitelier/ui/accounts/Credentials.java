package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ui.widgets.Layouts;

/** Plain fields, which password managers know how to fill. */
public final class Credentials {
    private Credentials() {}

    /** @param purpose the field's {@code autocomplete} token */
    public static Input field(String name, String purpose) {
        Input input = Layouts.styled(new Input(ValueChangeMode.ON_CHANGE), "field");
        input.setType(purpose.endsWith("password") ? "password" : "text");
        input.getElement()
                .setAttribute("name", name)
                .setAttribute("autocomplete", purpose)
                .setAttribute("autocapitalize", "none")
                .setAttribute("spellcheck", "false");
        return input;
    }

    public static Component labelled(String label, Input field) {
        return Layouts.styled(Layouts.element("label", new Span(label), field), "stack labelled");
    }

    public static String newPasswordLabel() {
        return text("account.newPassword", Accounts.MIN_PASSWORD_LENGTH);
    }

    static Component submit(String label) {
        NativeButton button = Layouts.styled(new NativeButton(label), "button primary");
        button.getElement().setAttribute("type", "submit");
        return button;
    }
}
