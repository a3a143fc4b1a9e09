package dev.pitelier.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Assignments;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.classes.Enrolment;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.templates.Lesson;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A teacher, two students and the first lesson, published. */
public final class TestClass {
    public static final ResPath SCRIPT = ResPath.of("scripts/ship.py");
    public static final String SOLUTION =
            new String(Lesson.all().getFirst().solution().get(SCRIPT.path()), UTF_8);

    public final Ide ide;
    public final School school;
    public final Account teacher;
    public final Account ada;
    public final Account ben;
    public final ClassId id;
    public final Assignment assignment;

    public TestClass(Ide ide, School school) {
        this.ide = ide;
        this.school = school;
        teacher = newAccount(Account.Role.TEACHER);
        id = school.classes().create(teacher, "Games").id();
        List<Enrolment.Card> cards = school.enrolment().enrol(teacher, id, List.of("Ada Lövelace", "Ben Okri"));
        ada = cards.get(0).student();
        ben = cards.get(1).student();
        assignment = school.assignments()
                .create(
                        teacher,
                        id,
                        new Assignments.Source.FromLesson(Lesson.all().getFirst()),
                        new Assignments.Brief(
                                "Move", "Go", Optional.of(Instant.now().minusSeconds(60))));
        school.publishing().publish(teacher, assignment.id());
    }

    public Account newAccount(Account.Role role) {
        return ide.accounts().register(Optional.empty(), "person" + Tokens.random(8), "", TestServer.PASSWORD, role);
    }

    public ProjectId copyOf(Account student) {
        return school.copies().start(student, assignment.id());
    }

    public EditorSession open(Account account, ProjectId project) {
        return ide.sessions().visit(account, project, Repositories.MAIN_BRANCH);
    }

    public void write(Account account, ProjectId project, ResPath path, String text) {
        try (EditorSession session = open(account, project)) {
            session.change("Write", draft -> draft.writeText(path, text));
        }
    }

    public String read(Account account, ProjectId project, ResPath path) {
        try (EditorSession session = open(account, project)) {
            return session.files().text(path);
        }
    }

    /** Hands in, and gives the result as the teacher sees it. */
    public Report handIn(Account student) {
        ProjectId copy = copyOf(student);
        school.handIns().handIn(student, copy);
        await().atMost(Duration.ofMinutes(5)).until(() -> !school.handIns().isChecking(copy));
        return school.desks()
                .require(teacher, copy)
                .work()
                .handIn()
                .orElseThrow()
                .checks()
                .orElseThrow();
    }
}
