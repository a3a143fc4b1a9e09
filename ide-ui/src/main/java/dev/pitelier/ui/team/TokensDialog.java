package dev.pitelier.ui.team;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Copyable;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;

/** A person's tokens for ordinary Git clients. */
public final class TokensDialog {
    private final GitTokens tokens = Beans.of(GitTokens.class);
    private final Account account;
    private final TextField label = FormDialog.field(text("tokens.label"), "");
    private final Div fresh = Layouts.div("stack unless-empty");
    private final Div list = new Div();
    private final FormDialog dialog;

    private TokensDialog(Account account) {
        this.account = account;
        label.setPlaceholder(text("tokens.example"));
        dialog = new FormDialog(
                text("tokens.title"),
                Layouts.styled(new Paragraph(text("tokens.advice", account.username())), "muted"),
                Layouts.div("row with-labels", label, Buttons.primary(text("tokens.create"), this::create)),
                fresh,
                list);
    }

    public static Action action(Account account) {
        return Action.of(text("tokens.title"), "git-branch", () -> new TokensDialog(account).show());
    }

    private void show() {
        refresh();
        dialog.show();
        label.focus();
    }

    private void create() {
        dialog.attempt(() -> {
            String secret = tokens.create(account, label.getValue());
            fresh.removeAll();
            fresh.add(new Copyable(text("tokens.secret"), secret), Layouts.span("muted", text("tokens.once")));
            label.clear();
            refresh();
        });
    }

    private void refresh() {
        list.removeAll();
        for (GitTokens.Token token : tokens.list(account)) {
            String used = token.usedAt()
                    .map(time -> text("tokens.used", Messages.ago(time)))
                    .orElseGet(() -> text("tokens.unused"));
            list.add(Layouts.div(
                    "row list-line",
                    Layouts.span("grow clip", token.label()),
                    Layouts.span("muted", used),
                    Buttons.plain(text("tokens.revoke"), () -> {
                        tokens.revoke(account, token.id());
                        fresh.removeAll();
                        refresh();
                    })));
        }
    }
}
