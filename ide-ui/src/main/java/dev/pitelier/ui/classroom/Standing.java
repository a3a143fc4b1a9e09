package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;

import com.vaadin.flow.component.Component;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.pages.Page;
import java.time.Instant;
import java.util.Optional;

/** How a copy stands, in a few words. The wall, the gradebook and the student's own pages all use these. */
public final class Standing {
    private Standing() {}

    public static Component handIn(Optional<Work> work, Optional<Instant> due) {
        if (work.flatMap(Work::handIn).isPresent()) {
            return work.get().isLate(due)
                    ? Page.chip("amber", text("work.late"))
                    : Page.chip("green", text("work.handedIn"));
        }
        if (due.filter(Instant.now()::isAfter).isPresent()) {
            return Page.chip("error", text("work.overdue"));
        }
        return work.isPresent() ? Page.chip("blue", text("work.started")) : Page.chip("muted", text("work.notStarted"));
    }

    /** The hand-in's checks, unless the student has run them again since. */
    static Optional<Report> newest(Work work) {
        return work.handIn()
                .flatMap(Work.HandIn::checks)
                .filter(handed -> work.checks()
                        .filter(latest -> latest.millis() > handed.millis())
                        .isEmpty())
                .or(work::checks);
    }

    public static String score(Report report) {
        if (!report.trouble().isEmpty()) {
            return text("checks.cutOff");
        }
        return report.checks().isEmpty()
                ? text("checks.none")
                : text("checks.score", report.passed(), report.checks().size());
    }

    public static String due(Optional<Instant> due) {
        return due.map(time -> text("work.due", Dates.show(time))).orElse(text("work.noDue"));
    }
}
