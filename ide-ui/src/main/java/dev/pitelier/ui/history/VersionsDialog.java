package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.tabs.Tab;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.TabGroup;
import java.util.LinkedHashMap;
import java.util.Map;

/** What has changed since the last commit, the commits before that, and the automatic checkpoints. */
final class VersionsDialog {
    private final FormDialog dialog;
    private final TabGroup tabs = new TabGroup(text("versions.title"));
    private final Map<Tab, Runnable> refreshers = new LinkedHashMap<>();
    private final Tab history;

    VersionsDialog(OpenProject project, boolean local) {
        EditorSession session = project.session();
        dialog = new FormDialog(
                text("versions.titleOn", local ? session.project().title() : session.branch()), tabs);
        dialog.addClassNames("widest", "versions");
        var changes = new ChangesPage(session);
        var commits = new CommitsPage(session);
        refreshers.put(
                tabs.addPage(Icon.of("git-commit-horizontal"), text("versions.changes"), changes), changes::refresh);
        history = tabs.addPage(Icon.of("history"), text("versions.history"), commits);
        refreshers.put(history, commits::refresh);
        if (!local) {
            var checkpoints = new CheckpointsPage(session);
            refreshers.put(
                    tabs.addPage(Icon.of("clock"), text("checkpoints.title"), checkpoints), checkpoints::refresh);
        }
        tabs.onSelect(this::refresh);
    }

    void showChanges() {
        refresh();
        dialog.show();
    }

    void showHistory() {
        tabs.select(history);
        dialog.show();
    }

    private void refresh() {
        refreshers.forEach((tab, refresher) -> {
            if (tabs.isSelected(tab)) {
                dialog.attempt(refresher);
            }
        });
    }
}
