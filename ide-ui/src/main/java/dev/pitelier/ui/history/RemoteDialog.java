package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.session.Branches;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.project.Addresses;
import dev.pitelier.ui.team.TokensDialog;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Copyable;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import java.util.Optional;

/** The address for cloning this project, and pulling from and pushing to an outside repository. */
final class RemoteDialog {
    private final EditorSession session;
    private final Branches branches;
    private final Div outside = Layouts.div("stack");
    private final FormDialog dialog;

    RemoteDialog(EditorSession session) {
        this.session = session;
        branches = session.branches();
        Project project = session.project();
        dialog = Layouts.styled(
                new FormDialog(
                        text("remote.title"),
                        new H3(text("remote.cloneTitle")),
                        Copyable.address(
                                text("remote.cloneAddress"),
                                "git/" + Addresses.encoded(project.owner()) + "/" + project.slug() + ".git"),
                        Layouts.div(
                                "row",
                                Layouts.span("muted grow", text("remote.cloneAdvice")),
                                Buttons.plain(
                                        "key-round",
                                        text("tokens.title"),
                                        () -> TokensDialog.action(session.account())
                                                .run())),
                        new H3(text("remote.outsideTitle")),
                        outside),
                "wide");
    }

    void show() {
        refresh();
        dialog.show();
    }

    private void refresh() {
        Optional<Branches.Link> remote = branches.remote();
        Div line = Layouts.div(
                "row",
                Layouts.span(
                        remote.isPresent() ? "grow clip" : "muted grow",
                        remote.map(Branches.Link::address).orElseGet(() -> text("remote.none"))));
        outside.removeAll();
        outside.add(line);
        if (remote.isPresent() && session.canEdit()) {
            line.add(
                    Buttons.plain("download", text("remote.pull"), this::pull),
                    Buttons.plain("upload", text("remote.push"), this::push));
        }
        if (session.project().access() == Access.OWNER) {
            line.add(Buttons.plain(
                    remote.isPresent() ? text("remote.change") : text("remote.link"), () -> edit(remote)));
            remote.ifPresent(linked -> line.add(Buttons.tool("trash-2", text("remote.remove"), () -> {
                branches.removeRemote();
                refresh();
            })));
        }
    }

    private void pull() {
        Waiting.on(
                dialog,
                branches::pull,
                merging -> MergeDialog.start(merging, session.branch(), text("remote.side"), this::refresh));
    }

    private void push() {
        Waiting.on(
                dialog,
                branches::push,
                sent -> Toasts.news(sent ? text("remote.pushed", session.branch()) : text("remote.upToDate")));
    }

    private void edit(Optional<Branches.Link> remote) {
        var fields = new RemoteFields(remote);
        new FormDialog(text("remote.link"), fields, Layouts.styled(new Paragraph(text("remote.tokenAdvice")), "muted"))
                .ask(text("remote.save"), () -> {
                    branches.setRemote(fields.address(), fields.username(), fields.token());
                    refresh();
                });
    }
}
