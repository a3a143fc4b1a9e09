package dev.pitelier.cli.project;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.references.Usage;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code pitelier unused}. */
@Command(
        name = "unused",
        description = "List the files that neither the game nor its tests can reach.",
        footer = {"%nExample:", "  pitelier unused --path my-game"})
public final class UnusedCommand implements Subcommand {
    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Override
    public Outcome run(Terminal terminal) {
        FolderFiles files = project.open(terminal);
        var cache = new SourceCache(files);
        long errors = new Checker(cache).check(files, terminal::progress).errors();
        if (errors > 0)
            throw new CommandFailure("the project has " + DiagnosticPrinter.count(errors, "error")
                    + ", so a file in use could look unused. See them with: pitelier check");
        List<ResPath> unused = new Usage(cache.read(files)).unused();
        cache.save();
        unused.forEach(path -> terminal.result(path.path()));
        if (unused.isEmpty()) terminal.remark("Every file is in use.");
        return Outcome.ok(Map.of("unused", unused));
    }
}
