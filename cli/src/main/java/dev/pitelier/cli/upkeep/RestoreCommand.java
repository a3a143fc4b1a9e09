package dev.pitelier.cli.upkeep;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.upkeep.Restore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;

/** {@code pitelier restore}. */
@CommandLine.Command(
        name = "restore",
        description = "Make a data folder from a backup. The folder must be empty or new.")
public final class RestoreCommand implements Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", description = "A file that pitelier backup wrote.")
    private Path file = Path.of("");

    @CommandLine.Mixin
    private final DataOption data = new DataOption();

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        if (!Files.isRegularFile(terminal.resolve(file))) {
            throw new CommandFailure(file + ": no such file. Check the path.");
        }
        return data.run(terminal, folder -> {
            Restore.Counts counts = Restore.run(terminal.resolve(file), folder);
            terminal.result("Restored into %s. Accounts: %d, projects: %d, links: %d."
                    .formatted(folder, counts.accounts(), counts.projects(), counts.links()));
            return Outcome.ok(
                    Map.of("accounts", counts.accounts(), "projects", counts.projects(), "links", counts.links()));
        });
    }
}
