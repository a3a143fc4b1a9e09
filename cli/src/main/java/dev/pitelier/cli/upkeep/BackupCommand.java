package dev.pitelier.cli.upkeep;

import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.upkeep.Errand;
import dev.pitelier.ide.upkeep.Errands;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import picocli.CommandLine;

/** {@code pitelier backup}. */
@CommandLine.Command(
        name = "backup",
        description = "Write all of a server's data to one file. The server may be running.")
public final class BackupCommand implements Subcommand {
    @CommandLine.Parameters(
            paramLabel = "FILE",
            description = "The file to write. An older one is replaced only once the new one is whole.")
    private Path file = Path.of("");

    @CommandLine.Mixin
    private final DataOption data = new DataOption();

    @Override
    public Outcome run(Terminal terminal) throws IOException, InterruptedException {
        Path target = terminal.resolve(file);
        Path parent = target.getParent();
        if (Files.isDirectory(target) || parent == null || !Files.isWritable(parent)) {
            throw new CommandFailure("Cannot write " + file + ". Name a file in a folder that exists.");
        }
        return data.run(terminal, folder -> {
            Errands.run(
                    folder,
                    new Errand(Errand.Kind.BACK_UP, ""),
                    (name, scratch) -> deliver(scratch.resolve(name), target, parent));
            terminal.result(
                    "Backed up to " + file + ". It holds everyone's work and password hashes, so keep it private.");
            return Outcome.ok(Map.of("file", target.toString(), "bytes", Files.size(target)));
        });
    }

    private static void deliver(Path made, Path target, Path parent) throws IOException {
        // A temporary file can be read by its owner alone.
        Path partial = Files.createTempFile(parent, ".backup-", ".tmp");
        try {
            try (OutputStream out = Files.newOutputStream(partial)) {
                Files.copy(made, out);
            }
            Disk.syncTree(partial);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            AtomicFiles.syncFolder(parent);
        } finally {
            Files.deleteIfExists(partial);
            Files.deleteIfExists(made);
        }
    }
}
