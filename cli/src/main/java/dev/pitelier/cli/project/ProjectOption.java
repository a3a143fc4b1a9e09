package dev.pitelier.cli.project;

import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --path} of the commands that work on a whole project. */
public final class ProjectOption {
    @Option(
            names = "--path",
            paramLabel = "DIR",
            description = "The project's folder, or one inside it. Default: the current one.")
    private Path path = Path.of("");

    public FolderFiles open(Terminal terminal) {
        return Projects.open(terminal, path);
    }
}
