package dev.pitelier.cli.ide;

import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.server.IdeServer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

/** {@code pitelier serve}. */
@CommandLine.Command(name = "serve", description = "Run the IDE, for yourself or a team.")
public final class ServeCommand implements Subcommand {
    @CommandLine.Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on; 0 takes any free one. Default: 8080.")
    private int port = 8080;

    @CommandLine.Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on; 0.0.0.0 lets other computers in. Default: 127.0.0.1.")
    private String host = "127.0.0.1";

    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where accounts and projects are kept. Default: pitelier-data.")
    private Path data = Path.of("pitelier-data");

    @Override
    public Outcome run(Terminal terminal) throws InterruptedException {
        IdeServer server = Foreground.start(terminal.resolve(data), host, port, Optional.empty());
        String address = Foreground.address(host, server);
        // The command does not end, so under --json there is no envelope to carry these.
        PrintWriter out = terminal.isJson() ? terminal.err() : terminal.out();
        out.println("Pitelier is running at " + address);
        out.println("Its data is in " + terminal.resolve(data) + ". Press Ctrl+C to stop.");
        server.ide()
                .accounts()
                .setupToken()
                .ifPresent(token -> out.printf(
                        "%nOpen this one-time link to create the administrator:%n  %s%n",
                        terminal.styled(Terminal.Style.BOLD, address + "setup/" + token)));
        out.flush();
        return Foreground.await(server);
    }
}
