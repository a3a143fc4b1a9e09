package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ui.classroom.AssignmentDialog;
import dev.pitelier.ui.classroom.ClassView;
import dev.pitelier.ui.classroom.Updates;
import dev.pitelier.ui.pages.Markdown;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import java.util.Optional;
import java.util.function.Supplier;

/** Beside a starter: where its checks go, the instructions as students will see them, and the way to publish. */
final class StarterDock extends Div {
    StarterDock(School school, Account teacher, Assignment opened) {
        addClassName("panel");
        Supplier<Assignment> now = () -> school.assignments().require(teacher, opened.id());
        Div instructions = new Div();
        Markdown.fill(instructions, opened.instructions());
        Updates.follow(
                this,
                school,
                opened.schoolClass(),
                Optional.empty(),
                () -> Markdown.fill(instructions, now.get().instructions()));
        add(
                Layouts.div(
                        "stack lesson-head",
                        new Anchor(ClassView.addressOf(opened.schoolClass()), text("lesson.back")),
                        new H2(text("lesson.starter")),
                        Layouts.span("muted", text("lesson.starterAdvice"))),
                Layouts.div("scroll lesson-page", instructions),
                Layouts.div(
                        "row lesson-foot",
                        Buttons.plain(
                                "pencil",
                                text("assignment.edit"),
                                () -> AssignmentDialog.edit(school, teacher, now.get())),
                        Layouts.div("grow"),
                        Buttons.primary(
                                "upload",
                                text("assignment.publish"),
                                () -> AfterSaving.run(
                                        this, () -> AssignmentDialog.publish(school, teacher, now.get())))));
    }
}
