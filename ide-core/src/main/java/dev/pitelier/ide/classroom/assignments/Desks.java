package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import java.util.Optional;

/** The one way to a copy's record: for its authors, without the hidden checks, and for its teachers. */
public final class Desks {
    private final Classes classes;
    private final Assignments assignments;
    private final Works works;

    public Desks(Classes classes, Assignments assignments, Works works) {
        this.classes = classes;
        this.assignments = assignments;
        this.works = works;
    }

    public Optional<Desk> find(Account account, ProjectId project) {
        return works.find(project).flatMap(work -> view(account, work));
    }

    /** This person's own copy, once they have started. */
    public Optional<Desk> own(Account account, AssignmentId assignment) {
        return works.find(assignment, account).flatMap(work -> view(account, work));
    }

    public Desk require(Account account, ProjectId project) {
        return find(account, project)
                .orElseThrow(() -> Refusal.notFound("There is no such project, or it is not shared with you."));
    }

    public Desk requireTeacher(Account account, ProjectId project) {
        Desk desk = require(account, project);
        desk.schoolClass().requireTeacher();
        return desk;
    }

    public Assignments assignments() {
        return assignments;
    }

    private Optional<Desk> view(Account account, Work work) {
        Assignment assignment = assignments.get(work.assignment());
        return classes.list(account).stream()
                .filter(joined ->
                        joined.id().equals(assignment.schoolClass()) && (joined.teaches() || work.isBy(account)))
                .findFirst()
                .map(joined -> new Desk(
                        joined,
                        assignment,
                        joined.teaches() ? work : work.withoutHiddenChecks(),
                        assignments.dueFor(assignment, work.authors())));
    }
}
