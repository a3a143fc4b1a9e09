package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.Toasts;
import dev.pitelier.ui.workbench.Workbench;

/** Makes a link to the game as it is now, and lists the links that there are. */
public final class ShareDialog {
    private final Versions versions;
    private final Div links = Layouts.div("stack");
    private final FormDialog dialog;

    private ShareDialog(EditorSession session) {
        versions = session.versions();
        Paragraph advice = Layouts.styled(new Paragraph(text("share.advice")), "muted");
        NativeButton publish = Buttons.primary("link", text("share.create"), this::publish);
        publish.setEnabled(session.canEdit());
        Span uncommitted = Layouts.span("muted", versions.changes().isEmpty() ? "" : text("share.commits"));
        dialog = new FormDialog(text("share.title"), advice, Layouts.div("row", publish, uncommitted), links);
        dialog.addClassName("share-dialog");
    }

    public static void install(Workbench workbench) {
        Events.on(
                workbench,
                "editor-share",
                () -> new ShareDialog(workbench.project().session()).show());
        Action share = workbench.actions().add(Action.inBrowser(text("share.title"), "share-2", "share"));
        workbench.at(Workbench.Place.BAR_END).add(Buttons.primary(share.icon(), share.label(), share::run));
    }

    private void show() {
        refresh();
        dialog.show();
    }

    private void publish() {
        dialog.attempt(() -> {
            Commit commit =
                    versions.changes().isEmpty() ? versions.log(1).getFirst() : versions.commit(text("share.message"));
            if (versions.links().stream().anyMatch(link -> link.commit().equals(commit.id()))) {
                Toasts.news(text("share.same"));
            } else {
                versions.share(commit.id());
            }
        });
        refresh();
    }

    private void refresh() {
        links.removeAll();
        versions.links().forEach(link -> links.add(card(link)));
    }

    private Component card(ShareLink link) {
        Input address = Layouts.styled(new Input(), "field grow");
        address.setReadOnly(true);
        address.setAriaLabel(text("share.link"));
        String game = Beans.of(Premises.class).addressOfGame(link.path());
        Browser.withAddress(game, address::setValue);
        Anchor open = Layouts.styled(new Anchor(game, Icon.of("external-link").create()), "tool");
        open.setTarget(AnchorTarget.BLANK);
        open.setTitle(text("share.open"));
        open.setAriaLabel(text("share.open"));
        String about = text(
                "share.about", Messages.ago(link.createdAt()), link.commit().substring(0, 7));
        return Layouts.div(
                "stack share-link",
                Layouts.div(
                        "row",
                        address,
                        Buttons.plain("copy", text("share.copy"), () -> Browser.copy(address.getValue())),
                        open),
                Layouts.div(
                        "row",
                        Layouts.span("muted grow", about),
                        Buttons.button("link", () -> revoke(link), new Span(text("share.revoke")))));
    }

    private void revoke(ShareLink link) {
        FormDialog.confirm(text("share.revokeTitle"), text("share.revokeQuestion"), text("share.revoke"), () -> {
            versions.revoke(link.id());
            refresh();
        });
    }
}
