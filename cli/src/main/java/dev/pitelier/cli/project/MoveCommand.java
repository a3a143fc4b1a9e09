package dev.pitelier.cli.project;

import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pitelier mv}. */
@Command(
        name = "mv",
        description = "Move or rename a file or folder, and rewrite every reference to it.",
        footer = {
            "%nExamples:",
            "  pitelier mv assets/hero.png assets/knight.png",
            "  pitelier mv assets/enemies art/enemies"
        })
public final class MoveCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "FROM", description = "The file or folder.")
    private String from = "";

    @Parameters(index = "1", paramLabel = "TO", description = "Its new path, or a folder to move it into.")
    private String to = "";

    @Override
    public Outcome run(Terminal terminal) {
        FolderFiles files = Projects.around(terminal, from);
        ResPath source = Projects.pathOf(terminal, files, from);
        boolean intoRoot = Projects.belowRoot(terminal, files, to).isEmpty();
        ResPath named = intoRoot ? new ResPath(source.name()) : Projects.pathOf(terminal, files, to);
        boolean intoFolder = !intoRoot
                && !named.folded().equals(source.folded())
                && (to.endsWith("/") || Files.isDirectory(files.locate(named)));
        Moves.Result result = Transaction.run(
                files,
                staged -> Moves.move(
                        staged, source, intoFolder ? new ResPath(named.path() + "/" + source.name()) : named));
        result.moved().forEach((was, now) -> terminal.remark(was.path() + " -> " + now.path()));
        terminal.result("Rewrote " + DiagnosticPrinter.count(result.totalReferences(), "reference") + " in "
                + DiagnosticPrinter.count(result.rewritten().size(), "file") + ".");
        return Outcome.ok(new TreeMap<>(Map.of(
                "moved", result.moved(), "refs_updated", result.totalReferences(), "rewritten", result.rewritten())));
    }
}
