package dev.pitelier.cli.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.Projects;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.Ide;
import dev.pitelier.server.IdeServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code pitelier edit}. */
@CommandLine.Command(name = "edit", description = "Open the IDE on the project in this folder.")
public final class EditCommand implements Subcommand {
    private static final String LOOPBACK = "127.0.0.1";

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "SCENE",
            description = "The scene or other file to open. Default: the main scene.")
    private @Nullable String scene;

    @CommandLine.Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on. Default: the one used last for this project, if it is free.")
    private @Nullable Integer port;

    @CommandLine.Option(names = "--no-open", description = "Print the link without opening a browser.")
    private boolean noOpen;

    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where to keep the journal. Default: a folder for this project under ~/.pitelier.")
    private @Nullable Path data;

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        FolderFiles project = Projects.around(terminal, scene == null ? ResPath.SCHEME : scene);
        String destination = "project/" + Ide.LOCAL_PROJECT
                + (scene == null
                        ? ""
                        : "?open="
                                + URLEncoder.encode(
                                        locate(scene, project, terminal).path(), UTF_8));
        Path root = project.root().toRealPath();
        Path state = data != null
                ? terminal.resolve(data)
                : Path.of(System.getProperty("user.home"), ".pitelier", "edit-" + ContentHash.hex(root.toString()));
        Path lastPort = state.resolve("port");
        IdeServer server =
                Foreground.start(state, LOOPBACK, port != null ? port : lastPortIfFree(lastPort), Optional.of(root));
        Files.writeString(lastPort, String.valueOf(server.port()));
        String link = Foreground.address(LOOPBACK, server)
                + server.entrance(server.ide().localAccount().orElseThrow(), destination);
        PrintWriter out = terminal.isJson() ? terminal.err() : terminal.out();
        out.printf(
                "Editing %s. Press Ctrl+C to stop.%nThis link works once:%n  %s%n",
                root, terminal.styled(Terminal.Style.BOLD, link));
        out.flush();
        if (!noOpen) {
            openBrowser(link, terminal);
        }
        return Foreground.await(server);
    }

    private static ResPath locate(String scene, FolderFiles project, Terminal terminal) {
        ResPath path = !scene.startsWith(ResPath.SCHEME) && Files.exists(terminal.resolve(Path.of(scene)))
                ? project.pathOf(terminal.resolve(Path.of(scene)))
                : ResPath.of(scene);
        if (!project.exists(path)) {
            throw ProjectFiles.missing(path);
        }
        return path;
    }

    /** A browser keeps unsent edits and the layout by port, and an open tab reconnects only to its own. */
    private static int lastPortIfFree(Path file) {
        try (var probe =
                new ServerSocket(Integer.parseInt(Files.readString(file)), 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException | IllegalArgumentException firstRunOrTaken) {
            return 0;
        }
    }

    private static void openBrowser(String link, Terminal terminal) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noBrowser) {
            terminal.remark("No browser could be started from here. Open the link yourself.");
        }
    }
}
