package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gives an assignment to its class, sends later mends after it, and takes it away. Methods throw {@link Refusal}. */
public final class Publishing {
    /**
     * A copy that did not simply take the mend.
     *
     * @param clashes the files in which the student's version of a place was kept
     * @param refusal why the copy is unchanged, or empty. Publishing again retries it
     */
    public record Note(String authors, Set<String> clashes, String refusal) {}

    /** @param updated the number of copies that took the mend */
    public record Result(int updated, List<Note> notes) {}

    private final Ide ide;
    private final Classes classes;
    private final Assignments assignments;
    private final Works works;
    private final Copies copies;
    private final HandIns handIns;

    public Publishing(Ide ide, Classes classes, Assignments assignments, Works works, Copies copies, HandIns handIns) {
        this.ide = ide;
        this.classes = classes;
        this.assignments = assignments;
        this.works = works;
        this.copies = copies;
        this.handIns = handIns;
    }

    /** Publishes the starter as it is now. Copies take it by merge, and hand-ins are checked again. */
    public Result publish(Account teacher, AssignmentId id) {
        Assignment before = assignments.requireTeacher(teacher, id);
        classes.require(teacher, before.schoolClass()).requireOpen();
        String commit;
        copies.roll.writeLock().lock();
        try (EditorSession starter = ide.sessions().visit(teacher, before.starter(), Repositories.MAIN_BRANCH)) {
            commit = Copies.keep(starter, "Publish to the class");
            ide.database().change("UPDATE assignment SET published_commit = ? WHERE id = ?", commit, id.value());
        } finally {
            copies.roll.writeLock().unlock();
        }
        ide.accounts()
                .audit()
                .note(teacher.id().value(), AuditLog.Deed.ASSIGNMENT_PUBLISHED, AuditLog.NOBODY, before.title());
        Assignment after = assignments.get(id);
        var notes = new ArrayList<Note>();
        int updated = 0;
        for (Work work : works.of(id)) {
            if (work.starterCommit().equals(commit)) {
                continue;
            }
            try {
                Set<String> clashes = copies.catchUp(teacher, after, work);
                updated++;
                if (!clashes.isEmpty()) {
                    notes.add(new Note(work.authorNames(), clashes, ""));
                }
            } catch (Refusal refusal) {
                notes.add(new Note(work.authorNames(), Set.of(), refusal.getMessage()));
            }
            if (work.handIn().isPresent()) {
                handIns.checkAgain(teacher, work.project());
            }
        }
        classes.changed(after.schoolClass());
        return new Result(updated, notes);
    }

    /** Deletes an assignment for good, with every copy of it. */
    public void delete(Account teacher, AssignmentId id) {
        copies.roll.writeLock().lock();
        try {
            Assignment assignment = assignments.requireTeacher(teacher, id);
            works.of(id).forEach(work -> copies.destroy(work.project()));
            ide.database().change("DELETE FROM assignment WHERE id = ?", id.value());
            copies.destroy(assignment.starter());
            ide.accounts()
                    .audit()
                    .note(teacher.id().value(), AuditLog.Deed.ASSIGNMENT_DELETED, AuditLog.NOBODY, assignment.title());
            classes.changed(assignment.schoolClass());
        } finally {
            copies.roll.writeLock().unlock();
        }
    }

    /** Deletes an archived class for good, with all its work. */
    public void deleteClass(Account teacher, ClassId id) {
        if (!classes.requireTeacher(teacher, id).archived()) {
            throw Refusal.invalid("Archive the class first.");
        }
        assignments.list(teacher, id).forEach(assignment -> delete(teacher, assignment.id()));
        classes.delete(teacher, id);
    }
}
