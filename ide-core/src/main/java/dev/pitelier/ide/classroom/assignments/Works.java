package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.storage.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** The database's record of students' copies. It checks nobody's rights: see {@link Desks}. */
public final class Works {
    private final Database database;

    public Works(Database database) {
        this.database = database;
    }

    public List<Work> of(AssignmentId assignment) {
        return query("w.assignment_id = ?", assignment.value());
    }

    Optional<Work> find(ProjectId project) {
        return query("w.project_id = ?", project.value()).stream().findFirst();
    }

    Optional<Work> find(AssignmentId assignment, Account author) {
        return query(
                        "w.project_id = (SELECT project_id FROM work_author WHERE assignment_id = ? AND account_id = ?)",
                        assignment.value(),
                        author.id().value())
                .stream()
                .findFirst();
    }

    List<Work> unchecked() {
        return query("w.handed_commit IS NOT NULL AND w.handed_checks IS NULL");
    }

    void add(ProjectId project, Assignment assignment, String baseCommit, Account author) {
        database.inTransaction(() -> {
            database.sql()
                    .sql("""
                    INSERT INTO student_work (project_id, assignment_id, starter_commit, base_commit, mark, feedback, in_gallery, hand_raised)
                    VALUES (?, ?, ?, ?, '', '', FALSE, FALSE)""")
                    .params(
                            project.value(),
                            assignment.id().value(),
                            assignment.published().orElseThrow(),
                            baseCommit)
                    .update();
            addAuthor(project, assignment.id(), author);
        });
    }

    void addAuthor(ProjectId project, AssignmentId assignment, Account author) {
        database.sql()
                .sql("INSERT INTO work_author (assignment_id, account_id, project_id) VALUES (?, ?, ?)")
                .params(assignment.value(), author.id().value(), project.value())
                .update();
    }

    private List<Work> query(String condition, Object... values) {
        var authors = new HashMap<String, List<Account>>();
        database.sql()
                .sql(
                        "SELECT a.*, w.project_id FROM student_work w JOIN work_author u ON u.project_id = w.project_id JOIN account a ON a.id = u.account_id WHERE "
                                + condition + " ORDER BY a.username")
                .params(values)
                .query((row, n) -> authors.computeIfAbsent(row.getString("project_id"), id -> new ArrayList<>())
                        .add(Accounts.read(row)))
                .list();
        return database.sql()
                .sql("SELECT w.*, p.edited_at FROM student_work w JOIN project p ON p.id = w.project_id WHERE "
                        + condition + " ORDER BY w.project_id")
                .params(values)
                .query((row, n) -> read(row, authors.getOrDefault(row.getString("project_id"), List.of())))
                .list();
    }

    private static Work read(ResultSet row, List<Account> authors) throws SQLException {
        String handed = row.getString("handed_commit");
        return new Work(
                new ProjectId(row.getString("project_id")),
                new AssignmentId(row.getString("assignment_id")),
                authors,
                row.getString("starter_commit"),
                row.getString("base_commit"),
                report(row, "latest_checks"),
                handed == null
                        ? Optional.empty()
                        : Optional.of(new Work.HandIn(
                                handed, Instant.ofEpochMilli(row.getLong("handed_at")), report(row, "handed_checks"))),
                row.getString("mark"),
                row.getString("feedback"),
                row.getBoolean("in_gallery"),
                row.getBoolean("hand_raised"),
                Instant.ofEpochMilli(row.getLong("edited_at")));
    }

    private static Optional<Report> report(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getString(column)).map(Report::read);
    }
}
