package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.tabs.Tab;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.ui.classroom.ClassView;
import dev.pitelier.ui.classroom.MarkDialog;
import dev.pitelier.ui.classroom.Standing;
import dev.pitelier.ui.classroom.Updates;
import dev.pitelier.ui.pages.Markdown;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import dev.pitelier.ui.widgets.TabGroup;
import dev.pitelier.ui.workbench.Workbench;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Beside a student's copy: the task, its checks and comments, and the buttons to ask for help and to hand in. */
@Tag("pitelier-lesson")
final class CopyDock extends HtmlContainer {
    private final School school;
    private final Account account;
    private final ProjectId project;
    private final Div head = Layouts.div("stack lesson-head");
    private final Div instructions = new Div();
    private final Div checks = Layouts.div("scroll lesson-page stack");
    private final Div foot = Layouts.div("row lesson-foot");
    private final TabGroup pages = new TabGroup(text("lesson.title"));
    private final CommentList comments;
    private final Tab checksTab;
    private final Tab commentsTab;
    private String problem = "";
    private String crash = "";

    private record Trouble(String message) {}

    CopyDock(Workbench workbench, School school, Desk desk) {
        this.school = school;
        account = workbench.project().session().account();
        project = desk.work().project();
        comments = new CommentList(workbench, school.comments());
        addClassName("panel");
        pages.addPage(Icon.of("book-open"), text("lesson.task"), Layouts.div("scroll lesson-page", instructions));
        checksTab = pages.addPage(Icon.of("circle-check"), text("lesson.checks"), checks);
        commentsTab = pages.addPage(Icon.of("message-square"), text("lesson.comments"), comments);
        add(head, pages, foot);
        if (!desk.work().isBy(account)) {
            pages.select(checksTab);
        }
        Updates.follow(
                this,
                school,
                desk.schoolClass().id(),
                Optional.of(project),
                () -> show(school.desks().require(account, project)));
        Events.on(this, "game-trouble", Trouble.class, trouble -> report(problem, trouble.message()));
        workbench
                .project()
                .on(
                        ProjectEvent.ProblemsChanged.class,
                        found -> report(
                                found.problems().stream()
                                        .filter(one ->
                                                one.isError() && one.source().equals(Problem.CHECK))
                                        .findFirst()
                                        .map(CopyDock::describe)
                                        .orElse(""),
                                crash));
        show(desk);
    }

    private static String describe(Problem problem) {
        return Objects.requireNonNullElse(problem.location().file(), "").replaceFirst(".*/", "") + ":"
                + problem.location().line() + " " + problem.message();
    }

    /** Tells the wall. */
    private void report(String inFiles, String inGame) {
        if (!inFiles.equals(problem) || !inGame.equals(crash)) {
            problem = inFiles;
            crash = inGame;
            Refusals.of(() -> school.wall().noteError(account, project, problem.isEmpty() ? crash : problem));
        }
    }

    private void show(Desk desk) {
        Work work = desk.work();
        boolean teaches = desk.schoolClass().teaches();
        boolean checking = school.handIns().isChecking(project);
        head.removeAll();
        head.add(
                teaches
                        ? new Anchor("wall/" + desk.assignment().id(), text("lesson.wall"))
                        : new Anchor(
                                ClassView.addressOf(desk.schoolClass().id()),
                                desk.schoolClass().title()),
                new H2(work.isBy(account) ? desk.assignment().title() : work.authorNames()),
                Layouts.div(
                        "row",
                        Standing.handIn(Optional.of(work), desk.due()),
                        Layouts.span("muted", Standing.due(desk.due()))));
        if (!work.mark().isEmpty() || !work.feedback().isEmpty()) {
            head.add(Layouts.div(
                    "lesson-mark",
                    Layouts.span("card-title", work.mark().isEmpty() ? "" : text("work.mark", work.mark())),
                    new Span(work.feedback())));
        }
        if (teaches && desk.schoolClass().shown().isPresent()) {
            head.add(Buttons.primary(
                    "eye-off",
                    text("wall.stopShowing"),
                    () -> school.classes().show(account, desk.schoolClass().id(), Optional.empty())));
        }
        Markdown.fill(instructions, desk.assignment().instructions());
        checks.removeAll();
        checks.add(CheckList.of(work, teaches, checking));
        TabGroup.setCount(commentsTab, comments.refresh(), "blue");
        foot.removeAll();
        foot.add(buttons(desk, checking));
    }

    private List<Component> buttons(Desk desk, boolean checking) {
        Work work = desk.work();
        NativeButton hand = Buttons.tool(
                "hand",
                work.handRaised() ? text("hand.lower") : text("hand.raise"),
                () -> school.wall().setHand(account, project, !work.handRaised()));
        Buttons.setPressed(hand, work.handRaised());
        hand.setVisible(work.handRaised() || !desk.schoolClass().teaches());
        NativeButton check = Buttons.plain(
                "circle-check",
                text("checks.run"),
                () -> checking(() -> school.handIns().check(account, project)));
        check.setEnabled(!checking);
        NativeButton last = work.isBy(account)
                ? Buttons.primary(
                        work.handIn().isPresent() ? text("work.handInAgain") : text("work.handIn"), () -> handIn(desk))
                : Buttons.primary("pencil", text("mark.title"), () -> MarkDialog.show(school, account, work));
        last.setEnabled(desk.schoolClass().teaches() || !desk.schoolClass().archived());
        return List.of(hand, Layouts.div("grow"), check, last);
    }

    private void handIn(Desk desk) {
        boolean late = desk.due().filter(Instant.now()::isAfter).isPresent();
        FormDialog.confirm(
                text("work.handIn"),
                late ? text("work.handInLate") : text("work.handInQuestion"),
                text("work.handIn"),
                () -> checking(() -> school.handIns().handIn(account, project)));
    }

    private void checking(Runnable work) {
        pages.select(checksTab);
        AfterSaving.run(this, work);
    }
}
