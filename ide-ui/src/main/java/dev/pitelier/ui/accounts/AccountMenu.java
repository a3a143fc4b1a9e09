package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.live.SignOut;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.ArrayList;
import java.util.List;

/** The signed-in person's name, and what they can do with accounts. */
public final class AccountMenu {
    private AccountMenu() {}

    /** @param more other features' entries */
    public static Component create(Account account, Accounts accounts, List<Action> more) {
        List<Action> own = new ArrayList<>(more);
        own.add(Action.of(text("account.changePassword"), "key-round", () -> changePassword(account, accounts)));
        own.add(Action.of(text("account.download"), "download", () -> downloadData(account)));
        if (account.isAdministrator()) {
            own.add(Action.of(
                    text("admin.title"), "users", () -> UI.getCurrent().navigate("admin")));
        }
        NativeButton button =
                Layouts.styled(Buttons.plain("circle-user-round", account.displayName(), () -> {}), "quiet");
        return Menus.opening(
                button, List.of(own, List.of(Action.of(text("account.signOut"), "log-out", SignOut::now))));
    }

    public static void downloadData(Account person) {
        Browser.download("api/people/" + person.id() + "/data.zip", person.username() + ".zip");
    }

    private static void changePassword(Account account, Accounts accounts) {
        Input current = Credentials.field("current", "current-password");
        Input replacement = Credentials.field("password", "new-password");
        replacement.setValueChangeMode(ValueChangeMode.EAGER);
        new FormDialog(
                        text("account.changePassword"),
                        Layouts.span("muted", text("account.signsOutOthers")),
                        Credentials.labelled(text("account.currentPassword"), current),
                        Credentials.labelled(text("account.replacement", Accounts.MIN_PASSWORD_LENGTH), replacement))
                .ask(text("account.changePassword"), () -> {
                    accounts.changePassword(account, current.getValue(), replacement.getValue());
                    UI.getCurrent()
                            .getPage()
                            .setLocation(Beans.of(SignedIn.class).entrance(account));
                });
        current.focus();
    }
}
