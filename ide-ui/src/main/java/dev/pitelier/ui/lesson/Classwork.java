package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Desk;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;
import java.util.Optional;

/** Adds the assignment's dock to a copy or a starter, and puts a student's editor under their teachers' control. */
public final class Classwork {
    private Classwork() {}

    public static void install(Workbench workbench, School school) {
        EditorSession session = workbench.project().session();
        ProjectId project = session.project().id();
        Optional<Desk> desk = school.desks().find(session.account(), project);
        Optional<Assignment> starter = school.assignments().ofStarter(project);
        desk.ifPresent(found -> dock(workbench, new CopyDock(workbench, school, found)));
        starter.ifPresent(found -> dock(workbench, new StarterDock(school, session.account(), found)));
        new Steering(workbench, school, desk.isPresent()).install();
    }

    private static void dock(Workbench workbench, Component content) {
        Component dock = Layouts.region("dock dock-lesson", text("lesson.title"), content);
        Component splitter = Layouts.splitter("lesson", true, true);
        workbench
                .at(Workbench.Place.RIGHT)
                .getElement()
                .getParent()
                .appendChild(splitter.getElement(), dock.getElement());
        Action toggle = workbench
                .actions()
                .add(Action.of(
                        text("lesson.toggle"),
                        "graduation-cap",
                        () -> workbench.setClassName("hides-lesson", !workbench.hasClassName("hides-lesson"))));
        workbench.at(Workbench.Place.BAR_END).add(workbench.actions().tool(toggle));
    }
}
