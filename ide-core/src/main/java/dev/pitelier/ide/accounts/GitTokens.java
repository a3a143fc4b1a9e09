package dev.pitelier.ide.accounts;

import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Personal tokens, which stand in for a password with ordinary Git clients. Only their hashes are kept. */
public final class GitTokens {
    private static final String PREFIX = "pitelier_";
    private static final int MAX_TOKENS = 50;
    private static final int MAX_LABEL_LENGTH = 80;

    /** @param id names it, and is no secret */
    public record Token(String id, String label, Instant createdAt, Optional<Instant> usedAt) {}

    private final Database database;
    private final Accounts accounts;

    public GitTokens(Database database, Accounts accounts) {
        this.database = database;
        this.accounts = accounts;
    }

    /** Gives the secret, which cannot be seen again. */
    public String create(Account account, String label) {
        if (label.isBlank()
                || label.length() > MAX_LABEL_LENGTH
                || label.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid(
                    "Say what the token is for, such as \"my laptop\", in up to " + MAX_LABEL_LENGTH + " characters.");
        }
        if (list(account).size() >= MAX_TOKENS) {
            throw Refusal.tooLarge("That is past the limit of " + MAX_TOKENS + " tokens. Revoke one first.");
        }
        String secret = PREFIX + Tokens.random(40);
        database.inTransaction(() -> database.sql()
                .sql("INSERT INTO git_token (secret_hash, account_id, label, created_at) VALUES (?, ?, ?, ?)")
                .params(Tokens.sha256(secret), account.id().value(), label.strip(), System.currentTimeMillis())
                .update());
        return secret;
    }

    public List<Token> list(Account account) {
        return database.sql()
                .sql("SELECT * FROM git_token WHERE account_id = ? ORDER BY created_at DESC")
                .param(account.id().value())
                .query((row, n) -> new Token(
                        row.getString("secret_hash"),
                        row.getString("label"),
                        Instant.ofEpochMilli(row.getLong("created_at")),
                        Optional.ofNullable(row.getObject("used_at", Long.class))
                                .map(Instant::ofEpochMilli)))
                .list();
    }

    public void revoke(Account account, String id) {
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM git_token WHERE secret_hash = ? AND account_id = ?")
                .params(id, account.id().value())
                .update());
    }

    /** Whose token this is. */
    public Optional<Account> authenticate(String secret) {
        String hash = Tokens.sha256(secret.strip());
        Optional<String> owner = database.sql()
                .sql("SELECT account_id FROM git_token WHERE secret_hash = ?")
                .param(hash)
                .query(String.class)
                .optional();
        owner.ifPresent(found -> database.sql()
                .sql("UPDATE git_token SET used_at = ? WHERE secret_hash = ?")
                .params(System.currentTimeMillis(), hash)
                .update());
        return owner.map(AccountId::new).flatMap(accounts::find);
    }
}
