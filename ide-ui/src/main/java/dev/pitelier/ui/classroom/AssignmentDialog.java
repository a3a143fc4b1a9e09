package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.assignments.Publishing;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.templates.Lesson;
import dev.pitelier.templates.Templates;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Optional;

/** Making, changing and publishing an assignment. */
public final class AssignmentDialog {
    private final TextField title = FormDialog.field(text("assignment.name"), "");
    private final TextArea instructions = new TextArea(text("assignment.instructions"));
    private final Input due;

    private record Option(String label, String title, String instructions, Assignments.Source source) {}

    private AssignmentDialog(Optional<Instant> initialDue) {
        due = Dates.field(initialDue);
        instructions.setValueChangeMode(ValueChangeMode.EAGER);
        instructions.addClassName("instructions-field");
    }

    static void create(School school, Projects projects, Account teacher, ClassId id) {
        var form = new AssignmentDialog(Optional.empty());
        var options = new ArrayList<Option>();
        Lesson.all()
                .forEach(lesson -> options.add(new Option(
                        text("assignment.lesson", options.size() + 1, lesson.title(), lesson.description()),
                        lesson.title(),
                        lesson.instructions(),
                        new Assignments.Source.FromLesson(lesson))));
        Templates.all()
                .forEach(template -> options.add(new Option(
                        text("assignment.template", template.title()),
                        template.title(),
                        "",
                        new Assignments.Source.FromTemplate(template))));
        projects.list(teacher).stream()
                .filter(project -> !project.binned())
                .forEach(project -> options.add(new Option(
                        text("assignment.project", project.title()),
                        project.title(),
                        "",
                        new Assignments.Source.FromProject(project.id()))));
        Select<Option> source = new Select<>();
        source.setLabel(text("assignment.source"));
        source.setItems(options);
        source.setItemLabelGenerator(Option::label);
        source.addValueChangeListener(
                change -> form.suggest(Optional.ofNullable(change.getOldValue()), change.getValue()));
        source.setValue(options.getFirst());
        form.dialog(text("assignment.new"), source)
                .ask(
                        text("assignment.create"),
                        () -> school.assignments()
                                .create(teacher, id, source.getValue().source(), form.brief()));
    }

    /** Keeps whatever the teacher has typed. */
    private void suggest(Optional<Option> before, Option now) {
        if (title.getValue().equals(before.map(Option::title).orElse(""))) {
            title.setValue(now.title);
        }
        if (instructions.getValue().equals(before.map(Option::instructions).orElse(""))) {
            instructions.setValue(now.instructions);
        }
    }

    public static void edit(School school, Account teacher, Assignment assignment) {
        var form = new AssignmentDialog(assignment.due());
        form.title.setValue(assignment.title());
        form.instructions.setValue(assignment.instructions());
        form.dialog(text("assignment.edit"), Layouts.div("unless-empty"))
                .ask(
                        text("assignment.save"),
                        () -> school.assignments().update(teacher, assignment.id(), form.brief()));
    }

    private FormDialog dialog(String heading, Component first) {
        FormDialog dialog = new FormDialog(
                heading,
                first,
                Layouts.div("form-pair", title, Credentials.labelled(text("assignment.due"), due)),
                instructions);
        dialog.addClassName("wide");
        return dialog;
    }

    private Assignments.Brief brief() {
        return new Assignments.Brief(title.getValue(), instructions.getValue(), Dates.read(due));
    }

    /** Publishes, and tells of any copy that did not simply take it. */
    public static void publish(School school, Account teacher, Assignment assignment) {
        Publishing.Result result = school.publishing().publish(teacher, assignment.id());
        if (result.notes().isEmpty()) {
            Toasts.news(
                    result.updated() == 0
                            ? text("assignment.published")
                            : text("assignment.updated", result.updated()));
            return;
        }
        Div notes = Layouts.div("stack");
        result.notes()
                .forEach(note -> notes.add(
                        note.refusal().isEmpty()
                                ? Layouts.notice(
                                        "warning",
                                        text("assignment.clash", note.authors(), String.join(", ", note.clashes())))
                                : Layouts.notice("error", note.authors() + ": " + note.refusal())));
        new FormDialog(text("assignment.updated", result.updated()), notes).show();
    }
}
