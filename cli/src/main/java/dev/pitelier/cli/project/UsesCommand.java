package dev.pitelier.cli.project;

import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Usage;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pitelier uses}. */
@Command(
        name = "uses",
        description = "List the places that use a file or folder.",
        footer = {"%nExample:", "  pitelier uses assets/gem.png"})
public final class UsesCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "The file or folder.")
    private String file = "";

    @Override
    public Outcome run(Terminal terminal) {
        FolderFiles files = Projects.around(terminal, file);
        ResPath path = Projects.pathOf(terminal, files, file);
        if (!Files.exists(files.locate(path))) throw ProjectFiles.missing(path);
        List<Location> users = new Usage(new SourceCache(files).read(files)).usersOf(path);
        users.forEach(user -> terminal.result(user + (user.node() == null ? "" : "  (node " + user.node() + ")")));
        if (users.isEmpty()) terminal.remark("Nothing uses " + path.path() + ".");
        return Outcome.ok(new TreeMap<>(Map.of(
                "file",
                path,
                "users",
                users.stream().map(DiagnosticPrinter::toJson).toList())));
    }
}
