package dev.pitelier.ide.audit;

import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Notes deeds that an administrator may have to account for. Entries are kept for {@link #KEPT}. */
public final class AuditLog {
    public static final Duration KEPT = Duration.ofDays(400);
    /** In place of an account's id: the command line, a stranger, or no subject. */
    public static final String NOBODY = "";

    private static final int MAX_DETAIL_LENGTH = 200;

    /** Stored by name. */
    public enum Deed {
        SIGNED_IN,
        GUESSES_STOPPED,
        ACCOUNT_CREATED,
        PASSWORD_SET,
        ROLE_CHANGED,
        DATA_EXPORTED,
        ACCOUNT_ERASED,
        CLASS_CREATED,
        CLASS_CHANGED,
        CLASS_JOINED,
        CLASS_LEFT,
        ASSIGNMENT_PUBLISHED,
        ASSIGNMENT_DELETED,
        WORK_RESET,
        WORK_MARKED,
        DEADLINE_EXTENDED,
        BACKED_UP
    }

    /** {@code actor} and {@code subject} are usernames, {@link #NOBODY}, or missing if the person has been erased. */
    public record Entry(Instant time, Optional<String> actor, Deed deed, Optional<String> subject, String detail) {}

    private final Database database;

    public AuditLog(Database database) {
        this.database = database;
    }

    /** {@code actor} and {@code subject} are accounts' ids. {@code detail} must name no person. */
    public void note(String actor, Deed deed, String subject, String detail) {
        long now = System.currentTimeMillis();
        database.sql()
                .sql("DELETE FROM audit_event WHERE happened_at < ?")
                .param(now - KEPT.toMillis())
                .update();
        database.sql()
                .sql(
                        "INSERT INTO audit_event (id, happened_at, actor_id, deed, subject_id, detail) VALUES (?, ?, ?, ?, ?, ?)")
                .params(
                        Tokens.random(20),
                        now,
                        actor,
                        deed.name(),
                        subject,
                        detail.substring(0, Math.min(detail.length(), MAX_DETAIL_LENGTH)))
                .update();
    }

    /** Drops the details of a person's entries, since a sign-in's holds their address. */
    public void forget(String account) {
        database.sql()
                .sql("UPDATE audit_event SET detail = '' WHERE actor_id = ? OR subject_id = ?")
                .params(account, account)
                .update();
    }

    /** The newest entries in which a person whose username starts so took part; any entries, for an empty one. */
    public List<Entry> latest(String username, int limit) {
        return database.sql()
                .sql("""
                        SELECT e.*, a.username AS actor, s.username AS subject FROM audit_event e
                        LEFT JOIN account a ON a.id = e.actor_id LEFT JOIN account s ON s.id = e.subject_id
                        WHERE POSITION(:name IN COALESCE(a.username, '')) = 1 OR POSITION(:name IN COALESCE(s.username, '')) = 1
                        ORDER BY e.happened_at DESC FETCH FIRST :most ROWS ONLY
                        """)
                .param("name", username.strip().toLowerCase(Locale.ROOT))
                .param("most", limit)
                .query((row, n) -> new Entry(
                        Instant.ofEpochMilli(row.getLong("happened_at")),
                        name(row, "actor"),
                        Deed.valueOf(row.getString("deed")),
                        name(row, "subject"),
                        row.getString("detail")))
                .list();
    }

    private static Optional<String> name(ResultSet row, String part) throws SQLException {
        return row.getString(part + "_id").equals(NOBODY)
                ? Optional.of(NOBODY)
                : Optional.ofNullable(row.getString(part));
    }
}
