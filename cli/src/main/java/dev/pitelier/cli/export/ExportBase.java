package dev.pitelier.cli.export;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.export.Bundle;
import dev.pitelier.assets.export.ExportFolder;
import dev.pitelier.assets.export.ExportNames;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What exports for every platform share: the flags, the refusal of a broken game, and where the files go. */
abstract class ExportBase implements Subcommand {
    /**
     * @param start the path of what a player opens
     * @param advice what the author should know, or nothing
     * @param facts more for the JSON
     */
    record Built(Bundle bundle, String start, String advice, Map<String, ?> facts) {}

    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Option(names = "--out", paramLabel = "DIR", description = "Default: dist/<name>-<platform> in the project.")
    private @Nullable Path out;

    @Option(names = "--zip", description = "Write one zip into that folder instead, ready to upload or send.")
    private boolean zip;

    abstract String platform();

    /** @throws ProblemException if the game has errors */
    abstract Built build(Terminal terminal, ProjectFiles files) throws IOException;

    @Override
    public final Outcome run(Terminal terminal) throws IOException {
        FolderFiles files = project.open(terminal);
        Built built;
        try {
            built = build(terminal, files);
        } catch (ProblemException broken) {
            return refuse(terminal, files, broken.diagnostics());
        }
        String name = ExportNames.fileName(ProjectSettings.load(files)) + "-" + platform();
        Path folder = out != null ? terminal.resolve(out) : files.locate(new ResPath("dist/" + name));
        Bundle written = zip ? zipped(built.bundle, name + ".zip") : built.bundle;
        try {
            ExportFolder.write(written, folder);
        } catch (ProblemException foreign) {
            throw new CommandFailure(
                    foreign.diagnostic().message() + ". " + foreign.diagnostic().fix(), foreign);
        }
        terminal.result("Exported to " + folder.resolve(zip ? name + ".zip" : built.start) + " ("
                + kilobytes(written.size()) + ").");
        if (!built.advice.isEmpty()) {
            terminal.remark(built.advice);
        }
        Map<String, Object> data = new TreeMap<>(built.facts);
        data.putAll(Map.of(
                "platform", platform(), "out", folder, "files", written.files().keySet(), "bytes", written.size()));
        return Outcome.ok(data);
    }

    static String kilobytes(long bytes) {
        return String.format(Locale.ROOT, "%,d KB", Math.ceilDiv(bytes, 1024));
    }

    private static Bundle zipped(Bundle bundle, String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bundle.zip(bytes);
        return new Bundle().add(name, bytes.toByteArray());
    }

    private static Outcome refuse(Terminal terminal, ProjectFiles files, List<Diagnostic> errors) {
        errors.forEach(new DiagnosticPrinter(terminal, files)::print);
        String summary = "Nothing was exported: the game has " + DiagnosticPrinter.count(errors.size(), "error") + ".";
        terminal.result(summary);
        return Outcome.failed(
                summary,
                Map.of(
                        "diagnostics",
                        errors.stream().map(DiagnosticPrinter::toJson).toList()));
    }
}
