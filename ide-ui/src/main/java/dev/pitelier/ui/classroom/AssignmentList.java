package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Article;
import com.vaadin.flow.component.html.Div;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.review.Wall;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A class's assignments: a student's way into each, and a teacher's way to make and publish them. */
final class AssignmentList {
    private final School school;
    private final Projects projects;
    private final Account account;
    private final ClassId id;

    AssignmentList(School school, Projects projects, Account account, ClassId id) {
        this.school = school;
        this.projects = projects;
        this.account = account;
        this.id = id;
    }

    List<Component> content() {
        boolean teaches = school.classes().require(account, id).teaches();
        var content = new ArrayList<Component>();
        school.assignments()
                .list(account, id)
                .forEach(assignment -> content.add(teaches ? forTeacher(assignment) : forStudent(assignment)));
        if (content.isEmpty()) {
            content.add(Layouts.emptyState(
                    "book-open", teaches ? text("assignments.emptyTeacher") : text("assignments.empty")));
        }
        if (teaches) {
            content.addFirst(Layouts.div(
                    "row",
                    Layouts.div("grow"),
                    Buttons.primary(
                            "plus",
                            text("assignment.new"),
                            () -> AssignmentDialog.create(school, projects, account, id))));
        }
        return content;
    }

    private static Component line(Assignment assignment, String about, Component... rest) {
        Article line = Layouts.styled(
                new Article(Layouts.div(
                        "card-text grow",
                        Layouts.span("card-title", assignment.title()),
                        Layouts.span("muted", about))),
                "row assignment");
        line.add(rest);
        return line;
    }

    private Component forStudent(Assignment assignment) {
        Optional<Work> work = school.desks().own(account, assignment.id()).map(Desk::work);
        Optional<Instant> due =
                school.assignments().dueFor(assignment, work.map(Work::authors).orElse(List.of(account)));
        Div chips = Layouts.div("row", Standing.handIn(work, due));
        work.map(Work::mark)
                .filter(mark -> !mark.isEmpty())
                .ifPresent(mark -> chips.add(Page.chip("teal", text("work.mark", mark))));
        return line(
                assignment,
                Standing.due(due),
                chips,
                Buttons.primary(
                        "play", work.isPresent() ? text("work.open") : text("work.start"), () -> start(assignment)));
    }

    private void start(Assignment assignment) {
        UI.getCurrent().navigate("project/" + school.copies().start(account, assignment.id()));
    }

    private Component forTeacher(Assignment assignment) {
        Runnable publish = () -> AssignmentDialog.publish(school, account, assignment);
        BooleanSupplier published = assignment.published()::isPresent;
        Component menu = Menus.tool(
                "ellipsis",
                text("dashboard.more", assignment.title()),
                List.of(
                        List.of(
                                Action.of(
                                        text("assignment.edit"),
                                        "pencil",
                                        () -> AssignmentDialog.edit(school, account, assignment)),
                                Action.of(text("assignment.republish"), "git-merge", publish)
                                        .when(published),
                                Action.of(text("assignment.try"), "play", () -> start(assignment))
                                        .when(published)),
                        List.of(Action.of(
                                text("assignment.delete"),
                                "trash",
                                () -> FormDialog.confirm(
                                        text("assignment.delete"),
                                        text("assignment.deleteQuestion", assignment.title()),
                                        text("assignment.delete"),
                                        () -> school.publishing().delete(account, assignment.id()))))));
        Anchor starter = Page.link("file-code", text("assignment.starter"), "project/" + assignment.starter());
        if (!published.getAsBoolean()) {
            return line(
                    assignment,
                    Standing.due(assignment.due()),
                    Page.chip("muted", text("assignment.draft")),
                    starter,
                    Buttons.primary("upload", text("assignment.publish"), publish),
                    menu);
        }
        List<Wall.Tile> tiles = school.wall().tiles(account, assignment.id());
        long handedIn = tiles.stream()
                .filter(tile -> tile.work().flatMap(Work::handIn).isPresent())
                .count();
        return line(
                assignment,
                Standing.due(assignment.due()) + " · " + text("assignment.handedIn", handedIn, tiles.size()),
                starter,
                Layouts.styled(Page.link("layout-grid", text("wall.title"), "wall/" + assignment.id()), "primary"),
                menu);
    }
}
