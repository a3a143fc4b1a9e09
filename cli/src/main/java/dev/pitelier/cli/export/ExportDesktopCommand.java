package dev.pitelier.cli.export;

import dev.pitelier.assets.export.Desktop;
import dev.pitelier.assets.export.NativeExport;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.cli.terminal.Terminal;
import java.io.IOException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitelier export linux}, {@code windows} and {@code macos}. */
abstract class ExportDesktopCommand extends ExportBase {
    @Command(name = "linux", description = "Write a program for Linux.")
    static final class Linux extends ExportDesktopCommand {
        Linux() {
            super(Desktop.LINUX);
        }
    }

    @Command(name = "windows", description = "Write a program for Windows.")
    static final class Windows extends ExportDesktopCommand {
        Windows() {
            super(Desktop.WINDOWS);
        }
    }

    @Command(name = "macos", description = "Write an application for macOS.")
    static final class MacOs extends ExportDesktopCommand {
        MacOs() {
            super(Desktop.MACOS);
        }
    }

    private final Desktop system;

    @Option(
            names = "--no-runtime",
            description = "Leave Java out. The export is far smaller, but players must install Java.")
    private boolean noRuntime;

    private ExportDesktopCommand(Desktop system) {
        this.system = system;
    }

    @Override
    final String platform() {
        return system.id();
    }

    @Override
    final Built build(Terminal terminal, ProjectFiles files) throws IOException {
        NativeExport export = NativeExport.of(files, system, new BuiltNativePlayer(), !noRuntime, terminal::progress);
        if (!export.hasRuntime()) {
            terminal.remark(NativeExport.NEEDS_JAVA
                    + (noRuntime ? "" : " To bundle it, see: pitelier toolchain download --help"));
        }
        return new Built(
                export.bundle(),
                export.launcher(),
                "",
                Map.of("launcher", export.launcher(), "runtime", export.hasRuntime()));
    }
}
