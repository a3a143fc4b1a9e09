package dev.pitelier.ide.people;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.projects.HeldProjects;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.BundleWriter;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** All that the server holds about one person: to take away, or to erase. */
public final class PersonalData {
    private static final Map<String, String> RECORDS = Map.of(
            "account", "SELECT username, display_name, account_role, created_at FROM account WHERE id = :id",
            "classes",
                    "SELECT c.title, m.teaches FROM class_member m JOIN school_class c ON c.id = m.class_id WHERE m.account_id = :id",
            "assignments", """
                    SELECT a.title, w.project_id, w.handed_commit, w.handed_at, w.mark, w.feedback FROM work_author u
                    JOIN student_work w ON w.project_id = u.project_id JOIN assignment a ON a.id = u.assignment_id
                    WHERE u.account_id = :id""",
            "comments", """
                    SELECT project_id, file_path, line_number, node_id, body, created_at FROM work_comment
                    WHERE author_id = :id OR project_id IN (SELECT project_id FROM work_author WHERE account_id = :id)""",
            "links", "SELECT id, project_id, commit_id, created_at FROM share_link WHERE created_by = :id",
            "tokens", "SELECT label, created_at, used_at FROM git_token WHERE account_id = :id",
            "log",
                    "SELECT happened_at, deed FROM audit_event WHERE actor_id = :id OR subject_id = :id ORDER BY happened_at");

    private final Ide ide;
    private final Database database;
    private final HeldProjects held;

    public PersonalData(Ide ide) {
        this.ide = ide;
        database = ide.database();
        held = new HeldProjects(ide.catalog(), ide.projects(), ide.sessions());
    }

    /** The person, if the one who asks is they or an administrator. */
    public Account require(Account asking, AccountId person) {
        return ide.accounts()
                .find(person)
                .filter(found -> asking.isAdministrator() || asking.id().equals(person))
                .orElseThrow(() -> Refusal.notFound("There is no such person, or their data is not yours to see."));
    }

    /** Writes a zip: {@code records.json}, and for each project its files and a Git bundle of its history. */
    public void export(Account asking, AccountId id, OutputStream out) throws IOException {
        Account person = require(asking, id);
        ide.accounts().audit().note(asking.id().value(), AuditLog.Deed.DATA_EXPORTED, id.value(), "");
        var zip = new ZipOutputStream(out);
        var records = new TreeMap<String, Object>();
        RECORDS.forEach((name, query) -> records.put(
                name,
                database.sql().sql(query).param("id", id.value()).query().listOfRows().stream()
                        .map(PersonalData::lowerCased)
                        .toList()));
        zip.putNextEntry(new ZipEntry("records.json"));
        zip.write(JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(records));
        for (ProjectId project : projects("""
                SELECT id FROM project WHERE owner_id = :id AND id NOT IN (SELECT starter_id FROM assignment)
                UNION SELECT project_id FROM work_author WHERE account_id = :id""", person)) {
            export(project, zip);
        }
        zip.finish();
    }

    private static Map<String, @Nullable Object> lowerCased(Map<String, @Nullable Object> row) {
        var plain = new LinkedHashMap<String, @Nullable Object>();
        row.forEach((column, value) -> plain.put(column.toLowerCase(Locale.ROOT), value));
        return plain;
    }

    private void export(ProjectId project, ZipOutputStream zip) throws IOException {
        String slug = database.sql()
                .sql("SELECT slug FROM project WHERE id = ?")
                .param(project.value())
                .query(String.class)
                .single();
        String folder = "projects/" + slug + "-" + project + "/";
        ProjectFiles files = ide.sessions().files(project);
        for (ResPath path : files.list()) {
            zip.putNextEntry(new ZipEntry(folder + "files/" + path.path()));
            zip.write(files.read(path));
        }
        try (Repository repository = ide.sessions().folder(project).openRepository()) {
            var bundle = new BundleWriter(repository);
            repository
                    .getRefDatabase()
                    .getRefsByPrefix(Constants.R_HEADS, Constants.R_TAGS, Constants.HEAD)
                    .forEach(bundle::include);
            zip.putNextEntry(new ZipEntry(folder + "history.bundle"));
            bundle.writeBundle(NullProgressMonitor.INSTANCE, zip);
        }
    }

    /** Deletes an account with its projects, links and comments. A group's work and a class's starters pass to others. */
    public void erase(Account administrator, AccountId id) {
        Accounts.requireAdministrator(administrator);
        Account person = require(administrator, id);
        if (id.equals(administrator.id())) {
            throw Refusal.invalid("You cannot erase your own account. Ask another administrator.");
        }
        database.sql().sql("""
                SELECT c.title FROM school_class c JOIN class_member m ON m.class_id = c.id WHERE m.account_id = ? AND m.teaches
                AND NOT EXISTS (SELECT 1 FROM class_member o WHERE o.class_id = c.id AND o.teaches AND o.account_id <> m.account_id)""").param(id.value()).query(String.class).list().stream()
                .findFirst()
                .ifPresent(title -> {
                    throw Refusal.invalid(person.displayName() + " is the only teacher of " + title
                            + ". Add another teacher there, or delete the class.");
                });
        // First, so that nothing new is made meanwhile.
        ide.accounts().replacePassword(administrator, person, Tokens.random(32));
        projects("SELECT project_id FROM project_member WHERE account_id = :id", person)
                .forEach(project -> ide.sessions().expel(project, id, "This account has been erased."));
        for (ProjectId project : projects("SELECT id FROM project WHERE owner_id = :id", person)) {
            heirOf(project, id)
                    .ifPresentOrElse(
                            heir -> database.change(
                                    "UPDATE project SET owner_id = ?, slug = id WHERE id = ?", heir, project.value()),
                            () -> held.destroy(project));
        }
        database.inTransaction(() -> {
            Stream.of(
                            "UPDATE share_link SET created_by = (SELECT p.owner_id FROM project p WHERE p.id = project_id) WHERE created_by = ?",
                            "DELETE FROM project_member WHERE account_id = ?",
                            "DELETE FROM account WHERE id = ?")
                    .forEach(statement ->
                            database.sql().sql(statement).param(id.value()).update());
            ide.accounts().audit().forget(id.value());
            ide.accounts().audit().note(administrator.id().value(), AuditLog.Deed.ACCOUNT_ERASED, id.value(), "");
        });
    }

    private Optional<String> heirOf(ProjectId project, AccountId leaving) {
        return database
                .sql()
                .sql("""
                SELECT account_id FROM work_author WHERE project_id = :project AND account_id <> :leaving
                UNION SELECT m.account_id FROM assignment a JOIN class_member m ON m.class_id = a.class_id
                WHERE a.starter_id = :project AND m.teaches AND m.account_id <> :leaving""")
                .param("project", project.value())
                .param("leaving", leaving.value())
                .query((row, n) -> row.getString(1))
                .list()
                .stream()
                .findFirst();
    }

    private List<ProjectId> projects(String query, Account person) {
        return database.sql()
                .sql(query)
                .param("id", person.id().value())
                .query((row, n) -> new ProjectId(row.getString(1)))
                .list();
    }
}
