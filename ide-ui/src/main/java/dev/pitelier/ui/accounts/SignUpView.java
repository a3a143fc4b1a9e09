package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.shell.Gate;
import java.util.Optional;

/** Where anyone makes an account, on a server whose registration is open. */
@Route("sign-up")
@AnonymousAllowed
public final class SignUpView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Accounts accounts;
    private final SignedIn signedIn;
    private final Premises premises;

    public SignUpView(Accounts accounts, SignedIn signedIn, Premises premises) {
        this.accounts = accounts;
        this.signedIn = signedIn;
        this.premises = premises;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (!premises.openRegistration() || accounts.setupToken().isPresent()) {
            showDeadEnd(text("signUp.closedTitle"), text("signUp.closed"));
            return;
        }
        String address = NewcomerForm.address();
        Input username = Credentials.field("username", "username");
        Input name = Credentials.field("name", "name");
        Input password = Credentials.field("password", "new-password");
        show(
                getPageTitle(),
                text("signUp.advice"),
                NewcomerForm.of(
                        text("setup.create"),
                        () -> {
                            accounts.guesses().countSignUp(address);
                            return signedIn.entrance(accounts.register(
                                    Optional.empty(),
                                    username.getValue(),
                                    name.getValue(),
                                    password.getValue(),
                                    Account.Role.MEMBER));
                        },
                        Credentials.labelled(text("account.username"), username),
                        Credentials.labelled(text("account.displayName"), name),
                        Credentials.labelled(Credentials.newPasswordLabel(), password)));
        username.focus();
    }

    @Override
    public String getPageTitle() {
        return text("signUp.title");
    }
}
