package dev.pitelier.cli.project;

import static dev.pitelier.cli.project.DiagnosticPrinter.count;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.check.Report;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.assets.references.Reimport;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier check}. */
@Command(
        name = "check",
        description = "Find what is wrong in a project's scenes, scripts and assets.",
        footer = {
            "%nExamples:",
            "  pitelier check",
            "  pitelier check --reimport-assets    after moving files in another program",
            "  pitelier check --strict --json      in CI"
        })
public final class CheckCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "PATH", description = "The project's folder, or anything inside it.")
    private Path path = Path.of("");

    @Option(
            names = "--reimport-assets",
            description = "First update assets.pite.toml, and have references follow files that moved.")
    private boolean reimports;

    @Option(names = "--strict", description = "Fail on warnings too.")
    private boolean strict;

    @Override
    public Outcome run(Terminal terminal) {
        long start = System.nanoTime();
        var findings = new Findings();
        FolderFiles files =
                findings.optional(() -> Projects.open(terminal, path)).orElse(null);
        Map<String, Object> extras = new LinkedHashMap<>();
        var report = new Report(List.of(), 0, 0, 0);
        Map<ResPath, String> statuses = Map.of();
        if (files != null) {
            var cache = new SourceCache(files);
            if (reimports) findings.attempt(() -> extras.put("reimport", reimport(terminal, files, cache, findings)));
            report = new Checker(cache).check(files, terminal::progress);
            statuses = cache.sceneCache().orElseThrow().statuses();
            cache.save();
        }
        findings.addAll(report.diagnostics());
        report = new Report(findings.list(), report.scenesChecked(), report.scriptsChecked(), report.assetsScanned());
        boolean ok = report.errors() == 0 && !(strict && report.warnings() > 0);
        String found = count(report.errors(), "error") + " and " + count(report.warnings(), "warning");
        if (!terminal.isJson())
            report.diagnostics()
                    .forEach(new DiagnosticPrinter(terminal, files == null ? new MemoryFiles() : files)::print);
        terminal.result(terminal.styled(
                        ok ? Terminal.Style.GREEN : Terminal.Style.RED,
                        report.diagnostics().isEmpty() ? "No problems" : found)
                + " in " + count(report.scenesChecked(), "scene") + ", " + count(report.scriptsChecked(), "script")
                + " and " + count(report.assetsScanned(), "asset") + ".");
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("schema_version", 1);
        data.put("ok", ok);
        data.put(
                "summary",
                new TreeMap<>(Map.of(
                        "errors",
                        report.errors(),
                        "warnings",
                        report.warnings(),
                        "scenes_checked",
                        report.scenesChecked(),
                        "scripts_checked",
                        report.scriptsChecked(),
                        "assets_scanned",
                        report.assetsScanned(),
                        "elapsed_ms",
                        Duration.ofNanos(System.nanoTime() - start).toMillis())));
        data.putAll(extras);
        data.put(
                "diagnostics",
                report.diagnostics().stream().map(DiagnosticPrinter::toJson).toList());
        data.put(
                "cache",
                statuses.entrySet().stream()
                        .map(scene -> new TreeMap<>(Map.of(
                                "status",
                                scene.getValue(),
                                "file",
                                scene.getKey().path())))
                        .toList());
        return ok ? Outcome.ok(data) : Outcome.failed("check found " + found, data);
    }

    private static Map<String, Object> reimport(
            Terminal terminal, FolderFiles files, SourceCache cache, Findings findings) {
        terminal.progress("Reimporting");
        Reimport done = Transaction.run(files, staged -> Reimport.run(staged, cache));
        findings.addAll(done.problems());
        done.renamed()
                .forEach((from, to) -> terminal.remark("moved    " + from.path() + " -> " + to.path() + " ("
                        + count(done.references().getOrDefault(from, 0), "reference") + ")"));
        done.removed().forEach(gone -> terminal.remark("removed  " + gone.path()));
        terminal.remark("Reimported " + count(done.scanned(), "file") + ": "
                + done.added().size() + " new, " + done.changed().size() + " changed.");
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("scanned", done.scanned());
        json.put("added", done.added());
        json.put(
                "renamed",
                done.renamed().entrySet().stream()
                        .map(move -> new TreeMap<>(Map.of(
                                "old",
                                move.getKey(),
                                "new",
                                move.getValue(),
                                "references",
                                done.references().getOrDefault(move.getKey(), 0))))
                        .toList());
        json.put("removed", done.removed());
        json.put("changed", done.changed());
        json.put("refs_updated", done.totalReferences());
        return json;
    }
}
