package dev.pitelier.ide.storage;

import dev.pitelier.ide.rules.Refusal;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A whole database as text that H2 and PostgreSQL both take. Each line is JSON: first the schema's version, then for each
 * table its name and columns, followed by its rows as arrays.
 */
public final class Dump {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final String HISTORY = "flyway_schema_history";
    private static final Pattern NAME = Pattern.compile("[a-z_][a-z0-9_]*");

    private Dump() {}

    /** Writes every table as it was at one moment, while others go on writing. */
    public static void write(Database database, Path file) throws IOException {
        try (Connection connection = database.connection();
                BufferedWriter out = Files.newBufferedWriter(file);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(
                    database.isEmbedded()
                            ? Connection.TRANSACTION_SERIALIZABLE
                            : Connection.TRANSACTION_REPEATABLE_READ);
            try (ResultSet version = statement.executeQuery(
                    "SELECT \"version\" FROM \"" + HISTORY + "\" ORDER BY \"installed_rank\" DESC")) {
                version.next();
                line(out, Map.of("schema", version.getString(1)));
            }
            for (String table : tables(connection)) {
                try (ResultSet rows = statement.executeQuery("SELECT * FROM " + table)) {
                    writeTable(table, rows, out);
                }
            }
            connection.rollback();
        } catch (SQLException e) {
            throw new IOException("The database could not be read: " + e.getMessage(), e);
        }
    }

    private static void writeTable(String table, ResultSet rows, BufferedWriter out) throws SQLException, IOException {
        var columns = new ArrayList<String>();
        for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
            columns.add(rows.getMetaData().getColumnName(i).toLowerCase(Locale.ROOT));
        }
        line(out, new TreeMap<>(Map.of("table", table, "columns", columns)));
        while (rows.next()) {
            var row = new ArrayList<@Nullable Object>();
            for (int i = 1; i <= columns.size(); i++) {
                row.add(rows.getObject(i));
            }
            line(out, row);
        }
    }

    private static void line(BufferedWriter out, Object value) throws IOException {
        out.write(JSON.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(value));
        out.write('\n');
    }

    /** Each table after those that it refers to. */
    private static Set<String> tables(Connection connection) throws SQLException {
        var names = new TreeSet<String>();
        try (ResultSet found = connection
                .getMetaData()
                .getTables(null, connection.getSchema(), "%", new String[] {"TABLE", "BASE TABLE"})) {
            while (found.next()) {
                names.add(found.getString("TABLE_NAME"));
            }
        }
        names.remove(HISTORY);
        var ordered = new LinkedHashSet<String>();
        for (String name : names) {
            addAfterParents(connection, name, ordered);
        }
        return ordered;
    }

    private static void addAfterParents(Connection connection, String table, Set<String> ordered) throws SQLException {
        var parents = new TreeSet<String>();
        try (ResultSet keys = connection.getMetaData().getImportedKeys(null, connection.getSchema(), table)) {
            while (keys.next()) {
                parents.add(keys.getString("PKTABLE_NAME"));
            }
        }
        parents.remove(table);
        for (String parent : parents) {
            addAfterParents(connection, parent, ordered);
        }
        ordered.add(table.toLowerCase(Locale.ROOT));
    }

    /** The values of one column, by reading a dump. */
    public static List<String> column(Path file, String table, String column) throws IOException {
        var values = new ArrayList<String>();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            int at = -1;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                if (line.startsWith("{")) {
                    JsonNode head = JSON.readTree(line);
                    at = head.path("table").asString("").equals(table)
                            ? columns(head).indexOf(column)
                            : -1;
                } else if (at >= 0) {
                    values.add(JSON.readTree(line).path(at).asString());
                }
            }
        }
        return values;
    }

    /** Fills an empty database, wholly or not at all, and gives the number of rows. The next opening migrates it onward. */
    public static long load(Path file, DataFolder data, String address) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(file);
                var database = new Database(
                        data,
                        address,
                        JSON.readTree(in.readLine()).path("schema").asString())) {
            if (database.sql()
                            .sql("SELECT COUNT(*) FROM account")
                            .query(Long.class)
                            .single()
                    > 0) {
                throw Refusal.invalid("That database has accounts in it already. Give an empty one.");
            }
            long[] rows = {0};
            database.inTransaction(() -> rows[0] = insert(in.lines().iterator(), database));
            return rows[0];
        }
    }

    private static long insert(Iterator<String> lines, Database database) {
        long rows = 0;
        String statement = "";
        while (lines.hasNext()) {
            JsonNode line = JSON.readTree(lines.next());
            if (line.isObject()) {
                List<String> columns = columns(line);
                statement = "INSERT INTO %s (%s) VALUES (%s)"
                        .formatted(
                                name(line.path("table")),
                                String.join(", ", columns),
                                String.join(", ", Collections.nCopies(columns.size(), "?")));
            } else {
                rows += database.sql()
                        .sql(statement)
                        .params(Arrays.asList(JSON.treeToValue(line, Object[].class)))
                        .update();
            }
        }
        return rows;
    }

    private static List<String> columns(JsonNode head) {
        return head.path("columns").valueStream().map(Dump::name).toList();
    }

    private static String name(JsonNode name) {
        if (!NAME.matcher(name.asString()).matches()) {
            throw Refusal.invalid("The copy of the database is damaged: " + name + " is not a name.");
        }
        return name.asString();
    }
}
