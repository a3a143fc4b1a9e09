package dev.pitelier.ui.play;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ui.live.LiveLink;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.project.ProjectView;
import dev.pitelier.ui.widgets.Layouts;
import jakarta.annotation.security.PermitAll;

/** The game in a browser tab of its own. Edits in the editor's tab still reach it. */
@Route("project/:id/play")
@PermitAll
public final class PlayView extends ProjectView {
    public PlayView(Sessions sessions, SignedIn signedIn) {
        super(sessions, signedIn);
    }

    @Override
    protected Component build(OpenProject project, QueryParameters query) {
        Component game = Playing.game(project);
        game.getElement().setAttribute("alone", true);
        Header bar = Layouts.styled(
                new Header(
                        Layouts.div(
                                "row",
                                Layouts.div("logo"),
                                Layouts.styled(
                                        new H1(project.session().project().title()), "project-name clip")),
                        Layouts.element("pitelier-play-controls"),
                        Layouts.div("row", new LiveLink(project.session()))),
                "top-bar");
        Component console =
                Layouts.region("dock dock-bottom", text("play.console"), Layouts.element("pitelier-console"));
        return Layouts.div(
                "play-page",
                bar,
                Layouts.styled(new Main(game, Layouts.splitter("play-console", false, true), console), "docks-down"));
    }
}
