package dev.pitelier.ui.project;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.QueryParameters;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ui.shell.Gate;
import org.jspecify.annotations.Nullable;

/** A page on one project, named by the route's {@code id} and {@code ?branch=}. Its session ends when it is left. */
public abstract class ProjectView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final Sessions sessions;
    private final SignedIn signedIn;
    private @Nullable OpenProject project;

    protected ProjectView(Sessions sessions, SignedIn signedIn) {
        this.sessions = sessions;
        this.signedIn = signedIn;
        addDetachListener(left -> closeProject());
    }

    protected abstract Component build(OpenProject opened, QueryParameters query);

    @Override
    public final void beforeEnter(BeforeEnterEvent event) {
        closeProject();
        QueryParameters query = event.getLocation().getQueryParameters();
        OpenProject opened;
        try {
            ProjectId id = new ProjectId(event.getRouteParameters().get("id").orElseThrow());
            EditorSession session = query.getSingleParameter("branch")
                    .map(branch -> sessions.open(signedIn.account(), id, branch))
                    .orElseGet(() -> sessions.open(signedIn.account(), id));
            opened = new OpenProject(session, event.getUI());
        } catch (Refusal refusal) {
            event.rerouteToError(NotFoundException.class, refusal.getMessage());
            return;
        }
        project = opened;
        opened.on(ProjectEvent.Ended.class, ended -> showEnded(ended.reason()));
        removeAll();
        add(build(opened, query));
    }

    private void showEnded(String reason) {
        removeAll();
        add(Gate.deadEnd(text("project.ended"), reason));
    }

    private void closeProject() {
        if (project != null) {
            project.close();
            project = null;
        }
    }

    @Override
    public String getPageTitle() {
        return project == null
                ? text("product.name")
                : text("product.page", project.session().project().title());
    }
}
