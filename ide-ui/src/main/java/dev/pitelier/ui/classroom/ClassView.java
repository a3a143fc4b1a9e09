package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.classroom.classes.SchoolClass;
import dev.pitelier.ide.classroom.review.Gallery;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.pages.Sections;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Toasts;
import jakarta.annotation.security.PermitAll;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** A class. Its teachers see everything; a student sees their own assignments and the gallery. */
@Route("class/:id")
@PermitAll
public final class ClassView extends Page {
    private final School school;
    private final Projects projects;
    private final Premises premises;

    public ClassView(SignedIn signedIn, Accounts accounts, School school, Projects projects, Premises premises) {
        super(signedIn, accounts);
        this.school = school;
        this.projects = projects;
        this.premises = premises;
    }

    public static String addressOf(ClassId id) {
        return "class/" + id;
    }

    @Override
    protected String build(Main main, BeforeEnterEvent event) {
        ClassId id = new ClassId(event.getRouteParameters().get("id").orElseThrow());
        SchoolClass opened = school.classes().require(account, id);
        Div head = Layouts.div("stack");
        Sections sections = new Sections(opened.title());
        sections.addSection(
                "book-open",
                text("class.assignments"),
                () -> new AssignmentList(school, projects, account, id).content());
        if (opened.teaches()) {
            var students =
                    new StudentList(school, account, id, cards -> SignInCards.show(main, cards, opened, premises));
            sections.addSection("users", text("class.people"), students::content);
            sections.addSection("rows-3", text("class.gradebook"), () -> Gradebook.content(school, account, id));
        }
        sections.addSection("gamepad-2", text("class.gallery"), () -> gallery(id));
        var last = new AtomicReference<>(opened);
        fillHead(head, opened);
        Updates.follow(main, school, id, Optional.empty(), () -> {
            sections.refresh();
            SchoolClass now = school.classes().require(account, id);
            if (!now.equals(last.getAndSet(now))) {
                fillHead(head, now);
            }
        });
        main.add(head, sections);
        return opened.title();
    }

    private void fillHead(Div head, SchoolClass shown) {
        Div row = Layouts.div("row", Layouts.styled(new H1(shown.title()), "clip"));
        head.removeAll();
        head.add(row);
        if (shown.archived()) {
            row.add(chip("muted", text("class.archived")));
        }
        if (!shown.teaches()) {
            return;
        }
        row.add(Layouts.div("grow"));
        if (shown.joinable() && !shown.archived()) {
            row.add(Buttons.plain("maximize-2", text("board.enlarge"), () -> {
                FormDialog dialog = new FormDialog(shown.title(), Layouts.styled(new Board(shown, premises), "large"));
                dialog.addClassName("board-dialog");
                dialog.show();
            }));
            head.add(new Board(shown, premises));
        }
        row.add(Menus.opening(Buttons.plain("settings", text("class.settings"), () -> {}), settings(shown)));
    }

    private List<List<Action>> settings(SchoolClass shown) {
        Classes classes = school.classes();
        ClassId id = shown.id();
        return List.of(
                List.of(
                        Action.of(
                                text("dashboard.rename"),
                                "pencil",
                                () -> FormDialog.prompt(
                                        text("dashboard.rename"),
                                        text("classes.name"),
                                        shown.title(),
                                        text("dashboard.rename"),
                                        title -> classes.rename(account, id, title))),
                        Action.of(text("class.newCode"), "rotate-ccw", () -> classes.changeCode(account, id)),
                        Action.of(
                                shown.joinable() ? text("class.codeOff") : text("class.codeOn"),
                                shown.joinable() ? "lock" : "lock-open",
                                () -> classes.setJoinable(account, id, !shown.joinable())),
                        Action.of(
                                shown.allowsOutside() ? text("class.sharingOff") : text("class.sharingOn"),
                                "share-2",
                                () -> {
                                    classes.setAllowsOutside(account, id, !shown.allowsOutside());
                                    Toasts.news(
                                            shown.allowsOutside()
                                                    ? text("class.sharingIsOff")
                                                    : text("class.sharingIsOn"));
                                })),
                List.of(
                        Action.of(
                                shown.archived() ? text("class.reopen") : text("class.archive"),
                                "box",
                                () -> classes.setArchived(account, id, !shown.archived())),
                        Action.of(
                                        text("class.delete"),
                                        "trash",
                                        () -> FormDialog.confirm(
                                                text("class.delete"),
                                                text("class.deleteQuestion", shown.title()),
                                                text("class.delete"),
                                                () -> {
                                                    school.publishing().deleteClass(account, id);
                                                    UI.getCurrent().navigate("");
                                                }))
                                .when(shown::archived)));
    }

    private List<Component> gallery(ClassId id) {
        Div cards = Layouts.div("cards");
        for (Gallery.Exhibit game : school.gallery().list(account, id)) {
            String address = "api/classes/" + id + "/gallery/" + game.project();
            cards.add(Buttons.button(
                    "card",
                    () -> Showing.open(game.assignment(), game.authors(), address + "/pack", ""),
                    game.hasPicture()
                            ? Layouts.styled(new Image(address + "/picture", ""), "card-picture")
                            : Layouts.div("card-picture", Icon.of("play").create()),
                    Layouts.div(
                            "card-text",
                            Layouts.span("card-title clip", game.authors()),
                            Layouts.span("muted clip", game.assignment()))));
        }
        return List.of(cards.getComponentCount() > 0 ? cards : Layouts.emptyState("gamepad-2", text("gallery.empty")));
    }
}
