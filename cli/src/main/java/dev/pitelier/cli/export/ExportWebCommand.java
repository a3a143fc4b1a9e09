package dev.pitelier.cli.export;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.export.WebExport;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pitelier export web}. */
@Command(
        name = "web",
        description = "Write index.html and its files, for any static host.",
        footer = {"%nExamples:", "  pitelier export web", "  pitelier export web --single-file --out to-send"})
final class ExportWebCommand implements Subcommand {
    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Option(names = "--out", paramLabel = "DIR", description = "Default: dist/<name>-web in the project.")
    private @Nullable Path out;

    @Option(names = "--single-file", description = "Write index.html alone. It also plays from a disk, with no server.")
    private boolean singleFile;

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        FolderFiles files = project.open(terminal);
        terminal.progress("Building the game");
        SortedMap<String, byte[]> site;
        try {
            site = WebExport.site(files, new BuiltWebPlayer(), singleFile);
        } catch (ProblemException broken) {
            broken.diagnostics().forEach(new DiagnosticPrinter(terminal, files)::print);
            String summary = "Nothing was exported: the game has "
                    + DiagnosticPrinter.count(broken.diagnostics().size(), "error") + ".";
            terminal.result(summary);
            return Outcome.failed(
                    summary,
                    Map.of(
                            "diagnostics",
                            broken.diagnostics().stream()
                                    .map(DiagnosticPrinter::toJson)
                                    .toList()));
        }
        Path folder = out != null
                ? terminal.resolve(out)
                : files.locate(new ResPath(WebExport.defaultFolder(ProjectSettings.load(files), "web")));
        for (var file : site.entrySet()) AtomicFiles.write(folder.resolve(file.getKey()), file.getValue());
        long bytes = site.values().stream().mapToLong(file -> file.length).sum();
        terminal.result("Exported to " + folder.resolve(WebExport.PAGE) + " (" + Math.ceilDiv(bytes, 1024) + " KB).");
        if (!singleFile)
            terminal.remark("Put that folder on a web server. To play it straight from a disk, add --single-file.");
        return Outcome.ok(
                new TreeMap<>(Map.of("platform", "web", "out", folder, "files", site.keySet(), "bytes", bytes)));
    }
}
