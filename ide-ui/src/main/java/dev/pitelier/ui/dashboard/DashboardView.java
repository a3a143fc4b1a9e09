package dev.pitelier.ui.dashboard;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Input;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.templates.Templates;
import dev.pitelier.ui.accounts.AccountMenu;
import dev.pitelier.ui.classroom.ClassList;
import dev.pitelier.ui.history.ImportDialog;
import dev.pitelier.ui.team.TokensDialog;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Events;
import dev.pitelier.ui.widgets.Layouts;
import jakarta.annotation.security.PermitAll;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A person's projects, most recently edited first. */
@Route("")
@PermitAll
public final class DashboardView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final Projects projects;
    private final Accounts accounts;
    private final SignedIn signedIn;
    private final School school;
    private final H1 heading = Layouts.styled(new H1(), "grow");
    private final Input filter = Layouts.filter(text("dashboard.filter"));
    private final NativeButton bin = Buttons.plain("trash", text("bin.title"), this::toggleBin);
    private final Div content = Layouts.div("stack");
    private boolean inBin;

    private record Imported(String id) {}

    public DashboardView(Projects projects, Accounts accounts, SignedIn signedIn, School school) {
        this.school = school;
        this.projects = projects;
        this.accounts = accounts;
        this.signedIn = signedIn;
        addClassName("dashboard");
        filter.addValueChangeListener(change -> refresh());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (signedIn.isLocal()) {
            event.forwardTo(ProjectCard.addressOf(
                    projects.list(signedIn.account()).getFirst().id()));
            return;
        }
        HtmlContainer zip = Layouts.element("pitelier-zip-upload");
        Events.on(zip, "project-imported", Imported.class, imported -> ProjectCard.open(new ProjectId(imported.id())));
        Header bar = Layouts.styled(
                new Header(
                        Layouts.div("brand grow", Layouts.div("logo"), new Span(text("product.name"))),
                        Layouts.element("pitelier-theme-switch"),
                        AccountMenu.create(
                                signedIn.account(), accounts, List.of(TokensDialog.action(signedIn.account())))),
                "top-bar");
        Div tools = Layouts.div(
                "row",
                heading,
                filter,
                bin,
                ImportDialog.button(signedIn.account()),
                zip,
                Buttons.primary(
                        "plus",
                        text("dashboard.new"),
                        () -> newProject().show(Templates.all().getFirst().id())));
        removeAll();
        add(bar, Layouts.styled(new Main(new ClassList(school, signedIn.account()), tools, content), "stack"));
        refresh();
    }

    private NewProjectDialog newProject() {
        return new NewProjectDialog(projects, signedIn.account());
    }

    private void toggleBin() {
        inBin = !inBin;
        refresh();
    }

    private void refresh() {
        List<Project> here = projects.list(signedIn.account()).stream()
                .filter(project -> project.binned() == inBin)
                .toList();
        String wanted = filter.getValue().strip().toLowerCase(Locale.ROOT);
        Div cards = Layouts.div("cards");
        here.stream()
                .filter(project -> project.title().toLowerCase(Locale.ROOT).contains(wanted))
                .sorted(Comparator.comparing(Project::editedAt).reversed())
                .forEach(project -> cards.add(new ProjectCard(project, projects, signedIn.account(), this::refresh)));
        heading.setText(inBin ? text("bin.title") : text("dashboard.title"));
        Buttons.setPressed(bin, inBin);
        content.removeAll();
        if (cards.getComponentCount() > 0) {
            content.add(cards);
        } else if (!here.isEmpty()) {
            content.add(Layouts.emptyState("search", text("dashboard.noMatch")));
        } else if (inBin) {
            content.add(Layouts.emptyState("trash", text("bin.empty")));
        } else {
            content.add(
                    Layouts.styled(new Paragraph(text("dashboard.empty")), "muted"),
                    new TemplateCards(template -> newProject().show(template)));
        }
    }

    @Override
    public String getPageTitle() {
        return text("product.page", text("dashboard.title"));
    }
}
