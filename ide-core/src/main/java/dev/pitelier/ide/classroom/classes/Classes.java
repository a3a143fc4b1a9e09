package dev.pitelier.ide.classroom.classes;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.audit.AuditLog;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.rules.Words;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Collator;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** The classes, and their switches. Every way into a class passes {@link #require}. Methods throw {@link Refusal}. */
public final class Classes {
    /** A pause that the teacher forgets must not stop homework. */
    public static final Duration LONGEST_PAUSE = Duration.ofMinutes(30);

    static final int CODE_LENGTH = 8;
    private static final int MAX_TITLE_LENGTH = 80;
    private static final String MINE =
            "SELECT c.*, m.teaches FROM school_class c JOIN class_member m ON m.class_id = c.id WHERE m.account_id = ? ";

    private final Database database;
    private final Accounts accounts;
    private final ClassEvents events;
    private final Consumer<ClassId> grantAccess;

    /** @param grantAccess brings the members of a class's projects into line with the class */
    public Classes(Database database, Accounts accounts, ClassEvents events, Consumer<ClassId> grantAccess) {
        this.database = database;
        this.accounts = accounts;
        this.events = events;
        this.grantAccess = grantAccess;
    }

    public List<SchoolClass> list(Account account) {
        return database.sql()
                .sql(MINE + "ORDER BY c.archived, c.created_at DESC")
                .param(account.id().value())
                .query((row, n) -> read(row))
                .list();
    }

    public SchoolClass require(Account account, ClassId id) {
        return database.sql()
                .sql(MINE + "AND c.id = ?")
                .params(account.id().value(), Words.cut(id.value(), 32))
                .query((row, n) -> read(row))
                .optional()
                .orElseThrow(() -> Refusal.notFound("There is no such class, or you are not in it."));
    }

    public SchoolClass requireTeacher(Account account, ClassId id) {
        SchoolClass found = require(account, id);
        found.requireTeacher();
        return found;
    }

    /** By name. */
    public List<Account> students(Account teacher, ClassId id) {
        return members(requireTeacher(teacher, id).id(), false);
    }

    public List<Account> teachers(Account member, ClassId id) {
        return members(require(member, id).id(), true);
    }

    List<Account> members(ClassId id, boolean teaching) {
        return database
                .sql()
                .sql(
                        "SELECT a.* FROM account a JOIN class_member m ON m.account_id = a.id WHERE m.class_id = ? AND m.teaches = ?")
                .params(id.value(), teaching)
                .query((row, n) -> Accounts.read(row))
                .list()
                .stream()
                .sorted(Comparator.comparing(Account::displayName, Collator.getInstance(Locale.ROOT))
                        .thenComparing(Account::username))
                .toList();
    }

    public SchoolClass create(Account teacher, String title) {
        if (!teacher.canTeach()) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN, "Only a teacher can start a class. Ask the administrator for that role.");
        }
        var id = new ClassId(Tokens.random(16));
        String name = checkTitle(title);
        database.inTransaction(() -> {
            database.sql()
                    .sql("""
                    INSERT INTO school_class (id, title, join_code, joinable, allows_outside, archived, paused_until, created_at)
                    VALUES (?, ?, ?, TRUE, FALSE, FALSE, 0, ?)""")
                    .params(id.value(), name, Tokens.random(CODE_LENGTH), System.currentTimeMillis())
                    .update();
            database.sql()
                    .sql("INSERT INTO class_member (class_id, account_id, teaches) VALUES (?, ?, TRUE)")
                    .params(id.value(), teacher.id().value())
                    .update();
        });
        accounts.audit().note(teacher.id().value(), AuditLog.Deed.CLASS_CREATED, AuditLog.NOBODY, name);
        return require(teacher, id);
    }

    public void rename(Account teacher, ClassId id, String title) {
        set(teacher, id, "title", checkTitle(title));
    }

    /** The old code stops working. */
    public void changeCode(Account teacher, ClassId id) {
        set(teacher, id, "join_code", Tokens.random(CODE_LENGTH));
    }

    public void setJoinable(Account teacher, ClassId id, boolean joinable) {
        audit(teacher, set(teacher, id, "joinable", joinable), joinable ? "code on" : "code off");
    }

    public void setAllowsOutside(Account teacher, ClassId id, boolean allowed) {
        audit(teacher, set(teacher, id, "allows_outside", allowed), allowed ? "sharing on" : "sharing off");
    }

    /** An archived class takes nobody new, and its students can read their work but not change it. */
    public void setArchived(Account teacher, ClassId id, boolean archived) {
        audit(teacher, set(teacher, id, "archived", archived), archived ? "archived" : "reopened");
        setPaused(teacher, id, false);
        show(teacher, id, Optional.empty());
    }

    public void setPaused(Account teacher, ClassId id, boolean paused) {
        set(
                teacher,
                id,
                "paused_until",
                paused ? Instant.now().plus(LONGEST_PAUSE).toEpochMilli() : 0L);
        accounts.supervision().reload();
    }

    /** Has everyone follow one screen, or nobody. The caller has checked that the project is a copy in this class. */
    public void show(Account teacher, ClassId id, Optional<SchoolClass.Shown> shown) {
        requireTeacher(teacher, id);
        database.change(
                "UPDATE school_class SET shown_project_id = ?, shown_account_id = ? WHERE id = ?",
                shown.map(screen -> screen.project().value()).orElse(null),
                shown.map(screen -> screen.person().value()).orElse(null),
                id.value());
        changed(id);
    }

    /** Call after anything that decides who may open a class's projects. */
    public void changed(ClassId id) {
        grantAccess.accept(id);
        accounts.supervision().reload();
        events.changed(id);
    }

    private SchoolClass set(Account teacher, ClassId id, String column, Object value) {
        SchoolClass before = requireTeacher(teacher, id);
        database.change("UPDATE school_class SET " + column + " = ? WHERE id = ?", value, id.value());
        events.changed(id);
        return before;
    }

    private void audit(Account teacher, SchoolClass changed, String how) {
        accounts.audit()
                .note(teacher.id().value(), AuditLog.Deed.CLASS_CHANGED, AuditLog.NOBODY, changed.title() + ": " + how);
    }

    /** For a class whose assignments are gone. Its students keep their accounts. */
    public void delete(Account teacher, ClassId id) {
        SchoolClass doomed = requireTeacher(teacher, id);
        database.change("DELETE FROM school_class WHERE id = ?", id.value());
        audit(teacher, doomed, "deleted");
        events.changed(id);
    }

    private static String checkTitle(String title) {
        return Words.line("A class's name", title, 1, MAX_TITLE_LENGTH);
    }

    private static SchoolClass read(ResultSet row) throws SQLException {
        boolean teaches = row.getBoolean("teaches");
        String code = row.getString("join_code").toUpperCase(Locale.ROOT);
        String shown = row.getString("shown_project_id");
        return new SchoolClass(
                new ClassId(row.getString("id")),
                row.getString("title"),
                teaches ? code.substring(0, CODE_LENGTH / 2) + "-" + code.substring(CODE_LENGTH / 2) : "",
                row.getBoolean("joinable"),
                row.getBoolean("allows_outside"),
                row.getBoolean("archived"),
                Instant.ofEpochMilli(row.getLong("paused_until")),
                shown == null
                        ? Optional.empty()
                        : Optional.of(new SchoolClass.Shown(
                                new ProjectId(shown), new AccountId(row.getString("shown_account_id")))),
                teaches);
    }
}
