package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Article;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.review.Wall;
import dev.pitelier.ui.accounts.Credentials;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import dev.pitelier.ui.widgets.Toasts;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One student on the wall. Its parts change in place, so that a menu that is open stays so. */
final class WallTile extends Article {
    private final School school;
    private final Account teacher;
    private final Assignment assignment;
    private final Div picture = Layouts.div("tile-picture");
    private final Div words = Layouts.div("card-text grow");
    private final Span activity = Layouts.span("muted", "");
    private Wall.Tile tile;

    WallTile(School school, Account teacher, Assignment assignment, Wall.Tile tile) {
        this.school = school;
        this.teacher = teacher;
        this.assignment = assignment;
        this.tile = tile;
        addClassNames("card", "tile");
        add(picture, Layouts.div("row", words, Menus.tool("ellipsis", text("dashboard.more", tile.names()), menu())));
        draw();
    }

    List<Account> students() {
        return tile.students();
    }

    void show(Wall.Tile now) {
        if (!now.equals(tile)) {
            tile = now;
            draw();
        }
        activity.setText(now.work()
                .map(work -> text("wall.active", Messages.ago(work.editedAt())))
                .orElse(""));
    }

    private void draw() {
        Optional<Work> work = tile.work();
        boolean raised = work.filter(Work::handRaised).isPresent();
        setClassName("raised", raised);
        picture.removeAll();
        picture.add(
                tile.picture() == 0
                        ? Layouts.div("card-picture", Icon.of("gamepad-2").create())
                        : Layouts.styled(
                                new Image("api/projects/" + work().project() + "/thumbnail?v=" + tile.picture(), ""),
                                "card-picture"));
        if (raised) {
            picture.add(Layouts.div("row tile-hand", Icon.of("hand").create(), new Span(text("wall.hand"))));
        }
        if (!tile.error().isEmpty()) {
            picture.add(Layouts.span("tile-error", tile.error()));
        }
        Div standing = Layouts.div("row", Standing.handIn(work, tile.due()));
        Optional<Report> report = work.flatMap(Standing::newest);
        if (tile.checking() || report.isPresent()) {
            standing.add(new Span(tile.checking() ? text("checks.running") : Standing.score(report.get())));
        }
        words.removeAll();
        words.add(
                work.map(this::joinLink).orElseGet(() -> Layouts.span("card-title clip", tile.names())),
                standing,
                activity);
    }

    private Component joinLink(Work copy) {
        Anchor link = new Anchor(
                "project/" + copy.project() + "?follow="
                        + copy.authors().getFirst().id(),
                tile.names());
        // The editor reads whom to follow from the address, which the router would change too late.
        link.setRouterIgnore(true);
        return Layouts.styled(link, "card-title clip");
    }

    private Work work() {
        return tile.work().orElseThrow();
    }

    private BooleanSupplier when(Predicate<Work> test) {
        return () -> tile.work().filter(test).isPresent();
    }

    private List<List<Action>> menu() {
        BooleanSupplier started = when(work -> true);
        return List.of(
                List.of(
                        Action.of(
                                        text("hand.lower"),
                                        "hand",
                                        () -> school.wall().setHand(teacher, work().project(), false))
                                .when(when(Work::handRaised)),
                        Action.of(
                                        text("wall.showTheirs"),
                                        "eye",
                                        () -> school.wall().show(teacher, work().project()))
                                .when(started),
                        Action.of(text("gallery.add"), "gamepad-2", () -> {
                                    school.gallery().add(teacher, work().project());
                                    Toasts.news(text("gallery.added"));
                                })
                                .when(started),
                        Action.of(
                                        text("gallery.remove"),
                                        "eye-off",
                                        () -> school.gallery().remove(teacher, work().project()))
                                .when(when(Work::inGallery))),
                List.of(
                        Action.of(text("mark.title"), "pencil", () -> MarkDialog.show(school, teacher, work()))
                                .when(started),
                        Action.of(
                                        text("checks.again"),
                                        "circle-check",
                                        () -> school.handIns().checkAgain(teacher, work().project()))
                                .when(when(work -> work.handIn().isPresent())),
                        Action.of(text("extension.title"), "clock", this::extend)
                                .when(() -> tile.due().isPresent())),
                List.of(Action.of(
                                text("reset.title"),
                                "rotate-ccw",
                                () -> FormDialog.confirm(
                                        text("reset.title"),
                                        text("reset.question", tile.names()),
                                        text("reset.title"),
                                        () -> school.copies().reset(teacher, work().project())))
                        .when(started)));
    }

    private void extend() {
        Input due = Dates.field(tile.due());
        new FormDialog(text("extension.title"), Credentials.labelled(text("extension.label", tile.names()), due))
                .ask(
                        text("assignment.save"),
                        () -> students()
                                .forEach(student -> school.assignments()
                                        .extend(teacher, assignment.id(), student.id(), Dates.read(due))));
    }
}
