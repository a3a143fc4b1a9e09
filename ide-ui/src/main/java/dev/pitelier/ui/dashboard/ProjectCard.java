package dev.pitelier.ui.dashboard;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Article;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Menus;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.FormDialog;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One project: its picture, its name, and what can be done with it as a whole. */
final class ProjectCard extends Article {
    private final Project project;
    private final Projects projects;
    private final Account account;
    private final Runnable changed;

    ProjectCard(Project project, Projects projects, Account account, Runnable changed) {
        this.project = project;
        this.projects = projects;
        this.account = account;
        this.changed = changed;
        addClassName("card");
        Component title =
                project.binned() ? new Span(project.title()) : new Anchor(addressOf(project.id()), project.title());
        String edited = project.owner().equals(account.username())
                ? text("dashboard.edited", Messages.ago(project.editedAt()))
                : text("dashboard.editedOwner", Messages.ago(project.editedAt()), project.owner());
        Div words = Layouts.div(
                "card-text grow", Layouts.styled(title, "card-title clip"), Layouts.span("muted clip", edited));
        add(
                picture(),
                Layouts.div(
                        "row",
                        words,
                        Menus.tool(
                                "ellipsis",
                                text("dashboard.more", project.title()),
                                project.binned() ? binnedMenu() : menu())));
    }

    static String addressOf(ProjectId id) {
        return "project/" + id;
    }

    static void open(ProjectId id) {
        UI.getCurrent().navigate(addressOf(id));
    }

    private Component picture() {
        if (project.binned() || !projects.hasThumbnail(project.id())) {
            return Layouts.div("card-picture", Icon.of("gamepad-2").create());
        }
        return Layouts.styled(new Image("api/projects/" + project.id() + "/thumbnail", ""), "card-picture");
    }

    private List<List<Action>> menu() {
        BooleanSupplier owned = () -> project.access().includes(Access.OWNER);
        return List.of(
                List.of(
                        Action.of(text("dashboard.rename"), "pencil", this::rename)
                                .when(owned),
                        Action.of(
                                text("dashboard.duplicate"),
                                "copy-plus",
                                then(() -> projects.duplicate(account, project.id()))),
                        Action.of(
                                text("project.download"),
                                "download",
                                () -> Browser.download(
                                        "api/projects/" + project.id() + "/zip", project.slug() + ".zip"))),
                List.of(Action.of(text("bin.move"), "trash", then(() -> projects.bin(account, project.id())))
                        .when(owned)));
    }

    private List<List<Action>> binnedMenu() {
        Runnable destroy = () -> FormDialog.confirm(
                text("bin.destroy"),
                text("bin.destroyQuestion", project.title()),
                text("bin.destroy"),
                then(() -> projects.destroy(account, project.id())));
        return List.of(
                List.of(Action.of(
                        text("bin.restore"), "rotate-ccw", then(() -> projects.restore(account, project.id())))),
                List.of(Action.of(text("bin.destroy"), "trash", destroy)));
    }

    private void rename() {
        FormDialog.prompt(
                text("dashboard.rename"),
                text("dashboard.name"),
                project.title(),
                text("dashboard.rename"),
                title -> then(() -> projects.rename(account, project.id(), title))
                        .run());
    }

    private Runnable then(Runnable change) {
        return () -> {
            change.run();
            changed.run();
        };
    }
}
