package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.checks.TestRuns;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.workbench.Workbench;

/** Runs the project's game tests, and shows how they went. A student's copy has its assignment's checks instead. */
public final class TestsPanel extends Div {
    private static final String ICON = "flask-conical";

    private final EditorSession session;
    private final TestRuns runs;
    private final NativeButton start = Buttons.plain("play", text("tests.run"), this::run);
    private final Div results = Layouts.div("grow", Layouts.span("muted", text("tests.advice")));
    private final Workbench.Panel panel;

    private TestsPanel(Workbench workbench, TestRuns runs) {
        this.runs = runs;
        session = workbench.project().session();
        addClassNames("scroll", "tests-panel");
        results.getElement().setAttribute("aria-live", "polite");
        add(start, results);
        panel = workbench.addPanel(ICON, text("tests.title"), this);
    }

    public static void install(Workbench workbench, School school) {
        EditorSession session = workbench.project().session();
        if (session.canEdit()
                && school.desks()
                        .find(session.account(), session.project().id())
                        .isEmpty()) {
            TestsPanel tests = new TestsPanel(workbench, school.testRuns());
            workbench
                    .actions()
                    .add(Action.of(text("tests.run"), ICON, tests::run).when(tests.start::isEnabled));
        }
    }

    private void run() {
        panel.show();
        UI page = UI.getCurrent();
        AfterSaving.run(page, () -> {
            runs.start(session, page.accessLater(this::show, () -> {}));
            start.setEnabled(false);
            results.removeAll();
            results.add(Layouts.span("muted", text("tests.running")));
        });
    }

    private void show(Report report) {
        start.setEnabled(true);
        panel.setCount(report.checks().size() - report.passed(), "error");
        results.removeAll();
        results.add(
                report.checks().isEmpty() && report.trouble().isEmpty()
                        ? Layouts.span("muted", text("tests.none"))
                        : CheckList.report(session.project().id(), report, "", true));
    }
}
