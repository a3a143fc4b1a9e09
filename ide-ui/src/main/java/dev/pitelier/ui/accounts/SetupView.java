package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;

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
        Div problem = Layouts.div("unless-empty");
        HtmlContainer form = Layouts.element(
                "form",
                Credentials.labelled(text("account.username"), username),
                Credentials.labelled(text("account.displayName"), name),
                Credentials.labelled(Credentials.newPasswordLabel(), password),
                problem,
                Credentials.submit(text("setup.create")));
        Runnable create = () -> {
            Account made =
                    accounts.createAdministrator(token, username.getValue(), name.getValue(), password.getValue());
            event.getUI().getPage().setLocation(signedIn.entrance(made));
        };
        form.getElement()
                .addEventListener("submit", submit -> {
                    problem.removeAll();
                    Refusals.of(create).ifPresent(reason -> problem.add(Layouts.notice("error", reason)));
                })
                .preventDefault();
        show(getPageTitle(), text("setup.advice"), Layouts.styled(form, "stack"));
        username.focus();
    }

    @Override
    public String getPageTitle() {
        return text("setup.title");
    }
}
