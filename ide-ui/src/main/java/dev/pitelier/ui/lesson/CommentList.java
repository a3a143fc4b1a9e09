package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.review.Comments;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.workbench.Workbench;
import java.util.List;
import java.util.Optional;

/** A copy's comments. A new one is about the caret's line, or else the selected node. */
final class CommentList extends Div {
    private final Workbench workbench;
    private final Comments comments;
    private final Account account;
    private final ProjectId project;
    private final Div list = Layouts.div("stack");

    CommentList(Workbench workbench, Comments comments) {
        this.workbench = workbench;
        this.comments = comments;
        account = workbench.project().session().account();
        project = workbench.project().session().project().id();
        addClassNames("scroll", "lesson-page", "stack");
        Action write = workbench
                .actions()
                .add(Action.of(text("comment.add"), "message-square", this::begin)
                        .keys("Ctrl+Alt+M"));
        add(
                list,
                Layouts.div("row", Buttons.plain("plus", write.label(), write::run)),
                Layouts.span("muted", text("comment.advice")));
    }

    /** Gives how many there are. */
    int refresh() {
        List<Comments.Comment> all = comments.list(account, project);
        list.removeAll();
        list.setVisible(!all.isEmpty());
        for (Comments.Comment comment : all) {
            Div entry = Layouts.div(
                    "comment",
                    Layouts.div(
                            "row",
                            Layouts.span("card-title clip", comment.author().displayName()),
                            Layouts.span("muted grow clip", Messages.ago(comment.time())),
                            Buttons.tool(
                                    "x", text("comment.delete"), () -> comments.delete(account, project, comment))));
            if (!comment.place().path().isEmpty()) {
                entry.add(Buttons.button("link", () -> go(comment.place()), new Span(label(comment.place()))));
            }
            entry.add(Layouts.span("comment-body", comment.body()));
            list.add(entry);
        }
        return all.size();
    }

    private String label(Comments.Place place) {
        if (place.path().isEmpty()) {
            return text("comment.whole");
        }
        ResPath path = ResPath.of(place.path());
        return place.node().isEmpty()
                ? text("comment.line", path.name(), place.lineIn(textOf(path)))
                : text("comment.node", path.name(), place.quote());
    }

    private String textOf(ResPath path) {
        return workbench.project().session().files().editableText(path).orElse("");
    }

    private void go(Comments.Place place) {
        ResPath path = ResPath.of(place.path());
        if (!workbench.project().files().exists(path)) {
            throw Refusal.notFound(text("comment.gone", path.path()));
        }
        if (place.node().isEmpty()) {
            workbench.documents().openText(path, place.lineIn(textOf(path)), 1);
        } else {
            workbench.documents().open(path);
            workbench.scene().select(List.of(place.node()), this);
        }
    }

    private void begin() {
        workbench
                .getElement()
                .executeJs("return window.pitelierLesson.line()")
                .then(Integer.class, line -> Refusals.shown(() -> write(here(line))));
    }

    private Comments.Place here(int line) {
        Optional<ResPath> front = workbench.documents().front();
        if (workbench.documents().isTextInFront() && front.isPresent()) {
            return Comments.Place.at(front.get(), textOf(front.get()), Math.max(1, line));
        }
        OpenScene scene = workbench.scene();
        return scene.path()
                .flatMap(path -> scene.single()
                        .map(node -> Comments.Place.on(
                                path, scene.selection().getFirst(), node.node().name())))
                .orElse(Comments.Place.NOWHERE);
    }

    private void write(Comments.Place place) {
        TextArea body = new TextArea(label(place));
        body.setMinRows(4);
        body.setValueChangeMode(ValueChangeMode.EAGER);
        new FormDialog(text("comment.add"), body)
                .ask(text("comment.send"), () -> comments.add(account, project, place, body.getValue()));
        body.focus();
    }
}
