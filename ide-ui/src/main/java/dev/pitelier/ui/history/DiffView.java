package dev.pitelier.ui.history;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.FileDiff;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.project.Addresses;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How one file changed: in sentences for a scene or a map, side by side for an image, and line by line for text. */
final class DiffView extends Div {
    private static final int MOST_LINES = 600;
    private static final int MOST_SENTENCES = 100;

    /** One state of the project: a commit, or with none the present files. */
    record State(ProjectFiles files, Optional<String> commit) {
        static State of(CommitFiles files) {
            return new State(files, Optional.of(files.commit().id()));
        }

        static State now(EditorSession session) {
            return new State(session.files(), Optional.empty());
        }
    }

    DiffView(EditorSession session, ChangedFile file, Optional<State> before, State after, Component... actions) {
        addClassName("diff");
        Div heading = Layouts.div("row diff-heading", badge(file), Layouts.span("grow clip", file.path()));
        heading.add(actions);
        add(heading);
        Optional<ResPath> image = ResPath.tryOf(file.path()).filter(path -> path.kind() == FileKind.IMAGE);
        if (image.isPresent()) {
            add(Layouts.div(
                    "diff-pictures",
                    picture(session, image.get(), before, text("diff.before")),
                    picture(session, image.get(), Optional.of(after), text("diff.after"))));
            return;
        }
        FileDiff diff = FileDiff.of(file.path(), before.map(State::files), after.files());
        if (!diff.sentences().isEmpty()) {
            var list = Layouts.styled(new UnorderedList(), "diff-sentences");
            diff.sentences().stream().limit(MOST_SENTENCES).forEach(sentence -> list.add(new ListItem(sentence)));
            if (diff.sentences().size() > MOST_SENTENCES) {
                list.add(new ListItem(text("diff.more", diff.sentences().size() - MOST_SENTENCES)));
            }
            add(
                    list,
                    Layouts.element(
                            "details", Layouts.element("summary", new Span(text("diff.asText"))), lines(diff.lines())));
        } else {
            add(diff.lines().isEmpty() ? Layouts.note(text("diff.none")) : lines(diff.lines()));
        }
    }

    static Span badge(ChangedFile file) {
        String word = switch (file.kind()) {
            case ADDED -> text("diff.added");
            case MODIFIED -> text("diff.modified");
            case DELETED -> text("diff.deleted");
        };
        return Layouts.span("change-kind " + file.kind().name().toLowerCase(Locale.ROOT), word);
    }

    private static Component lines(List<String> lines) {
        Div block = Layouts.div("diff-lines");
        for (String line : lines.subList(0, Math.min(lines.size(), MOST_LINES))) {
            block.add(
                    line.startsWith("@")
                            ? Layouts.span("place", text("diff.atLine", line.replaceFirst(".*?\\+(\\d+).*", "$1")))
                            : Layouts.span(
                                    line.startsWith("+") ? "added" : line.startsWith("-") ? "deleted" : "kept", line));
        }
        if (lines.size() > MOST_LINES) {
            block.add(Layouts.span("place", text("diff.more", lines.size() - MOST_LINES)));
        }
        return block;
    }

    private static Component picture(EditorSession session, ResPath path, Optional<State> state, String caption) {
        Component content = state.filter(held -> held.files.exists(path))
                .<Component>map(held -> new Image(
                        held.commit
                                .map(id -> Addresses.fileIn(session, path, id))
                                .orElseGet(() -> Addresses.file(session, path, held.files.stamp(path))),
                        caption))
                .orElseGet(() -> Layouts.span("muted", text("diff.absent")));
        return Layouts.element(
                "figure", Layouts.div("checkered", content), Layouts.element("figcaption", new Span(caption)));
    }
}
