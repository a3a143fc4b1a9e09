package dev.pitelier.ui.admin;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.people.PersonalData;
import dev.pitelier.ide.people.Usage;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.accounts.AccountMenu;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.pages.Sheet;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** Every account, with what an administrator can do to it. */
final class PeopleList extends Div {
    private static final int MOST_SHOWN = 200;

    private final Account administrator;
    private final Accounts accounts;
    private final PersonalData personalData;
    private final Usage usage;
    private final Runnable changed;

    PeopleList(Account administrator, Accounts accounts, PersonalData personalData, Usage usage, Runnable changed) {
        this.administrator = administrator;
        this.accounts = accounts;
        this.personalData = personalData;
        this.usage = usage;
        this.changed = changed;
        addClassName("stack");
        Input filter = Layouts.filter(text("admin.filter"));
        Div list = new Div(sheet(""));
        filter.addValueChangeListener(change -> {
            list.removeAll();
            list.add(sheet(filter.getValue().strip().toLowerCase(Locale.ROOT)));
        });
        add(
                Layouts.div(
                        "row",
                        filter,
                        Layouts.div("grow"),
                        Buttons.primary("plus", text("accounts.add"), this::create)),
                list);
    }

    static String size(long bytes) {
        return bytes >= 1L << 30
                ? text("size.gigabytes", String.format(Locale.ROOT, "%.1f", bytes / (double) (1L << 30)))
                : text("size.megabytes", String.format(Locale.ROOT, "%.1f", bytes / (double) (1 << 20)));
    }

    private Component sheet(String wanted) {
        Sheet sheet = new Sheet(
                text("admin.people"),
                List.of(
                        text("class.name"),
                        text("account.username"),
                        text("accounts.role"),
                        text("admin.projects"),
                        text("admin.storage"),
                        ""));
        List<Account> found = accounts.list(administrator).stream()
                .filter(person ->
                        (person.username() + " " + person.displayName().toLowerCase(Locale.ROOT)).contains(wanted))
                .toList();
        found.stream().limit(MOST_SHOWN).forEach(person -> {
            Usage.Share share = usage.people().getOrDefault(person.id(), Usage.Share.NONE);
            sheet.addRow(
                    new Span(person.displayName()),
                    Layouts.span("muted", person.username()),
                    new Span(labelOf(person.role())),
                    new Span(String.valueOf(share.projects())),
                    new Span(size(share.bytes())),
                    menu(person));
        });
        if (found.size() > MOST_SHOWN) {
            sheet.add(Layouts.note(text("admin.more", found.size() - MOST_SHOWN)));
        }
        return sheet;
    }

    private Component menu(Account person) {
        BooleanSupplier other = () -> !person.id().equals(administrator.id());
        return Menus.tool(
                "ellipsis",
                text("dashboard.more", person.username()),
                List.of(
                        List.of(
                                Action.of(text("class.resetPassword"), "key-round", () -> reset(person)),
                                Action.of(text("admin.changeRole"), "graduation-cap", () -> changeRole(person))
                                        .when(other),
                                Action.of(text("admin.export"), "download", () -> AccountMenu.downloadData(person))),
                        List.of(Action.of(text("admin.erase"), "trash", () -> erase(person))
                                .when(other))));
    }

    private static String labelOf(Account.Role role) {
        return text("role." + role.name().toLowerCase(Locale.ROOT));
    }

    private static Select<Account.Role> roles(Account.Role initial) {
        Select<Account.Role> role = new Select<>();
        role.setLabel(text("accounts.role"));
        role.setItems(Account.Role.values());
        role.setItemLabelGenerator(PeopleList::labelOf);
        role.setValue(initial);
        return role;
    }

    private static Input field(String name, String purpose) {
        Input field = Credentials.field(name, purpose);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        return field;
    }

    private void create() {
        Input username = field("username", "off");
        Input name = field("name", "off");
        Input password = field("password", "new-password");
        Select<Account.Role> role = roles(Account.Role.MEMBER);
        new FormDialog(
                        text("accounts.add"),
                        Credentials.labelled(text("account.username"), username),
                        Credentials.labelled(text("account.displayName"), name),
                        Credentials.labelled(Credentials.newPasswordLabel(), password),
                        role)
                .ask(text("setup.create"), () -> {
                    accounts.create(
                            administrator, username.getValue(), name.getValue(), password.getValue(), role.getValue());
                    changed.run();
                });
        username.focus();
    }

    private void reset(Account person) {
        Input password = field("password", "new-password");
        new FormDialog(
                        text("accounts.reset", person.username()),
                        Layouts.span("muted", text("accounts.resetAdvice")),
                        Credentials.labelled(Credentials.newPasswordLabel(), password))
                .ask(text("account.changePassword"), () -> {
                    accounts.resetPassword(administrator, person.id(), password.getValue());
                    Toasts.news(text("account.passwordChanged"));
                });
        password.focus();
    }

    private void changeRole(Account person) {
        Select<Account.Role> role = roles(person.role());
        new FormDialog(person.displayName(), role, Layouts.span("muted", text("admin.roleAdvice")))
                .ask(text("admin.changeRole"), () -> {
                    accounts.setRole(administrator, person.id(), role.getValue());
                    changed.run();
                });
    }

    private void erase(Account person) {
        TextField typed = FormDialog.field(text("admin.eraseType", person.username()), "");
        new FormDialog(text("admin.erase"), new Paragraph(text("admin.eraseQuestion", person.displayName())), typed)
                .ask(text("admin.erase"), () -> {
                    if (!typed.getValue().strip().equalsIgnoreCase(person.username())) {
                        throw Refusal.invalid(text("admin.eraseType", person.username()));
                    }
                    personalData.erase(administrator, person.id());
                    changed.run();
                });
    }
}
