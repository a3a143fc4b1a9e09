package dev.pitelier.ui.lesson;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.checks.CheckRun;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ui.classroom.Showing;
import dev.pitelier.ui.classroom.Standing;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.pages.Page;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Icon;
import dev.pitelier.ui.widgets.Layouts;
import dev.pitelier.ui.widgets.Messages;
import java.util.ArrayList;
import java.util.List;

/** What passed and what did not, in the checks' own words. */
final class CheckList {
    private CheckList() {}

    static List<Component> of(Work work, boolean teaches, boolean checking) {
        var content = new ArrayList<Component>();
        if (checking) {
            content.add(Layouts.notice("muted", text("checks.running")));
        }
        work.checks()
                .ifPresentOrElse(
                        report -> content.add(
                                report(work.project(), report, text("checks.last", Messages.ago(report.time())), true)),
                        () -> content.add(Layouts.span("muted", text("checks.advice"))));
        work.handIn().ifPresent(handIn -> {
            String when = text(
                    "checks.handedIn",
                    Dates.show(handIn.time()),
                    handIn.commit().substring(0, 7));
            content.add(handIn.checks()
                    .filter(report -> teaches)
                    .map(report -> report(work.project(), report, when, false))
                    .orElseGet(() -> Layouts.span("muted", when)));
        });
        return content;
    }

    /** @param replayable only the last run's replays are kept */
    static Component report(ProjectId project, Report report, String about, boolean replayable) {
        Div list = Layouts.div(
                "stack check-report",
                Layouts.div("check-score", new H3(Standing.score(report)), Layouts.span("muted", about)));
        if (!report.trouble().isEmpty()) {
            list.add(Layouts.notice("error", report.trouble()));
        }
        for (Report.Check check : report.checks()) {
            Div words = Layouts.div(
                    "grow",
                    Layouts.span("unseen", check.passed() ? text("checks.passed") : text("checks.failed")),
                    new Span(check.title()));
            if (check.hidden()) {
                words.add(Page.chip("muted", text("checks.hidden")));
            }
            if (!check.passed()) {
                words.add(Layouts.span("muted check-why", check.why()));
            }
            if (replayable && !check.replay().isEmpty()) {
                String folder = "api/projects/" + project + "/checks/";
                words.add(Buttons.plain(
                        "film",
                        text("checks.watch"),
                        () -> Showing.open(
                                check.title(), check.why(), folder + CheckRun.PACK, folder + check.replay())));
            }
            list.add(Layouts.div(
                    check.passed() ? "check passed" : "check failed",
                    (check.passed() ? new Icon("circle-check", "green") : new Icon("circle-x", "error")).create(),
                    words));
        }
        return list;
    }
}
