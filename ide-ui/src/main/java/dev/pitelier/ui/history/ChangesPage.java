package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.data.value.ValueChangeMode;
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
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.widgets.Toasts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The files that differ from the last commit, to commit all or some of, or to discard. */
final class ChangesPage extends ListAndDetail {
    private static final int MOST_LISTED = 300;

    private final EditorSession session;
    private final Versions versions;
    private final Set<String> leftOut = new HashSet<>();
    private final Input message = Layouts.styled(new Input(ValueChangeMode.EAGER), "field");
    private final NativeButton commit = Buttons.primary(text("changes.commit"), this::commit);
    private final Div form = Layouts.div("stack commit-form", message, commit);
    private List<ChangedFile> changes = List.of();

    ChangesPage(EditorSession session) {
        this.session = session;
        versions = session.versions();
        message.setPlaceholder(text("changes.message"));
        message.setAriaLabel(text("changes.message"));
        message.getElement()
                .addEventListener("keydown", key -> Refusals.shown(this::commit))
                .setFilter("event.key === 'Enter' && !event.isComposing");
        side.add(form);
    }

    void refresh() {
        changes = manifestLast(versions.changes());
        clear();
        side.setVisible(!changes.isEmpty());
        form.setVisible(session.canEdit());
        if (changes.isEmpty()) {
            detail.add(Layouts.emptyState("circle-check", text("changes.none")));
            return;
        }
        Optional<CommitFiles> last = versions.last();
        for (ChangedFile file : changes.subList(0, Math.min(changes.size(), MOST_LISTED))) {
            list.add(Layouts.div(
                    "row change",
                    tick(file),
                    entry(
                            () -> List.of(diff(file, last)),
                            Layouts.span("grow clip", file.path()),
                            DiffView.badge(file))));
        }
        if (changes.size() > MOST_LISTED) {
            list.add(Layouts.note(text("diff.more", changes.size() - MOST_LISTED)));
        }
        describeCommit();
        message.focus();
    }

    private Component tick(ChangedFile file) {
        var tick = new Checkbox(!leftOut.contains(file.path()));
        tick.setAriaLabel(text("changes.include", file.path()));
        tick.setVisible(session.canEdit());
        tick.addValueChangeListener(change -> {
            if (change.getValue()) {
                leftOut.remove(file.path());
            } else {
                leftOut.add(file.path());
            }
            describeCommit();
        });
        return tick;
    }

    private Component diff(ChangedFile file, Optional<CommitFiles> last) {
        Optional<ResPath> path = ResPath.tryOf(file.path()).filter(ProjectFiles::isContent);
        NativeButton discard = Buttons.plain(
                "rotate-ccw",
                text("changes.discard"),
                () -> FormDialog.confirm(
                        text("changes.discardTitle"),
                        text("changes.discardQuestion", file.path()),
                        text("changes.discard"),
                        () -> {
                            versions.goBack(last.orElseThrow().commit().id(), path);
                            refresh();
                        }));
        discard.setVisible(session.canEdit() && last.isPresent() && path.isPresent());
        return new DiffView(session, file, last.map(DiffView.State::of), DiffView.State.now(session), discard);
    }

    private Set<String> chosen() {
        return changes.stream()
                .map(ChangedFile::path)
                .filter(path -> !leftOut.contains(path))
                .collect(Collectors.toSet());
    }

    private void describeCommit() {
        int count = chosen().size();
        commit.setText(
                count == changes.size() ? text("changes.commit") : text("changes.commitSome", count, changes.size()));
        commit.setEnabled(count > 0);
    }

    private void commit() {
        Commit made = chosen().size() == changes.size()
                ? versions.commit(message.getValue())
                : versions.commit(message.getValue(), chosen());
        Toasts.news(text("changes.committed", made.subject()));
        message.clear();
        leftOut.clear();
        refresh();
    }
}
