package dev.pitelier.cli.project;

import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.game.BuiltIns;
import dev.pitelier.engine.reference.Stubs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pitelier stubs}. */
@Command(name = "stubs", description = "Write the engine's type stubs, for Pyright and for editors that use it.")
public final class StubsCommand implements Subcommand {
    @Mixin
    private final ProjectOption project = new ProjectOption();

    @Option(names = "--out", paramLabel = "DIR", description = "Default: typings in the project, where Pyright looks.")
    private @Nullable Path out;

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        FolderFiles files = project.open(terminal);
        NodeCatalog catalog = NodeCatalog.load(files);
        Path folder = Files.createDirectories(out == null ? files.root().resolve("typings") : terminal.resolve(out));
        Files.writeString(
                folder.resolve("pite.pyi"),
                Stubs.pite(BuiltIns.api(), catalog.schema(), catalog.settings().apiLevel()));
        Files.writeString(folder.resolve("pite_test.pyi"), Stubs.piteTest());
        terminal.remark("Wrote pite.pyi and pite_test.pyi in " + folder + ".");
        return Outcome.ok(Map.of("folder", folder.toString()));
    }
}
