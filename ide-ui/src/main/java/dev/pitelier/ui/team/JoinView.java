package dev.pitelier.ui.team;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.accounts.NewcomerForm;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import jakarta.annotation.security.PermitAll;
import java.util.Optional;

/** Where an invitation link leads. */
@Route("join/:token")
@AnonymousAllowed
public final class JoinView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Members members;
    private final SignedIn signedIn;

    /** Has the visitor sign in, and brings them back to the invitation. */
    @Route("join/:token/sign-in")
    @PermitAll
    public static final class AfterSignIn extends Div implements BeforeEnterObserver {
        @Override
        public void beforeEnter(BeforeEnterEvent event) {
            event.forwardTo(JoinView.class, event.getRouteParameters());
        }
    }

    public JoinView(Members members, SignedIn signedIn) {
        this.members = members;
        this.signedIn = signedIn;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String token = event.getRouteParameters().get("token").orElseThrow();
        Refusals.of(() -> welcome(token, event.getUI())).ifPresent(reason -> showDeadEnd(text("join.expired"), reason));
    }

    private void welcome(String token, UI page) {
        Members.Welcome welcome = members.welcome(token);
        String heading = text("join.heading", welcome.project().title());
        String about = welcome.access() == Access.EDITOR
                ? text("join.asEditor", welcome.host().displayName())
                : text("join.asViewer", welcome.host().displayName());
        Optional<Account> account = signedIn.find();
        if (account.isPresent()) {
            show(
                    heading,
                    about,
                    Buttons.primary(
                            text("join.as", account.get().displayName()),
                            () -> page.navigate("project/" + members.join(account.get(), token))));
            return;
        }
        Anchor signIn = new Anchor("join/" + token + "/sign-in", text("join.signIn"));
        signIn.setRouterIgnore(true);
        if (welcome.host().isAdministrator()) {
            show(heading, about, newcomer(token), Layouts.styled(signIn, "button"));
        } else {
            show(
                    heading,
                    about,
                    Layouts.styled(signIn, "button primary"),
                    Layouts.span("muted", text("join.noAccount")));
        }
    }

    private Component newcomer(String token) {
        Input username = Credentials.field("username", "username");
        Input name = Credentials.field("name", "name");
        Input password = Credentials.field("password", "new-password");
        return NewcomerForm.of(
                text("join.create"),
                () -> signedIn.entrance(
                        members.joinAsNewcomer(token, username.getValue(), name.getValue(), password.getValue())),
                Credentials.labelled(text("account.username"), username),
                Credentials.labelled(text("account.displayName"), name),
                Credentials.labelled(Credentials.newPasswordLabel(), password));
    }

    @Override
    public String getPageTitle() {
        return text("product.page", text("join.title"));
    }
}
