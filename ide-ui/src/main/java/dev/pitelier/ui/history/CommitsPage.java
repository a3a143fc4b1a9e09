package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.widgets.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The commits of the project or of one file, each to read, play or restore. */
final class CommitsPage extends ListAndDetail {
    private static final int PAGE = 100;

    private final EditorSession session;
    private final Versions versions;
    private final ComboBox<ResPath> only = new ComboBox<>();
    private int limit = PAGE;

    CommitsPage(EditorSession session) {
        this.session = session;
        versions = session.versions();
        only.setItems(session.files().list());
        only.setItemLabelGenerator(ResPath::path);
        only.setPlaceholder(text("commits.allFiles"));
        only.setAriaLabel(text("commits.only"));
        only.setClearButtonVisible(true);
        only.addValueChangeListener(change -> Refusals.shown(this::refresh));
        side.addComponentAsFirst(only);
    }

    void refresh() {
        clear();
        List<Commit> commits =
                only.getOptionalValue().map(path -> versions.log(path, limit)).orElseGet(() -> versions.log(limit));
        commits.forEach(commit -> list.add(entry(() -> describe(commit), twoLines(commit.subject(), byline(commit)))));
        if (commits.isEmpty()) {
            detail.add(Layouts.emptyState("history", text("commits.none")));
        } else if (commits.size() == limit) {
            list.add(Buttons.button(
                    "entry",
                    () -> {
                        limit += PAGE;
                        refresh();
                    },
                    new Span(text("commits.older"))));
        }
    }

    private static String byline(Commit commit) {
        return text("commits.byline", String.join(", ", commit.people()), Messages.ago(commit.time()));
    }

    private List<Component> describe(Commit commit) {
        CommitFiles files = versions.files(commit.id());
        Optional<DiffView.State> before = files.parent().map(DiffView.State::of);
        var parts = new ArrayList<Component>();
        parts.add(Layouts.div(
                "row versions-heading",
                twoLines(commit.subject(), commit.shortId() + " · " + byline(commit)),
                playButton(session, commit),
                restoreButton(commit, Optional.empty())));
        if (!commit.body().isEmpty()) {
            parts.add(Layouts.note(commit.body()));
        }
        List<ChangedFile> changes = files.changes().stream()
                .filter(file ->
                        only.isEmpty() || file.path().equals(only.getValue().path()))
                .toList();
        parts.addAll(diffs(
                changes,
                file -> new DiffView(
                        session,
                        file,
                        before,
                        DiffView.State.of(files),
                        ResPath.tryOf(file.path()).filter(ProjectFiles::isContent).filter(files::exists).stream()
                                .map(path -> restoreButton(commit, Optional.of(path)))
                                .toArray(Component[]::new))));
        return parts;
    }

    private Component restoreButton(Commit commit, Optional<ResPath> path) {
        String label = path.isPresent() ? text("commits.restoreFile") : text("commits.restoreAll");
        String question = text(
                "commits.restoreQuestion",
                path.map(ResPath::path).orElseGet(() -> text("commits.everything")),
                commit.subject());
        NativeButton button = Buttons.plain(
                "rotate-ccw",
                label,
                () -> FormDialog.confirm(label, question, text("commits.restore"), () -> {
                    versions.restore(commit.id(), path);
                    Toasts.news(text("commits.restored"));
                    refresh();
                }));
        button.setVisible(session.canEdit());
        return button;
    }
}
