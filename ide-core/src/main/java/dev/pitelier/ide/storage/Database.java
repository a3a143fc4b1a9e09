package dev.pitelier.ide.storage;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import dev.pitelier.ide.rules.Refusal;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;

/** The database, migrated to the current schema: embedded H2, or PostgreSQL. Its SQL is standard. */
public final class Database implements AutoCloseable {
    /** The setting that holds a PostgreSQL address. Commands that run without the server read it too. */
    public static final String SETTING = "pitelier.database";

    public static final String EMBEDDED = "embedded";
    private static final String LATEST = "latest";
    private static final int CONNECTIONS = 8;
    private static final int H2_CLOSED = 90_098;

    private final HikariDataSource pool = new HikariDataSource();
    private final JdbcClient sql = JdbcClient.create(pool);
    private final boolean embedded;

    /** Opens the database that a data folder's settings name. */
    public Database(DataFolder data) {
        this(data, addressOf(data), LATEST);
    }

    /** @param schema the version to migrate to */
    Database(DataFolder data, String address, String schema) {
        embedded = address.equals(EMBEDDED);
        if (!embedded && !address.startsWith("jdbc:postgresql:")) {
            throw Refusal.invalid(
                    "A database is \"embedded\", or an address like jdbc:postgresql://host/pitelier?user=NAME&password=SECRET.");
        }
        // With H2's default delay, a killed process loses commits that it has acknowledged.
        pool.setJdbcUrl(
                embedded ? "jdbc:h2:file:" + data.database() + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE" : address);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        // H2 closes itself when a write fails, as on a full disk. Only a new connection opens it again.
        pool.setConnectionTestQuery("SELECT COUNT(*) FROM INFORMATION_SCHEMA.SCHEMATA");
        pool.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                return failure.getErrorCode() == H2_CLOSED
                        ? SQLExceptionOverride.Override.MUST_EVICT
                        : SQLExceptionOverride.Override.CONTINUE_EVICT;
            }
        });
        try {
            pool.getConnection().close();
        } catch (SQLException | RuntimeException e) {
            pool.close();
            String reason = String.valueOf(e.getMessage())
                    .replace(address, "the address")
                    .lines()
                    .findFirst()
                    .orElse("");
            throw Refusal.invalid("Cannot open the database: " + reason + (embedded ? "" : " Check " + SETTING + "."));
        }
        Flyway flyway = Flyway.configure()
                .dataSource(pool)
                .locations("classpath:dev/pitelier/ide/migrations")
                .target(schema)
                .load();
        try {
            // Flyway itself passes over migrations that it does not know.
            if (Stream.of(flyway.info().all()).anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
                pool.close();
                throw Refusal.invalid(
                        "The database was last used by a newer Pitelier. Upgrade this one, or restore a backup from before.");
            }
            flyway.migrate();
        } catch (FlywayException e) {
            pool.close();
            throw Refusal.invalid("Cannot prepare the database, which must be empty or this Pitelier's: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    public static String addressOf(DataFolder data) {
        return SettingsFile.read(data.settings(), SETTING).orElse(EMBEDDED);
    }

    public JdbcClient sql() {
        return sql;
    }

    public boolean isEmbedded() {
        return embedded;
    }

    Connection connection() throws SQLException {
        return pool.getConnection();
    }

    /** Does all of the work or none, and returns once it would outlive a power cut. */
    public void inTransaction(Runnable work) {
        try {
            new TransactionTemplate(new JdbcTransactionManager(pool)).executeWithoutResult(transaction -> work.run());
            sync();
        } catch (UncategorizedSQLException | DataAccessResourceFailureException | TransactionException e) {
            throw Refusal.notSaved(e);
        }
    }

    /** Runs one statement, and returns once it would outlive a power cut. */
    public void change(String statement, @Nullable Object... values) {
        sql.sql(statement).params(Arrays.asList(values)).update();
        sync();
    }

    /** Makes what was written so far outlive a power cut. PostgreSQL does that at each commit. */
    public void sync() {
        if (embedded) {
            sql.sql("CHECKPOINT SYNC").update();
        }
    }

    public boolean isHealthy() {
        try (var connection = pool.getConnection()) {
            return connection.isValid(2);
        } catch (SQLException e) {
            return false;
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
