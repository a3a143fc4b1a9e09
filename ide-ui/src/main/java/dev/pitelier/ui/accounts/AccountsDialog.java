package dev.pitelier.ui.accounts;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import java.util.List;
import java.util.Locale;

/** The administrator's list of accounts, to add one or reset a forgotten password. */
final class AccountsDialog {
    private final Account administrator;
    private final Accounts accounts;
    private final Div list = new Div();

    AccountsDialog(Account administrator, Accounts accounts) {
        this.administrator = administrator;
        this.accounts = accounts;
    }

    void show() {
        refresh();
        new FormDialog(
                        text("accounts.title"),
                        Layouts.div("row", Buttons.plain("plus", text("accounts.add"), this::add)),
                        list)
                .show();
    }

    private void refresh() {
        list.removeAll();
        for (Account account : accounts.list(administrator)) {
            list.add(Layouts.div(
                    "row list-line",
                    Layouts.span("clip", account.displayName()),
                    Layouts.span("muted grow clip", account.username() + " · " + labelOf(account.role())),
                    Buttons.tool("key-round", text("accounts.reset", account.username()), () -> reset(account))));
        }
    }

    private static String labelOf(Account.Role role) {
        return text("role." + role.name().toLowerCase(Locale.ROOT));
    }

    private void add() {
        Input username = Credentials.field("username", "off");
        Input name = Credentials.field("name", "off");
        Input password = Credentials.field("password", "new-password");
        List.of(username, name, password).forEach(field -> field.setValueChangeMode(ValueChangeMode.EAGER));
        Select<Account.Role> role = new Select<>();
        role.setLabel(text("accounts.role"));
        role.setItems(Account.Role.values());
        role.setItemLabelGenerator(AccountsDialog::labelOf);
        role.setValue(Account.Role.MEMBER);
        new FormDialog(
                        text("accounts.add"),
                        Credentials.labelled(text("account.username"), username),
                        Credentials.labelled(text("account.displayName"), name),
                        Credentials.labelled(Credentials.newPasswordLabel(), password),
                        role)
                .ask(text("setup.create"), () -> {
                    accounts.create(
                            administrator, username.getValue(), name.getValue(), password.getValue(), role.getValue());
                    refresh();
                });
        username.focus();
    }

    private void reset(Account account) {
        Input password = Credentials.field("password", "new-password");
        password.setValueChangeMode(ValueChangeMode.EAGER);
        new FormDialog(
                        text("accounts.reset", account.username()),
                        Credentials.labelled(Credentials.newPasswordLabel(), password))
                .ask(text("account.changePassword"), () -> {
                    accounts.resetPassword(administrator, account.id(), password.getValue());
                    Toasts.news(text("account.passwordChanged"));
                });
        password.focus();
    }
}
