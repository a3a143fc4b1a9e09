package dev.pitelier.desktop.saves;

import dev.pitelier.engine.chunks.WorldStore;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection to a game's SQLite database of chunks, for one thread. Chunks are zlib streams inside it. */
final class WorldFile implements AutoCloseable {
    /** Its {@code user_version}. Raise it when a table changes, and keep opening the older ones. */
    static final int VERSION = 1;

    /** How long to wait for another copy of the game that is writing. */
    private static final int BUSY_MILLIS = 5000;

    /** No chunk unpacks to more, so a stream that does is damaged. */
    private static final int MAX_CHUNK_BYTES = 16 << 20;

    private static final String AT_KEY = " WHERE world = ? AND chunk_column = ? AND chunk_row = ?";
    private static final String COLUMNS =
            "world TEXT NOT NULL, chunk_column INTEGER NOT NULL, chunk_row INTEGER NOT NULL, data BLOB NOT NULL";

    /** What one transaction does, in this order. */
    record Changes(Set<String> erased, List<WorldStore.Key> damaged, Map<WorldStore.Key, byte[]> written) {}

    private final Connection connection;

    WorldFile(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        connection = config.createConnection("jdbc:sqlite:" + file.toUri());
    }

    /** Why it failed, in words for the player. */
    static String explain(Throwable failure) {
        int code = failure instanceof SQLException refusal ? refusal.getErrorCode() & 0xff : 0;
        if (code == SQLiteErrorCode.SQLITE_FULL.code) {
            return "the disk is full.";
        }
        if (code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code) {
            return "the world's file is damaged. It was left as it is.";
        }
        return failure instanceof NewerVersion
                ? "the world was saved by a newer release. Update the game."
                : "the folder for saves cannot be used. Is the disk full or read-only?";
    }

    byte @Nullable [] read(WorldStore.Key key) throws SQLException {
        if (version() == 0) {
            return null;
        }
        try (PreparedStatement select = prepare("SELECT data FROM chunks" + AT_KEY, key);
                ResultSet found = select.executeQuery()) {
            return found.next() ? unpack(found.getBytes(1)) : null;
        }
    }

    void change(Changes changes) throws SQLException, IOException {
        int version = version();
        execute("PRAGMA journal_mode = WAL");
        execute("BEGIN IMMEDIATE");
        if (version == 0) {
            execute("CREATE TABLE IF NOT EXISTS chunks (" + COLUMNS
                    + ", PRIMARY KEY (world, chunk_column, chunk_row))");
            execute("CREATE TABLE IF NOT EXISTS damaged (" + COLUMNS + ")");
            execute("PRAGMA user_version = " + VERSION);
        }
        for (String world : changes.erased) {
            try (PreparedStatement delete = connection.prepareStatement("DELETE FROM chunks WHERE world = ?")) {
                delete.setString(1, world);
                delete.executeUpdate();
            }
        }
        for (WorldStore.Key key : changes.damaged) {
            try (PreparedStatement copy = prepare("INSERT INTO damaged SELECT * FROM chunks" + AT_KEY, key);
                    PreparedStatement delete = prepare("DELETE FROM chunks" + AT_KEY, key)) {
                copy.executeUpdate();
                delete.executeUpdate();
            }
        }
        for (Map.Entry<WorldStore.Key, byte[]> chunk : changes.written.entrySet()) {
            try (PreparedStatement put = prepare("INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?)", chunk.getKey())) {
                put.setBytes(4, pack(chunk.getValue()));
                put.executeUpdate();
            }
        }
        execute("COMMIT");
    }

    /** Rolls back a change that failed part of the way. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }

    /** Zero until the first change has made the tables. */
    private int version() throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery("PRAGMA user_version")) {
            int version = found.next() ? found.getInt(1) : 0;
            if (version > VERSION) {
                throw new NewerVersion();
            }
            return version;
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private PreparedStatement prepare(String sql, WorldStore.Key key) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        statement.setString(1, key.world());
        statement.setInt(2, key.column());
        statement.setInt(3, key.row());
        return statement;
    }

    private static byte[] pack(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    /** What is no zlib stream is given as it is, for the engine to report and set aside. */
    private static byte[] unpack(byte @Nullable [] stored) {
        byte[] packed = stored == null ? new byte[0] : stored;
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readNBytes(MAX_CHUNK_BYTES);
        } catch (IOException damaged) {
            return packed;
        }
    }

    private static final class NewerVersion extends SQLException {
        private static final long serialVersionUID = 1L;
    }
}
