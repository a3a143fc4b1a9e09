package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.Set;

/** An ordinary form, which the server's security filter answers. */
@Route("login")
@AnonymousAllowed
public final class SignInView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Accounts accounts;
    private final Premises premises;

    private final SignedIn signedIn;

    public SignInView(Accounts accounts, Premises premises, SignedIn signedIn) {
        this.signedIn = signedIn;
        this.premises = premises;
        this.accounts = accounts;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (signedIn.isLocal()) {
            show(text("signIn.localTitle"), text("signIn.local"));
            return;
        }
        if (accounts.setupToken().isPresent()) {
            show(text("signIn.firstTitle"), text("signIn.first"));
            return;
        }
        Input username = Credentials.field("username", "username");
        Input password = Credentials.field("password", "current-password");
        List.of(username, password).forEach(field -> field.getElement().setAttribute("required", true));
        HtmlContainer form = Layouts.styled(Layouts.element("form"), "stack");
        form.getElement().setAttribute("method", "post").setAttribute("action", "login");
        Set<String> flags =
                event.getLocation().getQueryParameters().getParameters().keySet();
        if (flags.contains("error")) {
            form.add(Layouts.notice("error", text("signIn.wrong")));
        } else if (flags.contains("wait")) {
            form.add(Layouts.notice("error", text("signIn.wait")));
        } else if (flags.contains("logout")) {
            form.add(Layouts.notice("muted", text("signIn.out")));
        }
        form.add(
                Credentials.labelled(text("account.username"), username),
                Credentials.labelled(text("account.password"), password),
                Credentials.submit(text("signIn.title")));
        Div others = Layouts.div("row", Layouts.styled(new Anchor("code", text("signIn.code")), "grow"));
        if (premises.openRegistration()) {
            others.add(new Anchor("sign-up", text("signUp.title")));
        }
        show(text("signIn.title"), text("signIn.advice"), form, others);
        username.focus();
    }

    @Override
    public String getPageTitle() {
        return text("product.page", text("signIn.title"));
    }
}
