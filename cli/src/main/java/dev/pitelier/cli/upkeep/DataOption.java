package dev.pitelier.cli.upkeep;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.server.IdeServer;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine;

/** The {@code --data} option, and the way that the core's refusals end a command. */
final class DataOption {
    /** Work on a data folder. */
    interface Work {
        Outcome on(Path folder) throws IOException, InterruptedException;
    }

    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The server's data folder. Default: pitelier-data.")
    private Path data = Path.of("pitelier-data");

    Outcome run(Terminal terminal, Work work) throws IOException, InterruptedException {
        // With no server to set logging up, the database's libraries would tell of every step.
        if (!terminal.isVerbose()) {
            IdeServer.silenceLibraries();
        }
        try {
            return work.on(terminal.resolve(data));
        } catch (Refusal e) {
            throw new CommandFailure(e.getMessage(), e);
        }
    }
}
