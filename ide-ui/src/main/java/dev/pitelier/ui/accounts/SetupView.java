package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ui.shell.Gate;

/** The one-time link that creates a server's administrator. */
@Route("setup/:token")
@AnonymousAllowed
public final class SetupView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Accounts accounts;
    private final SignedIn signedIn;

    public SetupView(Accounts accounts, SignedIn signedIn) {
        this.accounts = accounts;
        this.signedIn = signedIn;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String token = event.getRouteParameters().get("token").orElseThrow();
        if (!accounts.isSetupToken(token)) {
            showDeadEnd(text("setup.usedTitle"), text("setup.used"));
            return;
        }
        Input username = Credentials.field("username", "username");
        Input name = Credentials.field("name", "name");
        Input password = Credentials.field("password", "new-password");
        show(
                getPageTitle(),
                text("setup.advice"),
                NewcomerForm.of(
                        text("setup.create"),
                        () -> signedIn.entrance(accounts.createAdministrator(
                                token, username.getValue(), name.getValue(), password.getValue())),
                        Credentials.labelled(text("account.username"), username),
                        Credentials.labelled(text("account.displayName"), name),
                        Credentials.labelled(Credentials.newPasswordLabel(), password)));
        username.focus();
    }

    @Override
    public String getPageTitle() {
        return text("setup.title");
    }
}
