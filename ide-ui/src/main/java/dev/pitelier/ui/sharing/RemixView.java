package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.sharing.Visitors;
import dev.pitelier.ui.shell.Gate;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Refusals;
import jakarta.annotation.security.PermitAll;

/** Where a game's Remix button leads, after signing in. Nothing is copied until the visitor asks. */
@Route("remix/:link")
@PermitAll
public final class RemixView extends Gate implements BeforeEnterObserver, HasDynamicTitle {
    private final Visitors visitors;
    private final SignedIn signedIn;

    public RemixView(Visitors visitors, SignedIn signedIn) {
        this.visitors = visitors;
        this.signedIn = signedIn;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        String link = event.getRouteParameters().get("link").orElseThrow();
        UI page = event.getUI();
        Refusals.of(() -> show(
                        text(
                                "remix.heading",
                                visitors.remixable(signedIn.account(), link).title()),
                        text("remix.about"),
                        Buttons.primary(
                                text("remix.copy"),
                                () -> page.navigate("project/"
                                        + visitors.remix(signedIn.account(), link)
                                                .id()))))
                .ifPresent(reason -> showDeadEnd(text("share.gone"), reason));
    }

    @Override
    public String getPageTitle() {
        return text("product.page", text("remix.title"));
    }
}
