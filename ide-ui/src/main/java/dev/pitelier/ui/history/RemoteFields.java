package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.session.Branches;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.widgets.FormDialog;
import java.util.Optional;

/** Asks for an outside repository and how to be let in. */
final class RemoteFields extends Div {
    private final TextField address;
    private final TextField username;
    private final Input token = Credentials.field("token", "new-password");

    RemoteFields(Optional<Branches.Link> present) {
        addClassName("stack");
        address = FormDialog.field(
                text("remote.address"), present.map(Branches.Link::address).orElse(""));
        username = FormDialog.field(
                text("remote.username"), present.map(Branches.Link::username).orElse(""));
        token.setValueChangeMode(ValueChangeMode.EAGER);
        add(address, username, Credentials.labelled(text("remote.token"), token));
        address.focus();
    }

    String address() {
        return address.getValue();
    }

    String username() {
        return username.getValue();
    }

    String token() {
        return token.getValue();
    }
}
