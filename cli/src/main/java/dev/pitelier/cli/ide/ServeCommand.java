package dev.pitelier.cli.ide;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.server.IdeServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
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

    @CommandLine.Option(
            names = "--lan",
            description = "Let the local network in, and print the address to write on the board.")
    private boolean lan;

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        Optional<String> lanHost = lan
                ? Optional.of(LanAddress.find()
                        .orElseThrow(() ->
                                new CommandFailure("This computer is on no network. Connect it, or leave out --lan.")))
                : Optional.empty();
        IdeServer server = Foreground.start(
                terminal.resolve(data),
                lan ? "0.0.0.0" : host,
                port,
                Optional.empty(),
                lanHost.map(name -> Map.of("pitelier.lan-host", name)).orElse(Map.of()));
        String address = Foreground.address(lanHost.orElse(host), server);
        // The command does not end, so under --json there is no envelope to carry these.
        PrintWriter out = terminal.isJson() ? terminal.err() : terminal.out();
        out.println("Pitelier is running at " + address);
        if (lan) {
            out.println("For the board: " + terminal.styled(Terminal.Style.BOLD, address + "code"));
        }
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
