package dev.pitelier.ide.accounts;

import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.time.Duration;
import java.util.Optional;

/** The browsers that are signed in. They are stored, so that a restart signs nobody out and unsent edits can arrive. */
public final class SignIns {
    private final Database database;
    private final Accounts accounts;
    private final Duration life;

    public SignIns(Database database, Accounts accounts, Duration life) {
        this.database = database;
        this.accounts = accounts;
        this.life = life;
    }

    /** Gives the secret for the browser's cookie. Only its hash is kept. */
    public String begin(Account account) {
        String secret = Tokens.random(40);
        long now = System.currentTimeMillis();
        database.inTransaction(() -> {
            database.sql()
                    .sql("DELETE FROM sign_in WHERE expires_at < ?")
                    .param(now)
                    .update();
            database.sql()
                    .sql("INSERT INTO sign_in (secret_hash, account_id, expires_at) VALUES (?, ?, ?)")
                    .params(Tokens.sha256(secret), account.id().value(), now + life.toMillis())
                    .update();
        });
        return secret;
    }

    public Optional<Account> find(String secret) {
        return database.sql()
                .sql("SELECT account_id FROM sign_in WHERE secret_hash = ? AND expires_at > ?")
                .params(Tokens.sha256(secret), System.currentTimeMillis())
                .query(String.class)
                .optional()
                .map(AccountId::new)
                .flatMap(accounts::find);
    }

    public void end(String secret) {
        database.inTransaction(() -> database.sql()
                .sql("DELETE FROM sign_in WHERE secret_hash = ?")
                .param(Tokens.sha256(secret))
                .update());
    }
}
