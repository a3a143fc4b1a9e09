package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.server.VaadinSession;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.ui.classroom.Updates;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Covers a student's editor during a pause, and takes it to the screen that the class is following and back. */
final class Steering {
    private final Workbench workbench;
    private final School school;
    private final Account account;
    private final ProjectId project;
    private final boolean ownCopy;
    private final Div curtain = Layouts.div(
            "curtain", Icon.of("pause").create(), new H2(text("pause.title")), new Span(text("pause.advice")));
    private final Div ribbon = Layouts.div("row ribbon", Icon.of("eye").create(), new Span(text("follow.advice")));

    /** Where a student was when they were taken to the shown screen. It outlives the page. */
    private record Left(ProjectId project) {}

    Steering(Workbench workbench, School school, boolean ownCopy) {
        this.workbench = workbench;
        this.school = school;
        this.ownCopy = ownCopy;
        account = workbench.project().session().account();
        project = workbench.project().session().project().id();
    }

    void install() {
        List<SchoolClass> classes = attended();
        if (classes.isEmpty()) {
            return;
        }
        UI page = UI.getCurrent();
        workbench.add(curtain, ribbon);
        classes.forEach(joined -> Updates.follow(workbench, school, joined.id(), Optional.empty(), () -> steer(page)));
        // Access to a shown screen may end before the news of it arrives.
        workbench.project().on(ProjectEvent.Ended.class, ended -> steer(page));
        curtain.getElement().addEventListener("pause-over", over -> steer(page));
        steer(page);
    }

    private List<SchoolClass> attended() {
        return school.classes().list(account).stream()
                .filter(joined -> !joined.teaches() && !joined.archived())
                .toList();
    }

    private void steer(UI page) {
        List<SchoolClass> classes = attended();
        Optional<SchoolClass.Shown> shown =
                classes.stream().flatMap(joined -> joined.shown().stream()).findFirst();
        boolean following = !ownCopy
                && shown.filter(screen -> screen.project().equals(project)).isPresent();
        VaadinSession visit = page.getSession();
        if (shown.isPresent() && !shown.get().project().equals(project)) {
            if (!ribbon.hasClassName("on")) {
                visit.setAttribute(Left.class, new Left(project));
            }
            page.getPage()
                    .setLocation("project/" + shown.get().project() + "?follow="
                            + shown.get().person());
        } else if (!following && ribbon.hasClassName("on")) {
            Left left = visit.getAttribute(Left.class);
            page.getPage().setLocation(left == null ? "." : "project/" + left.project());
        }
        ribbon.setClassName("on", following);
        Optional<Instant> until = classes.stream()
                .filter(SchoolClass::isPaused)
                .map(SchoolClass::pausedUntil)
                .max(Comparator.naturalOrder())
                .filter(time -> !following);
        curtain.setVisible(until.isPresent());
        workbench
                .getElement()
                .executeJs(
                        "window.pitelierLesson.pause(this, $0)",
                        until.map(time -> (int) Duration.between(Instant.now(), time)
                                                .toSeconds()
                                        + 1)
                                .orElse(0));
    }
}
