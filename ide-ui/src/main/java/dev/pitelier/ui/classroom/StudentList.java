package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.pages.Sheet;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.util.List;
import java.util.function.Consumer;

/** Who is in a class, for its teachers. */
final class StudentList {
    private final School school;
    private final Account teacher;
    private final ClassId id;
    private final Consumer<List<Enrolment.Card>> showCards;

    StudentList(School school, Account teacher, ClassId id, Consumer<List<Enrolment.Card>> showCards) {
        this.school = school;
        this.teacher = teacher;
        this.id = id;
        this.showCards = showCards;
    }

    List<Component> content() {
        List<Account> students = school.classes().students(teacher, id);
        Sheet sheet = new Sheet(text("class.people"), List.of(text("class.name"), text("account.username"), ""));
        school.classes()
                .teachers(teacher, id)
                .forEach(colleague -> sheet.addRow(
                        Layouts.div("row", new Span(colleague.displayName()), Page.chip("blue", text("role.teacher"))),
                        Layouts.span("muted", colleague.username()),
                        removal(colleague)));
        for (Account student : students) {
            Div tools = Layouts.div("row");
            if (student.role() == Account.Role.STUDENT) {
                tools.add(Layouts.styled(
                        Buttons.plain("key-round", text("class.resetPassword"), () -> reset(List.of(student))),
                        "quiet"));
            }
            tools.add(removal(student));
            sheet.addRow(new Span(student.displayName()), Layouts.span("muted", student.username()), tools);
        }
        NativeButton cards = Buttons.plain(
                "key-round",
                text("cards.new"),
                () -> FormDialog.confirm(
                        text("cards.new"),
                        text("cards.question"),
                        text("cards.new"),
                        () -> reset(students.stream()
                                .filter(student -> student.role() == Account.Role.STUDENT)
                                .toList())));
        cards.setVisible(!students.isEmpty());
        return List.of(
                Layouts.div(
                        "row",
                        Layouts.span("muted grow", text("classes.students", students.size())),
                        cards,
                        Buttons.plain(
                                "graduation-cap",
                                text("class.addTeacher"),
                                () -> FormDialog.prompt(
                                        text("class.addTeacher"),
                                        text("account.username"),
                                        "",
                                        text("class.addTeacher"),
                                        username -> school.enrolment().addTeacher(teacher, id, username))),
                        Buttons.primary(
                                "user-plus",
                                text("roster.title"),
                                () -> new RosterDialog(school.enrolment(), teacher, id).show(showCards))),
                sheet);
    }

    private void reset(List<Account> students) {
        showCards.accept(students.stream()
                .map(student -> school.enrolment().resetPassword(teacher, id, student.id()))
                .toList());
    }

    private Component removal(Account member) {
        return Buttons.tool(
                "x",
                text("class.remove", member.displayName()),
                () -> FormDialog.confirm(
                        text("class.remove", member.displayName()),
                        text("class.removeQuestion"),
                        text("class.removeVerb"),
                        () -> school.enrolment().remove(teacher, id, member.id())));
    }
}
