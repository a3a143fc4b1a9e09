package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The automatic copies of uncommitted work, each shown by what going back to it would change. */
final class CheckpointsPage extends ListAndDetail {
    private final EditorSession session;
    private final Versions versions;

    CheckpointsPage(EditorSession session) {
        this.session = session;
        versions = session.versions();
    }

    void refresh() {
        clear();
        // The last commit is the state before the first edit since.
        List<Commit> states = Stream.concat(versions.checkpoints().stream(), versions.log(1).stream())
                .sorted(Comparator.comparing(Commit::time).reversed())
                .toList();
        states.forEach(state ->
                list.add(entry(() -> describe(state), twoLines(Messages.ago(state.time()), state.subject()))));
        list.add(Layouts.note(text("checkpoints.advice")));
        versions.room()
                .ifPresent(room -> list.add(Layouts.note(text(
                        room.freeBytes() > 0 ? "checkpoints.room" : "checkpoints.full",
                        Math.ceilDiv(room.usedBytes(), Limits.MEGABYTE),
                        room.quotas().historyBytes() / Limits.MEGABYTE))));
    }

    private List<Component> describe(Commit checkpoint) {
        CommitFiles files = versions.files(checkpoint.id());
        List<ChangedFile> changes = versions.changesBackTo(files);
        NativeButton back = Buttons.plain(
                "rotate-ccw",
                text("checkpoints.back"),
                () -> FormDialog.confirm(
                        text("checkpoints.back"),
                        text("checkpoints.question", Messages.ago(checkpoint.time())),
                        text("checkpoints.verb"),
                        () -> {
                            versions.goBack(checkpoint.id(), Optional.empty());
                            refresh();
                        }));
        back.setVisible(session.canEdit() && !changes.isEmpty());
        String summary = changes.isEmpty() ? text("checkpoints.same") : text("checkpoints.differs");
        var parts = new ArrayList<Component>();
        parts.add(Layouts.div(
                "row versions-heading",
                twoLines(Messages.ago(checkpoint.time()), summary),
                playButton(session, checkpoint),
                back));
        DiffView.State now = DiffView.State.now(session);
        parts.addAll(diffs(changes, file -> new DiffView(session, file, Optional.of(now), DiffView.State.of(files))));
        return parts;
    }
}
