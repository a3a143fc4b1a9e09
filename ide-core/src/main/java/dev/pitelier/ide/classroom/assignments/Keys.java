package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.HeldProjects;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.storage.Database;
import java.util.HashMap;
import java.util.Map;

/** The whole rule of who may open a class's projects. It is written into their member lists, which every route obeys. */
public final class Keys {
    /** Teachers edit everything. Authors edit their copy until the class is archived. Everyone sees the copy being shown. */
    private static final String WANTED = """
            SELECT a.starter_id AS project_id, m.account_id, 'EDITOR' AS access
            FROM assignment a JOIN class_member m ON m.class_id = a.class_id WHERE a.class_id = :id AND m.teaches
            UNION ALL
            SELECT w.project_id, m.account_id,
                CASE WHEN m.teaches OR (u.account_id IS NOT NULL AND NOT c.archived) THEN 'EDITOR' ELSE 'VIEWER' END
            FROM student_work w JOIN assignment a ON a.id = w.assignment_id JOIN school_class c ON c.id = a.class_id
            JOIN class_member m ON m.class_id = c.id
            LEFT JOIN work_author u ON u.project_id = w.project_id AND u.account_id = m.account_id
            WHERE c.id = :id AND (m.teaches OR u.account_id IS NOT NULL OR c.shown_project_id = w.project_id)
            """;

    private static final String GIVEN = """
            SELECT m.* FROM project_member m JOIN assignment a ON a.starter_id = m.project_id WHERE a.class_id = :id
            UNION ALL
            SELECT m.* FROM project_member m JOIN student_work w ON w.project_id = m.project_id
            JOIN assignment a ON a.id = w.assignment_id WHERE a.class_id = :id
            """;

    private final Database database;
    private final HeldProjects held;

    public Keys(Database database, HeldProjects held) {
        this.database = database;
        this.held = held;
    }

    public synchronized void handOut(ClassId id) {
        Map<ProjectId, Map<AccountId, Access>> given = read(GIVEN, id);
        read(WANTED, id).forEach((project, members) -> {
            if (!members.equals(given.get(project))) {
                held.admit(project, members, "What you may do here has changed.");
            }
        });
    }

    private Map<ProjectId, Map<AccountId, Access>> read(String query, ClassId id) {
        var members = new HashMap<ProjectId, Map<AccountId, Access>>();
        database.sql().sql(query).param("id", id.value()).query(row -> {
            members.computeIfAbsent(new ProjectId(row.getString("project_id")), project -> new HashMap<>())
                    .put(new AccountId(row.getString("account_id")), Access.valueOf(row.getString("access")));
        });
        return members;
    }
}
