package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/** Puts the branch and the number of uncommitted changes in the top bar, and leads from them to the rest. */
public final class Versioning {
    private static final Duration COUNT_PAUSE = Duration.ofMillis(600);

    private Versioning() {}

    public static void install(Workbench workbench, boolean local) {
        OpenProject project = workbench.project();
        EditorSession session = project.session();
        Action changes = workbench.addToMenu(Action.of(
                        text("versions.changes"),
                        "git-commit-horizontal",
                        () -> new VersionsDialog(project, local).showChanges())
                .keys("Ctrl+Shift+G"));
        workbench.addToMenu(
                Action.of(text("versions.history"), "history", () -> new VersionsDialog(project, local).showHistory()));
        if (!local) {
            Action branches = workbench.addToMenu(
                    Action.of(text("branches.title"), "git-branch", () -> new BranchesDialog(session).show()));
            workbench.addToMenu(Action.of(text("remote.title"), "cloud", () -> new RemoteDialog(session).show()));
            NativeButton branch = Buttons.button(
                    "button quiet branch-button",
                    branches::run,
                    Icon.of(branches.icon()).create(),
                    Layouts.span("clip", session.branch()));
            branch.setAriaLabel(text("branches.current", session.branch()));
            workbench.at(Workbench.Place.BAR_START).add(branch);
        }
        Span count = Layouts.span("change-count", "");
        workbench
                .at(Workbench.Place.BAR_END)
                .add(Buttons.button(
                        "button quiet",
                        changes::run,
                        Icon.of(changes.icon()).create(),
                        new Span(changes.label()),
                        count));
        keepCounting(project, count);
    }

    private static void keepCounting(OpenProject project, Span count) {
        UI page = UI.getCurrent();
        var counting = new Debouncer(COUNT_PAUSE, () -> {
            try {
                int changed = project.session().versions().changes().size();
                var unused = page.access(() -> count.setText(changed == 0 ? "" : String.valueOf(changed)));
            } catch (Refusal | UIDetachedException closedMeanwhile) {
                LoggerFactory.getLogger(Versioning.class).debug("Changes were not counted", closedMeanwhile);
            }
        });
        project.on(ProjectEvent.Changed.class, changed -> counting.request());
        project.on(ProjectEvent.HistoryChanged.class, changed -> counting.request());
        counting.request();
    }
}
