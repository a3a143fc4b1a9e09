package dev.pitelier.ui.pages;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.accounts.AccountMenu;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;

/** A full page under the top bar, for someone who is signed in. A refusal while it is built shows as a missing page. */
public abstract class Page extends Div implements BeforeEnterObserver, HasDynamicTitle {
    protected final Account account;
    private final Accounts accounts;
    private String title = "";

    protected Page(SignedIn signedIn, Accounts accounts) {
        account = signedIn.account();
        this.accounts = accounts;
        addClassNames("dashboard", "school-page");
    }

    /** Fills the page, and gives its title. */
    protected abstract String build(Main main, BeforeEnterEvent event);

    @Override
    public final void beforeEnter(BeforeEnterEvent event) {
        Main main = Layouts.styled(new Main(), "stack");
        try {
            title = build(main, event);
        } catch (Refusal refusal) {
            event.rerouteToError(NotFoundException.class, refusal.getMessage());
            return;
        }
        Anchor home = Layouts.styled(new Anchor(".", Layouts.div("logo"), new Span(text("product.name"))), "brand");
        removeAll();
        add(
                Layouts.styled(
                        new Header(
                                home,
                                Layouts.div("grow"),
                                Layouts.element("pitelier-theme-switch"),
                                AccountMenu.create(account, accounts, List.of())),
                        "top-bar"),
                main);
    }

    @Override
    public final String getPageTitle() {
        return text("product.page", title);
    }

    public static Anchor link(String icon, String label, String address) {
        return Layouts.styled(new Anchor(address, Icon.of(icon).create(), new Span(label)), "button");
    }

    /** A small label, in a {@code data-tone} of the style sheet. */
    public static Span chip(String tone, String label) {
        Span chip = Layouts.span("status-chip", label);
        chip.getElement().setAttribute("data-tone", tone);
        return chip;
    }
}
