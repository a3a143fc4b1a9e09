package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.shared.Registration;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.AssignmentId;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.classroom.review.Wall;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Refusals;
import jakarta.annotation.security.PermitAll;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The whole class at work on one assignment, a tile each. */
@Route("wall/:id")
@PermitAll
public final class WallView extends Page {
    /** Typing, errors and pictures change too often to be announced. */
    private static final int POLL_MILLIS = 3_000;

    private final School school;
    private final Div tools = Layouts.div("row");
    private final Div tiles = Layouts.div("cards wall");
    private final Span summary = Layouts.span("muted", "");
    private Optional<SchoolClass> toolsFor = Optional.empty();
    private List<WallTile> shown = List.of();

    public WallView(SignedIn signedIn, Accounts accounts, School school) {
        super(signedIn, accounts);
        this.school = school;
        addClassName("wide");
    }

    @Override
    protected String build(Main main, BeforeEnterEvent event) {
        Assignment assignment = school.assignments()
                .requireTeacher(
                        account,
                        new AssignmentId(event.getRouteParameters().get("id").orElseThrow()));
        SchoolClass of = school.classes().require(account, assignment.schoolClass());
        Runnable refresh = () -> refresh(assignment);
        Updates.follow(main, school, of.id(), Optional.empty(), refresh);
        main.addAttachListener(attach -> {
            UI page = attach.getUI();
            page.setPollInterval(POLL_MILLIS);
            Registration polling = page.addPollListener(poll -> Refusals.of(refresh));
            main.addDetachListener(detach -> {
                page.setPollInterval(-1);
                polling.remove();
            });
        });
        main.add(
                Layouts.div(
                        "row",
                        Layouts.div(
                                "grow wall-title",
                                new Anchor(ClassView.addressOf(of.id()), of.title()),
                                new H1(assignment.title()),
                                summary),
                        tools),
                tiles);
        toolsFor = Optional.empty();
        refresh.run();
        return assignment.title();
    }

    private void refresh(Assignment assignment) {
        SchoolClass now = school.classes().require(account, assignment.schoolClass());
        List<Wall.Tile> current = school.wall().tiles(account, assignment.id());
        if (!shown.stream()
                .map(WallTile::students)
                .toList()
                .equals(current.stream().map(Wall.Tile::students).toList())) {
            shown = current.stream()
                    .map(tile -> new WallTile(school, account, assignment, tile))
                    .toList();
            tiles.removeAll();
            shown.forEach(tiles::add);
        }
        for (int at = 0; at < current.size(); at++) {
            shown.get(at).show(current.get(at));
        }
        summary.setText(
                current.isEmpty()
                        ? text("wall.empty")
                        : text(
                                "wall.summary",
                                count(current, work -> true),
                                current.size(),
                                count(current, work -> work.handIn().isPresent()),
                                count(current, Work::handRaised)));
        // A pause runs out by itself, so that is part of what is compared.
        if (!toolsFor.equals(Optional.of(now)) || tools.hasClassName("paused") != now.isPaused()) {
            toolsFor = Optional.of(now);
            fillTools(now, assignment);
        }
    }

    private static long count(List<Wall.Tile> tiles, Predicate<Work> test) {
        return tiles.stream()
                .filter(tile -> tile.work().filter(test).isPresent())
                .count();
    }

    private void fillTools(SchoolClass of, Assignment assignment) {
        boolean paused = of.isPaused();
        tools.setClassName("paused", paused);
        tools.removeAll();
        NativeButton pause = Buttons.plain(
                paused ? "play" : "pause",
                paused ? text("wall.resume") : text("wall.pause"),
                () -> school.classes().setPaused(account, of.id(), !paused));
        Buttons.setPressed(pause, paused);
        tools.add(
                Buttons.plain("users", text("group.title"), () -> group(assignment)),
                pause,
                of.shown().isPresent()
                        ? Buttons.primary(
                                "eye-off",
                                text("wall.stopShowing"),
                                () -> school.classes().show(account, of.id(), Optional.empty()))
                        : Buttons.plain("eye", text("wall.showMine"), () -> {
                            ProjectId own = school.copies().start(account, assignment.id());
                            school.wall().show(account, own);
                            UI.getCurrent().navigate("project/" + own);
                        }));
    }

    private void group(Assignment assignment) {
        var boxes = new LinkedHashMap<AccountId, Checkbox>();
        school.classes()
                .students(account, assignment.schoolClass())
                .forEach(student -> boxes.put(student.id(), new Checkbox(student.displayName())));
        new FormDialog(
                        text("group.title"),
                        Layouts.span("muted", text("group.advice")),
                        Layouts.div("group-choices", boxes.values().toArray(Component[]::new)))
                .ask(
                        text("group.create"),
                        () -> school.copies()
                                .group(
                                        account,
                                        assignment.id(),
                                        boxes.entrySet().stream()
                                                .filter(box -> box.getValue().getValue())
                                                .map(Map.Entry::getKey)
                                                .collect(Collectors.toSet())));
    }
}
