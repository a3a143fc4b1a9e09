package dev.pitelier.cli.upkeep;

import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.upkeep.DatabaseMove;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine;

/** {@code pitelier move-database}. */
@CommandLine.Command(
        name = "move-database",
        description = "Move a stopped server's records to PostgreSQL, or back.",
        footer = {
            "%nExample:",
            "  pitelier move-database 'jdbc:postgresql://localhost/pitelier?user=pitelier&password=SECRET'"
        })
public final class MoveDatabaseCommand implements Subcommand {
    @CommandLine.Parameters(
            paramLabel = "ADDRESS",
            description = "An empty PostgreSQL database's JDBC address, or the word embedded.")
    private String address = "";

    @CommandLine.Mixin
    private final DataOption data = new DataOption();

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        return data.run(terminal, folder -> {
            DataFolder.requireExisting(folder);
            try (var opened = DataFolder.open(folder)) {
                long rows = DatabaseMove.run(opened, address);
                terminal.result("Moved " + rows + " rows, and changed " + opened.settings()
                        + ". The old database is left as it was.");
                return Outcome.ok(Map.of("rows", rows));
            }
        });
    }
}
