package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.assets.merge.Side;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.checks.CheckRun;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.history.Choice;
import dev.pitelier.ide.history.Handouts;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.HeldProjects;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.Branches;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Repository;

/** Makes students' copies of a starter, and keeps them up with it. Methods throw {@link Refusal}. */
public final class Copies {

    private final Ide ide;
    private final Classes classes;
    private final Assignments assignments;
    private final Works works;
    private final HeldProjects held;
    /** Starting shares it, so that a class can start at once. Grouping and publishing need the copies to hold still. */
    final ReadWriteLock roll = new ReentrantReadWriteLock();

    private final Map<AccountId, Object> starting = new ConcurrentHashMap<>();

    public Copies(Ide ide, Classes classes, Assignments assignments, Works works, HeldProjects held) {
        this.ide = ide;
        this.classes = classes;
        this.assignments = assignments;
        this.works = works;
        this.held = held;
    }

    /** This person's copy, which is made on first use. A teacher gets one too, to try the assignment or to show it. */
    public ProjectId start(Account member, AssignmentId id) {
        roll.readLock().lock();
        try {
            synchronized (starting.computeIfAbsent(member.id(), person -> new Object())) {
                Assignment assignment = assignments.require(member, id);
                ProjectId copy = works.find(id, member).map(Work::project).orElseGet(() -> make(member, assignment));
                classes.changed(assignment.schoolClass());
                return copy;
            }
        } finally {
            roll.readLock().unlock();
        }
    }

    /** Has these students share one copy. If one of them has started, it is theirs. */
    public ProjectId group(Account teacher, AssignmentId id, Set<AccountId> chosen) {
        roll.writeLock().lock();
        try {
            Assignment assignment = assignments.requireTeacher(teacher, id);
            List<Account> students = classes.students(teacher, assignment.schoolClass()).stream()
                    .filter(student -> chosen.contains(student.id()))
                    .toList();
            List<ProjectId> started = students.stream()
                    .flatMap(student -> works.find(id, student).stream())
                    .map(Work::project)
                    .distinct()
                    .toList();
            if (students.isEmpty() || started.size() > 1) {
                throw Refusal.invalid(
                        "Choose students of whom at most one has started, so that nobody's work is lost.");
            }
            ProjectId copy = started.isEmpty() ? make(students.getFirst(), assignment) : started.getFirst();
            ide.database()
                    .inTransaction(() -> students.stream()
                            .filter(student -> works.find(id, student).isEmpty())
                            .forEach(student -> works.addAuthor(copy, id, student)));
            classes.changed(assignment.schoolClass());
            return copy;
        } finally {
            roll.writeLock().unlock();
        }
    }

    private ProjectId make(Account author, Assignment assignment) {
        classes.require(author, assignment.schoolClass()).requireOpen();
        String published = assignment.published().orElseThrow(() -> Refusal.invalid("Publish the assignment first."));
        var base = new CompletableFuture<String>();
        Project made = ide.projects().create(author, assignment.title(), folder -> {
            try (Repository starter =
                    ide.sessions().folder(assignment.starter()).openRepository()) {
                base.complete(Handouts.start(
                        starter,
                        published,
                        Predicate.not(CheckRun::isHidden),
                        folder.repository(),
                        "Start " + assignment.title()));
            }
        });
        works.add(held.hold(made, author), assignment, base.join(), author);
        return made.id();
    }

    /** Merges the published starter into a copy. Gives the files in which both had changed the same place: there the student's stays. */
    Set<String> catchUp(Account teacher, Assignment assignment, Work work) {
        String published = assignment.published().orElseThrow();
        try (EditorSession session = ide.sessions().visit(teacher, work.project(), Repositories.MAIN_BRANCH);
                Repository starter = ide.sessions().folder(assignment.starter()).openRepository();
                Repository copy = session.pushes().repository()) {
            String base = Handouts.copy(
                    starter,
                    published,
                    Predicate.not(CheckRun::isHidden),
                    copy,
                    Optional.of(work.baseCommit()),
                    "Mend the starter");
            keep(session, "Keep the work from before the starter was mended");
            Branches.Merging merging = session.branches().mergeCommit(base, "Take the mended starter");
            var answers = new HashMap<String, Side>();
            var clashes = new TreeSet<String>();
            while (merging.attempt(answers) instanceof HostedBranch.Merge.NeedsAnswers(List<Choice> choices)) {
                choices.forEach(choice -> {
                    answers.put(choice.key(), Side.OURS);
                    clashes.add(choice.path());
                });
            }
            ide.database()
                    .change(
                            "UPDATE student_work SET starter_commit = ?, base_commit = ? WHERE project_id = ?",
                            published,
                            base,
                            work.project().value());
            return clashes;
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
    }

    /** Puts a copy back to the starter. What was there stays in its history. */
    public void reset(Account teacher, ProjectId project) {
        Work work = works.find(project).orElseThrow(() -> Refusal.notFound("There is no such copy."));
        Assignment assignment = assignments.requireTeacher(teacher, work.assignment());
        try (EditorSession session = ide.sessions().visit(teacher, project, Repositories.MAIN_BRANCH)) {
            keep(session, "Keep the work from before the reset");
            session.versions().restore(work.baseCommit(), Optional.empty());
        }
        ide.database().change("UPDATE student_work SET latest_checks = NULL WHERE project_id = ?", project.value());
        work.authors()
                .forEach(author -> ide.accounts()
                        .audit()
                        .note(
                                teacher.id().value(),
                                AuditLog.Deed.WORK_RESET,
                                author.id().value(),
                                assignment.title()));
        classes.changed(assignment.schoolClass());
    }

    /** Gives a commit that has all of a session's work. */
    static String keep(EditorSession session, String message) {
        Versions versions = session.versions();
        return (versions.changes().isEmpty() ? versions.log(1).getFirst() : versions.commit(message)).id();
    }

    void destroy(ProjectId project) {
        held.destroy(project);
    }
}
