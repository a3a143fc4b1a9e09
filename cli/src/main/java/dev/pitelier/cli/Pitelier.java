package dev.pitelier.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.cli.export.ExportCommand;
import dev.pitelier.cli.gametest.TestCommand;
import dev.pitelier.cli.ide.EditCommand;
import dev.pitelier.cli.ide.ServeCommand;
import dev.pitelier.cli.importing.ImportCommand;
import dev.pitelier.cli.merge.MergeFileCommand;
import dev.pitelier.cli.packages.PluginCommand;
import dev.pitelier.cli.packages.VendorCommand;
import dev.pitelier.cli.project.CheckCommand;
import dev.pitelier.cli.project.FormatCommand;
import dev.pitelier.cli.project.MoveCommand;
import dev.pitelier.cli.project.NewCommand;
import dev.pitelier.cli.project.SceneCommand;
import dev.pitelier.cli.project.StubsCommand;
import dev.pitelier.cli.project.UnusedCommand;
import dev.pitelier.cli.project.UsesCommand;
import dev.pitelier.cli.python.PythonCommand;
import dev.pitelier.cli.run.RunCommand;
import dev.pitelier.cli.terminal.CompletionCommand;
import dev.pitelier.cli.terminal.GlobalFlags;
import dev.pitelier.cli.terminal.Shell;
import dev.pitelier.cli.toolchain.ToolchainCommand;
import dev.pitelier.cli.upkeep.BackupCommand;
import dev.pitelier.cli.upkeep.MoveDatabaseCommand;
import dev.pitelier.cli.upkeep.RecoverCommand;
import dev.pitelier.cli.upkeep.RestoreCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
        name = "pitelier",
        description = "Make 2D games together, in Python, in a browser.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            NewCommand.class,
            CheckCommand.class,
            FormatCommand.class,
            SceneCommand.class,
            MergeFileCommand.class,
            MoveCommand.class,
            UsesCommand.class,
            UnusedCommand.class,
            StubsCommand.class,
            RunCommand.class,
            TestCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            ToolchainCommand.class,
            PythonCommand.class,
            ServeCommand.class,
            EditCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            RecoverCommand.class,
            MoveDatabaseCommand.class,
            VendorCommand.class,
            PluginCommand.class,
            CompletionCommand.class,
            HelpCommand.class,
        })
public final class Pitelier {
    @Mixin
    private final GlobalFlags flags = new GlobalFlags();

    private Pitelier() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Path.of("").toAbsolutePath(), utf8(FileDescriptor.out), utf8(FileDescriptor.err), arguments));
    }

    /** Runs one command line as if typed in {@code folder}, and returns its exit code. */
    public static int run(Path folder, PrintWriter out, PrintWriter err, String... arguments) {
        var root = new Pitelier();
        return new Shell(root.flags, folder, out, err).execute(new CommandLine(root), arguments);
    }

    /** Output is UTF-8 whatever the locale, so that JSON and accented names survive {@code LANG=C}. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
    }
}
