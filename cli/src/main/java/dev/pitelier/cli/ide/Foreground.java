package dev.pitelier.cli.ide;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.server.IdeServer;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;

/** Runs a server until the process is told to stop. */
final class Foreground {
    private static final int MAX_PORT = 65_535;

    private Foreground() {}

    static IdeServer start(Path data, String host, int port, Optional<Path> localFolder) {
        return start(data, host, port, localFolder, Map.of());
    }

    static IdeServer start(Path data, String host, int port, Optional<Path> localFolder, Map<String, String> settings) {
        if (port < 0 || port > MAX_PORT) {
            throw new CommandFailure(
                    "--port " + port + " is not a port. Choose one from 1 to " + MAX_PORT + ", or 0 for any free one.");
        }
        try {
            InetAddress.getByName(host);
            return IdeServer.start(
                    new IdeServer.Options(data, host, port, localFolder, new ServedPlayer(), settings),
                    new ChildGrader());
        } catch (UnknownHostException e) {
            throw new CommandFailure(
                    "--host " + host + " is not an address of this computer. Use 127.0.0.1, or 0.0.0.0 for all.", e);
        } catch (Refusal e) {
            throw new CommandFailure(e.getMessage(), e);
        }
    }

    /** The address to open on this computer, ending in a slash. */
    static String address(String host, IdeServer server) {
        String name = host.equals("0.0.0.0") || host.equals("::")
                ? "127.0.0.1"
                : host.contains(":") ? "[" + host + "]" : host;
        return "http://" + name + ":" + server.port() + "/";
    }

    /** Returns only if this thread is interrupted. Ctrl+C ends the process, once every project is written out. */
    static Outcome await(IdeServer server) throws InterruptedException {
        var stop = new Thread(server::close, "stop-server");
        Runtime.getRuntime().addShutdownHook(stop);
        try (server) {
            new CountDownLatch(1).await();
        } finally {
            Runtime.getRuntime().removeShutdownHook(stop);
        }
        return Outcome.ok();
    }
}
