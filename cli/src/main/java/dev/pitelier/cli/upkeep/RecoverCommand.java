package dev.pitelier.cli.upkeep;

import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.upkeep.Errand;
import dev.pitelier.ide.upkeep.Errands;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;

/** {@code pitelier recover}. */
@CommandLine.Command(
        name = "recover",
        description = "Make an account an administrator, and print a new password for it. The server may be running.")
public final class RecoverCommand implements Subcommand {
    @CommandLine.Parameters(paramLabel = "USERNAME", description = "The account, which is created if there is none.")
    private String username = "";

    @CommandLine.Mixin
    private final DataOption data = new DataOption();

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        return data.run(terminal, folder -> {
            var password = new CompletableFuture<String>();
            Errands.run(
                    folder, new Errand(Errand.Kind.RECOVER, username), (answer, scratch) -> password.complete(answer));
            terminal.result(username + " is an administrator, with the password " + password.join()
                    + ". Sign in and change it.");
            return Outcome.ok(Map.of("username", username, "password", password.join()));
        });
    }
}
