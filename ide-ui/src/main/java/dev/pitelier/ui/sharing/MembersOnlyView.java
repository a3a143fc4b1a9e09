package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.sharing.Visitors;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Refusals;
import jakarta.annotation.security.PermitAll;

/** Has the player of a members-only link sign in, and sends a member on to the game. */
@Route("members/:link")
@PermitAll
public final class MembersOnlyView extends Gate implements BeforeEnterObserver {
    private final Visitors visitors;
    private final SignedIn signedIn;

    public MembersOnlyView(Visitors visitors, SignedIn signedIn) {
        this.visitors = visitors;
        this.signedIn = signedIn;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String id = event.getRouteParameters().get("link").orElseThrow();
        Refusals.of(() -> event.getUI()
                        .getPage()
                        .executeJs(
                                "location.replace($0)",
                                "/api/links/"
                                        + visitors.playable(signedIn.account(), id)
                                                .id() + "/index.html"))
                .ifPresent(reason -> showDeadEnd(text("share.gone"), text("share.notMember")));
    }
}
