package dev.pitelier.cli.merge;

import dev.pitelier.assets.merge.Conflict;
import dev.pitelier.assets.merge.Merged;
import dev.pitelier.assets.merge.Merger;
import dev.pitelier.assets.merge.Side;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.TextFile;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier merge-file}. */
@Command(
        name = "merge-file",
        description = "Merge two versions of a scene, map or other project file, as a Git merge driver.",
        footer = {
            "%nTo have Git use it, once for each clone:",
            "  git config merge.pitelier.driver 'pitelier merge-file %%O %%A %%B %%P'",
            "and in .gitattributes, where `pitelier new` puts it:",
            "  *.ptscn merge=pitelier"
        })
public final class MergeFileCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both sides started from.")
    private Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "OURS", description = "Our version. The result is written here.")
    private Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
    private Path theirs = Path.of("");

    @Parameters(index = "3", paramLabel = "PATH", description = "The file's own name, which says what kind it is.")
    private String name = "";

    @Option(names = "--prefer", paramLabel = "SIDE", description = "Settle every conflict for ours or for theirs.")
    private @Nullable Side preferred;

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        ResPath path = ResPath.of(name.replaceFirst(".*[/\\\\]", ""));
        TextFile our = read(terminal, path, ours);
        String baseText = read(terminal, path, base).text();
        String theirText = read(terminal, path, theirs).text();
        Map<String, Side> choices = new HashMap<>();
        Merged merged = Merger.merge(path, baseText, our.text(), theirText, choices);
        // One choice can bring another to light.
        while (preferred != null && !merged.conflicts().isEmpty()) {
            for (Conflict conflict : merged.conflicts()) choices.put(conflict.key(), preferred);
            merged = Merger.merge(path, baseText, our.text(), theirText, choices);
        }
        if (!merged.text().equals(our.text())) AtomicFiles.write(terminal.resolve(ours), our.encode(merged.text()));
        for (Conflict conflict : merged.conflicts()) {
            terminal.result(name + ": conflict in " + conflict.label());
            if (!conflict.key().equals(Merger.WHOLE_FILE))
                terminal.result("  ours (kept): " + conflict.ours().stripTrailing() + "\n  theirs:      "
                        + conflict.theirs().stripTrailing());
        }
        Map<String, ?> data = Map.of(
                "conflicts",
                merged.conflicts().stream()
                        .map(each -> new TreeMap<>(Map.of(
                                "key",
                                each.key(),
                                "label",
                                each.label(),
                                "ours",
                                each.ours(),
                                "theirs",
                                each.theirs())))
                        .toList());
        return merged.conflicts().isEmpty()
                ? Outcome.ok(data)
                : Outcome.failed(
                        "our side was kept in "
                                + DiagnosticPrinter.count(merged.conflicts().size(), "conflict"),
                        data);
    }

    private TextFile read(Terminal terminal, ResPath path, Path file) throws IOException {
        Limits.checkSize(path, Files.size(terminal.resolve(file)));
        return TextFile.decode(name, Files.readAllBytes(terminal.resolve(file)));
    }
}
