package dev.pitelier.ui.sharing;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import dev.pitelier.ui.workbench.Workbench;

/** Makes a link to the game as it is now, and lists the links that there are. */
public final class ShareDialog {
    private final EditorSession session;
    private final Versions versions;
    private final Div links = Layouts.div("stack");
    private final FormDialog dialog;

    private ShareDialog(EditorSession session) {
        this.session = session;
        versions = session.versions();
        Paragraph advice = Layouts.styled(new Paragraph(text("share.advice")), "muted");
        NativeButton publish =
                Buttons.primary("link", text("share.create"), () -> Browser.withAddress("/", this::publish));
        publish.setVisible(session.canEdit());
        Span uncommitted = Layouts.span(
                "muted grow", !session.canEdit() || versions.changes().isEmpty() ? "" : text("share.commits"));
        NativeButton export = Buttons.plain("download", text("export.title"), () -> ExportDialog.show(session));
        dialog = new FormDialog(text("share.title"), advice, Layouts.div("row", publish, uncommitted, export), links);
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

    private void publish(String root) {
        change(() -> {
            Commit commit =
                    versions.changes().isEmpty() ? versions.log(1).getFirst() : versions.commit(text("share.message"));
            if (versions.links().stream()
                    .anyMatch(link ->
                            link.commit().equals(commit.id()) && link.terms().equals(ShareLink.Terms.DEFAULT))) {
                Toasts.news(text("share.same"));
            } else {
                versions.share(commit.id(), ShareLink.Terms.DEFAULT, root.replaceFirst("/$", ""));
            }
        });
    }

    private void change(Runnable edit) {
        dialog.attempt(edit);
        refresh();
    }

    private void refresh() {
        links.removeAll();
        versions.links().forEach(link -> links.add(new LinkCard(session, link, this::change)));
    }
}
