package dev.pitelier.cli.export;

import picocli.CommandLine.Command;

/** {@code pitelier export}. */
@Command(
        name = "export",
        description = "Write a game that plays without Pitelier.",
        synopsisSubcommandLabel = "PLATFORM",
        subcommands = {
            ExportWebCommand.class,
            ExportDesktopCommand.Linux.class,
            ExportDesktopCommand.Windows.class,
            ExportDesktopCommand.MacOs.class
        })
public final class ExportCommand {
    private ExportCommand() {}
}
