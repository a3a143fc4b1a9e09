package dev.pitelier.ide.upkeep;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Dump;
import dev.pitelier.ide.storage.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Moves a stopped server's records to another database. The old one is left as it was. */
public final class DatabaseMove {
    private DatabaseMove() {}

    /** Gives the number of rows moved. The setting changes last, so a failure leaves the server on its old database. */
    public static long run(DataFolder data, String address) throws IOException {
        String from = Database.addressOf(data);
        if (from.equals(address)) {
            throw Refusal.invalid("This server uses that database already.");
        }
        Path dump = data.scratch().resolve(Backup.DATABASE);
        try (var source = new Database(data)) {
            Dump.write(source, dump);
        }
        Path embedded = requireNonNull(data.database().getParent());
        if (address.equals(Database.EMBEDDED) && Files.exists(embedded)) {
            Files.move(embedded, embedded.resolveSibling("database-before-" + System.currentTimeMillis()));
        }
        long rows = Dump.load(dump, data, address);
        SettingsFile.write(data.settings(), Database.SETTING, address);
        Files.delete(dump);
        return rows;
    }
}
