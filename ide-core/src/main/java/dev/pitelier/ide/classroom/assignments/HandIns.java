package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.checks.CheckQueue;
import dev.pitelier.ide.classroom.checks.CheckRun;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.classes.ClassEvents;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;

/** Checking a copy, and handing it in. Methods throw {@link Refusal}. */
public final class HandIns {
    private final Ide ide;
    private final Desks desks;
    private final Works works;
    private final CheckRun run;
    private final CheckQueue queue;
    private final ClassEvents events;

    public HandIns(Ide ide, Desks desks, Works works, CheckRun run, CheckQueue queue, ClassEvents events) {
        this.ide = ide;
        this.desks = desks;
        this.works = works;
        this.run = run;
        this.queue = queue;
        this.events = events;
        queue.onFinished(events::changed);
    }

    /** Queues the hand-ins that a stop left unchecked. */
    public void resume() {
        works.unchecked().forEach(this::enqueue);
    }

    /** Queues the visible checks, to run on the files as they are when their turn comes. */
    public void check(Account account, ProjectId project) {
        enqueue(desks.require(account, project).work());
    }

    public boolean isChecking(ProjectId project) {
        return queue.has(project);
    }

    /** Pins the work as it is now, in place of any earlier hand-in, and queues all checks on it. */
    public void handIn(Account author, ProjectId project) {
        Desk desk = desks.require(author, project);
        desk.schoolClass().requireOpen();
        if (!desk.work().isBy(author)) {
            throw new Refusal(Refusal.Reason.FORBIDDEN, "Only its author can hand this in.");
        }
        try (EditorSession session = ide.sessions().visit(author, project, Repositories.MAIN_BRANCH)) {
            ide.database()
                    .change(
                            "UPDATE student_work SET handed_commit = ?, handed_at = ?, handed_checks = NULL WHERE project_id = ?",
                            Copies.keep(session, "Hand in"),
                            System.currentTimeMillis(),
                            project.value());
        }
        enqueue(desk.work());
    }

    public void checkAgain(Account teacher, ProjectId project) {
        Work work = desks.requireTeacher(teacher, project).work();
        ide.database().change("UPDATE student_work SET handed_checks = NULL WHERE project_id = ?", project.value());
        enqueue(work);
    }

    private void enqueue(Work work) {
        queue.add(
                desks.assignments().get(work.assignment()).schoolClass(),
                work.project(),
                () -> runChecks(work.project()));
        events.changed(work.project());
    }

    /** A hand-in that has no result goes first. */
    private void runChecks(ProjectId project) throws IOException, InterruptedException {
        Work work = works.find(project).orElse(null);
        if (work == null) {
            return;
        }
        Assignment assignment = desks.assignments().get(work.assignment());
        Optional<Work.HandIn> handed =
                work.handIn().filter(handIn -> handIn.checks().isEmpty());
        try (Repository starter = ide.sessions().folder(assignment.starter()).openRepository();
                Repository copy = ide.sessions().folder(project).openRepository()) {
            ProjectFiles game = handed.isPresent()
                    ? Repositories.commit(copy, handed.get().commit())
                    : ide.sessions().files(project);
            Report report = run.run(
                    game,
                    Repositories.commit(starter, assignment.published().orElseThrow()),
                    handed.isPresent(),
                    ide.sessions().folder(project).replays());
            ide.database()
                    .change(
                            "UPDATE student_work SET latest_checks = ? WHERE project_id = ?",
                            report.visible().stored(),
                            project.value());
            // Not if it was handed in again, or the checks were mended, meanwhile: then another run is waiting.
            handed.ifPresent(handIn -> ide.database()
                    .change(
                            """
                    UPDATE student_work SET handed_checks = ? WHERE project_id = ? AND handed_commit = ?
                    AND assignment_id IN (SELECT id FROM assignment WHERE published_commit = ?)""",
                            report.stored(),
                            project.value(),
                            handIn.commit(),
                            assignment.published().orElseThrow()));
        } catch (IOException e) {
            // A hand-in is left without a result, since the fault is not the student's.
            ide.database()
                    .change(
                            "UPDATE student_work SET latest_checks = ? WHERE project_id = ?",
                            Report.of(
                                            List.of(),
                                            "The server could not run the checks. Try again, or tell your teacher.")
                                    .stored(),
                            project.value());
            throw e;
        }
    }
}
