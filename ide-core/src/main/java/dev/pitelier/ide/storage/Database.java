package dev.pitelier.ide.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The database of accounts, projects and links, migrated to the current schema. Its SQL is standard. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;

    private final HikariDataSource pool = new HikariDataSource();
    private final JdbcClient sql = JdbcClient.create(pool);

    /** Opens the embedded database in a data folder. */
    public Database(DataFolder data) {
        // With H2's default delay, a killed process loses commits that it has acknowledged.
        pool.setJdbcUrl("jdbc:h2:file:" + data.database() + ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE");
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        Flyway.configure()
                .dataSource(pool)
                .locations("classpath:dev/pitelier/ide/migrations")
                .load()
                .migrate();
    }

    public JdbcClient sql() {
        return sql;
    }

    /** Does all of the work or none, and returns once it would outlive a power cut. */
    public void inTransaction(Runnable work) {
        new TransactionTemplate(new JdbcTransactionManager(pool)).executeWithoutResult(transaction -> work.run());
        sync();
    }

    /** Makes what was written so far outlive a power cut. */
    public void sync() {
        sql.sql("CHECKPOINT SYNC").update();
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
