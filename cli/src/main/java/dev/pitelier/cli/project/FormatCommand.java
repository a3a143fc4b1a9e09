package dev.pitelier.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.formatting.Formatter;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier fmt}. */
@Command(
        name = "fmt",
        description = "Put the project's TOML files in canonical form. Comments stay.",
        footer = {"%nExamples:", "  pitelier fmt", "  pitelier fmt scenes/main.ptscn", "  pitelier fmt --check    in CI"
        })
public final class FormatCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "PATH", description = "One file or folder. Default: the whole project.")
    private String path = "";

    @Option(names = "--check", description = "Write nothing, and fail if a file would change.")
    private boolean onlyChecks;

    @Override
    public Outcome run(Terminal terminal) {
        FolderFiles files = Projects.around(terminal, path);
        Optional<ResPath> within = path.isEmpty() ? Optional.empty() : Projects.belowRoot(terminal, files, path);
        Sources sources = new SourceCache().read(files);
        var findings = new Findings();
        List<ResPath> changed = new ArrayList<>();
        for (ResPath file : sources.all()) {
            if (!Formatter.covers(file) || !within.map(file::isWithin).orElse(true)) continue;
            terminal.progress(file.path());
            findings.attempt(() -> {
                byte[] canonical = Formatter.format(sources, file).getBytes(UTF_8);
                if (Arrays.equals(canonical, files.read(file))) return;
                if (!onlyChecks) files.write(file, canonical);
                changed.add(file);
                terminal.result((onlyChecks ? "would change " : "formatted ") + file.path());
            });
        }
        findings.list().forEach(new DiagnosticPrinter(terminal, files)::print);
        Map<String, ?> data = new TreeMap<>(Map.of(
                "changed",
                changed,
                "diagnostics",
                findings.list().stream().map(DiagnosticPrinter::toJson).toList()));
        if (!findings.list().isEmpty()) return Outcome.failed("some files cannot be read, and were left alone", data);
        if (changed.isEmpty()) terminal.remark("Every file is in canonical form.");
        return onlyChecks && !changed.isEmpty()
                ? Outcome.failed(DiagnosticPrinter.count(changed.size(), "file") + " would change", data)
                : Outcome.ok(data);
    }
}
