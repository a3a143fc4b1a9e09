package dev.pitelier.ide.upkeep;

import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;

/** What the command line asks of a data folder, whether or not a server is running on it. */
public record Errand(Kind kind, String argument) {
    /** Written by name into the request's file. */
    public enum Kind {
        /** Answers with the name of a zip in the scratch folder. */
        BACK_UP,
        /** Makes the named account an administrator, creating it if needed. Answers with its new password. */
        RECOVER
    }

    String run(DataFolder data, Database database, Accounts accounts, Backup.Stillness stillness) throws IOException {
        return switch (kind) {
            case BACK_UP -> {
                String name = "backup-" + Tokens.random(12) + ".zip";
                new Backup(data, database, stillness).write(data.scratch().resolve(name));
                yield name;
            }
            case RECOVER -> {
                String password = Tokens.random(16);
                accounts.recover(argument, password);
                yield password;
            }
        };
    }
}
