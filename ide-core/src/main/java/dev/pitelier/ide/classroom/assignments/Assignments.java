package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Classes;
import dev.pitelier.ide.projects.HeldProjects;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.templates.Lesson;
import dev.pitelier.templates.Template;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The assignments of classes, and their deadlines. Methods throw {@link Refusal}. */
public final class Assignments {
    private static final int MAX_TITLE_LENGTH = 80;
    private static final int MAX_INSTRUCTIONS_LENGTH = 50_000;

    /** What a starter is copied from. */
    public sealed interface Source {
        record FromLesson(Lesson lesson) implements Source {}

        record FromTemplate(Template template) implements Source {}

        record FromProject(ProjectId project) implements Source {}
    }

    /** What a teacher writes. */
    public record Brief(String title, String instructions, Optional<Instant> due) {
        public Brief {
            title = Words.line("An assignment's name", title, 1, MAX_TITLE_LENGTH);
            instructions = Words.text("Instructions", instructions, MAX_INSTRUCTIONS_LENGTH);
        }
    }

    private final Ide ide;
    private final Database database;
    private final Classes classes;
    private final HeldProjects held;

    public Assignments(Ide ide, Classes classes, HeldProjects held) {
        this.ide = ide;
        database = ide.database();
        this.classes = classes;
        this.held = held;
    }

    /** Oldest first. */
    public List<Assignment> list(Account member, ClassId id) {
        boolean teaches = classes.require(member, id).teaches();
        return query("class_id", id.value()).stream()
                .filter(assignment -> teaches || assignment.published().isPresent())
                .toList();
    }

    public Assignment require(Account member, AssignmentId id) {
        return query("id", id.value()).stream()
                .filter(found -> classes.require(member, found.schoolClass()).teaches()
                        || found.published().isPresent())
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("There is no such class, or you are not in it."));
    }

    public Assignment requireTeacher(Account teacher, AssignmentId id) {
        Assignment assignment = require(teacher, id);
        classes.requireTeacher(teacher, assignment.schoolClass());
        return assignment;
    }

    /** The assignment whose starter this project is. Only its teachers can open that. */
    public Optional<Assignment> ofStarter(ProjectId starter) {
        return query("starter_id", starter.value()).stream().findFirst();
    }

    Assignment get(AssignmentId id) {
        return query("id", id.value()).getFirst();
    }

    public Assignment create(Account teacher, ClassId in, Source source, Brief brief) {
        classes.requireTeacher(teacher, in).requireOpen();
        Projects projects = ide.projects();
        Project made = switch (source) {
            case Source.FromLesson(Lesson lesson) -> projects.createFromFiles(teacher, brief.title, lesson.starter());
            case Source.FromTemplate(Template template) ->
                projects.createFromTemplate(teacher, brief.title, template.id());
            case Source.FromProject(ProjectId project) -> projects.duplicate(teacher, project);
        };
        projects.rename(teacher, made.id(), brief.title);
        var id = new AssignmentId(Tokens.random(16));
        database.change(
                "INSERT INTO assignment (id, class_id, title, instructions, starter_id, due_at, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                id.value(),
                in.value(),
                brief.title,
                brief.instructions,
                held.hold(made, teacher).value(),
                brief.due.map(Instant::toEpochMilli).orElse(null),
                System.currentTimeMillis());
        classes.changed(in);
        return get(id);
    }

    public void update(Account teacher, AssignmentId id, Brief brief) {
        Assignment assignment = requireTeacher(teacher, id);
        database.change(
                "UPDATE assignment SET title = ?, instructions = ?, due_at = ? WHERE id = ?",
                brief.title,
                brief.instructions,
                brief.due.map(Instant::toEpochMilli).orElse(null),
                id.value());
        classes.changed(assignment.schoolClass());
    }

    /** Gives one student a later deadline, or with none takes it back. */
    public void extend(Account teacher, AssignmentId id, AccountId student, Optional<Instant> due) {
        Assignment assignment = requireTeacher(teacher, id);
        if (due.isPresent() && !assignment.due().filter(due.get()::isAfter).isPresent()) {
            throw Refusal.invalid("An extension ends after the class's due date.");
        }
        database.inTransaction(() -> {
            database.sql()
                    .sql("DELETE FROM deadline_extension WHERE assignment_id = ? AND account_id = ?")
                    .params(id.value(), student.value())
                    .update();
            due.ifPresent(time -> database.sql()
                    .sql("INSERT INTO deadline_extension (assignment_id, account_id, due_at) VALUES (?, ?, ?)")
                    .params(id.value(), student.value(), time.toEpochMilli())
                    .update());
        });
        ide.accounts()
                .audit()
                .note(teacher.id().value(), AuditLog.Deed.DEADLINE_EXTENDED, student.value(), assignment.title());
        classes.changed(assignment.schoolClass());
    }

    /** A group has the latest deadline of any of its members. */
    public Optional<Instant> dueFor(Assignment assignment, List<Account> authors) {
        return assignment
                .due()
                .map(due -> authors.stream()
                        .flatMap(author -> database
                                .sql()
                                .sql("SELECT due_at FROM deadline_extension WHERE assignment_id = ? AND account_id = ?")
                                .params(assignment.id().value(), author.id().value())
                                .query(Long.class)
                                .optional()
                                .stream())
                        .map(Instant::ofEpochMilli)
                        .reduce(due, (one, other) -> one.isAfter(other) ? one : other));
    }

    private List<Assignment> query(String column, String value) {
        return database.sql()
                .sql("SELECT * FROM assignment WHERE " + column + " = ? ORDER BY created_at, id")
                .param(Words.cut(value, 32))
                .query((row, n) -> new Assignment(
                        new AssignmentId(row.getString("id")),
                        new ClassId(row.getString("class_id")),
                        row.getString("title"),
                        row.getString("instructions"),
                        new ProjectId(row.getString("starter_id")),
                        Optional.ofNullable(row.getString("published_commit")),
                        Optional.ofNullable(row.getObject("due_at", Long.class)).map(Instant::ofEpochMilli)))
                .list();
    }
}
