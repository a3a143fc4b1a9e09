package dev.pitelier.ui.debug;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Paragraph;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.runs.RecordedTest;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.widgets.Toasts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Adds the debugger's commands and the profile to the editor, and does for a run what needs the server. */
public final class Debugging {
    private final Workbench workbench;
    private final EditorSession session;
    private final Component panel = Layouts.element("pitelier-debugger");

    private record Shown(String path) {}

    private record Saved(String replay) {}

    private record OtherCode(String commit) {}

    private Debugging(Workbench workbench) {
        this.workbench = workbench;
        session = workbench.project().session();
    }

    /** Gives the panel that belongs under the game. */
    public static Component install(Workbench workbench) {
        Debugging debugging = new Debugging(workbench);
        debugging.addActions();
        debugging.listen();
        workbench.addPanel("gauge", text("debug.profile"), Layouts.element("pitelier-profile"));
        return debugging.panel;
    }

    private void addActions() {
        List.of(
                        Action.inBrowser(text("debug.stepOver"), "redo-dot", "step-over")
                                .keys("F10"),
                        Action.inBrowser(text("debug.stepIn"), "arrow-down-to-dot", "step-in")
                                .keys("F8 F11"),
                        Action.inBrowser(text("debug.stepOut"), "arrow-up-from-dot", "step-out")
                                .keys("Shift+F8 Shift+F11"),
                        Action.inBrowser(text("debug.stepBack"), "undo-dot", "step-back")
                                .keys("F4"),
                        Action.inBrowser(text("debug.backToBreakpoint"), "skip-back", "back-to-breakpoint")
                                .keys("Shift+F4"),
                        Action.inBrowser(text("debug.clear"), "circle-off", "clear-breakpoints"),
                        Action.inBrowser(text("debug.newCode"), "refresh-cw", "replay-new-code")
                                .keys("Shift+F6"),
                        Action.inBrowser(text("debug.saveTest"), "flask-conical", "save-run")
                                .when(session::canEdit),
                        Action.of(text("debug.download"), "download", this::download))
                .forEach(workbench.actions()::add);
        workbench.addToMenu(Action.inBrowser(text("debug.open"), "film", "open-replay"));
    }

    private void listen() {
        panel.getElement()
                .setAttribute("project", session.project().id().value())
                .setAttribute("can-edit", session.canEdit());
        Events.on(
                panel, "debug-show", Shown.class, shown -> workbench.documents().showText(ResPath.of(shown.path())));
        Events.on(panel, "debug-download", this::download);
        Events.on(
                panel,
                "debug-save",
                Saved.class,
                saved -> saveAsTest(Base64.getDecoder().decode(saved.replay())));
        Events.on(panel, "debug-other-code", OtherCode.class, other -> offerCommit(other.commit()));
    }

    private void download() {
        String commit =
                session.versions().log(1).stream().map(Commit::id).findFirst().orElse("");
        panel.getElement().callJsFunction("download", commit, session.project().slug() + RecordedTest.EXTENSION);
    }

    private void saveAsTest(byte[] replay) {
        FormDialog.prompt(text("debug.saveTest"), text("debug.testName"), "", text("debug.save"), name -> {
            ResPath test = RecordedTest.save(session, name, replay);
            workbench.project().catchUp();
            workbench.documents().open(test);
            Toasts.news(text("debug.saved", test.path()));
        });
    }

    private void offerCommit(String id) {
        Optional<Commit> commit = find(id);
        String pack = commit.map(
                        found -> "api/projects/" + session.project().id().value() + "/commits/" + found.id() + "/pack")
                .orElse("");
        FormDialog dialog = new FormDialog(
                text("debug.otherCode"),
                new Paragraph(commit.map(found -> text("debug.fromCommit", found.shortId(), found.subject()))
                        .orElseGet(() -> text("debug.fromElsewhere"))),
                Layouts.styled(new Paragraph(text("debug.otherCodeNote")), "muted"));
        dialog.getFooter().add(Buttons.plain(text("debug.onMine"), () -> {
            dialog.close();
            panel.getElement().callJsFunction("playOnNewCode");
        }));
        dialog.ask(
                commit.map(found -> text("debug.onCommit", found.shortId())).orElseGet(() -> text("debug.asRecorded")),
                () -> panel.getElement().callJsFunction("playAsRecorded", pack));
    }

    /** A replay may come from a commit that was never pushed here. */
    private Optional<Commit> find(String id) {
        AtomicReference<Commit> found = new AtomicReference<>();
        if (id.matches("[0-9a-f]{40}")) {
            Refusals.of(() -> found.set(session.versions().files(id).commit()));
        }
        return Optional.ofNullable(found.get());
    }
}
