package dev.pitelier.ide.accounts;

import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What teachers have decided that their students may not do. */
public final class Supervision {
    private final Database database;
    /** Every keystroke asks, so the answer is kept here. */
    private volatile Map<AccountId, Long> pausedUntil = Map.of();

    Supervision(Database database) {
        this.database = database;
        reload();
    }

    /** Call after a class is paused or resumed, or its members change. */
    public synchronized void reload() {
        pausedUntil = database
                .sql()
                .sql("""
                        SELECT m.account_id, c.paused_until FROM class_member m JOIN school_class c ON c.id = m.class_id
                        WHERE NOT m.teaches AND c.paused_until > ?
                        """)
                .param(System.currentTimeMillis())
                .query((row, n) -> Map.entry(new AccountId(row.getString("account_id")), row.getLong("paused_until")))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Math::max));
    }

    /** Refuses as a full disk would, so that a browser keeps what was typed and sends it after the pause. */
    public void requireEditing(Account account) {
        if (pausedUntil.getOrDefault(account.id(), 0L) > System.currentTimeMillis()) {
            throw new Refusal(Refusal.Reason.NOT_SAVED, "Your teacher has paused editing.");
        }
    }

    /** Public links, other members and outside repositories: for a student, every class of theirs must allow them. */
    public static void requireOutside(Database database, Account account) {
        if (account.role() != Account.Role.STUDENT) {
            return;
        }
        List<Boolean> answers = database.sql()
                .sql("""
                        SELECT c.allows_outside FROM class_member m JOIN school_class c ON c.id = m.class_id
                        WHERE m.account_id = ? AND NOT c.archived
                        """)
                .param(account.id().value())
                .query((row, n) -> row.getBoolean(1))
                .list();
        if (answers.isEmpty() || answers.contains(false)) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    "Sharing is off for students. Your teacher can turn it on for the class.");
        }
    }

    public void requireOutside(Account account) {
        requireOutside(database, account);
    }
}
