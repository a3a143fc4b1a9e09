package dev.pitelier.ui.editor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.project.ProjectView;
import dev.pitelier.ui.workbench.Workbench;
import jakarta.annotation.security.PermitAll;
import java.util.Optional;

/** The editor, on one branch of one project. {@code ?open=} names the file to open first. */
@Route("project/:id")
@PermitAll
public final class EditorView extends ProjectView {
    private final SignedIn signedIn;

    public EditorView(Sessions sessions, SignedIn signedIn) {
        super(sessions, signedIn);
        this.signedIn = signedIn;
    }

    @Override
    protected Component build(OpenProject project, QueryParameters query) {
        Workbench workbench = new Workbench(project);
        Features.install(workbench, signedIn);
        TopBar.install(workbench, signedIn);
        workbench.actions().bindKeys(workbench);
        workbench.actions().refresh();
        Optional<ResPath> asked =
                query.getSingleParameter("open").flatMap(ResPath::tryOf).filter(project.files()::exists);
        workbench.getElement().setAttribute("restores", asked.isEmpty());
        asked.or(project::mainScene).ifPresent(workbench.documents()::open);
        return workbench;
    }
}
