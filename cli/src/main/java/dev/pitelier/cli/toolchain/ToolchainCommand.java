package dev.pitelier.cli.toolchain;

import dev.pitelier.assets.export.Desktop;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pitelier toolchain}. */
@Command(
        name = "toolchain",
        description = "Manage the Java runtimes that desktop exports bundle.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ToolchainCommand.Status.class,
            DownloadCommand.class,
            ToolchainCommand.Verify.class,
            ToolchainCommand.Clean.class
        })
public final class ToolchainCommand {
    private ToolchainCommand() {}

    @Command(name = "status", description = "Say which runtime each system's exports get.")
    static final class Status implements Subcommand {
        @Override
        public Outcome run(Terminal terminal) {
            Runtimes runtimes = Runtimes.ofUser();
            Map<String, String> sources = new LinkedHashMap<>();
            for (Desktop system : Desktop.values()) {
                String source = runtimes.has(system)
                        ? "downloaded"
                        : system == Desktop.host() && HostRuntime.isAvailable() ? "host" : "none";
                sources.put(system.id(), source);
                terminal.result(system.id() + ": "
                        + switch (source) {
                            case "downloaded" ->
                                "the runtime in " + runtimes.folder().resolve(system.id());
                            case "host" -> "this Java, trimmed";
                            default -> "none, so players need Java installed";
                        });
            }
            return Outcome.ok(Map.of("runtimes", sources));
        }
    }

    @Command(name = "verify", description = "Check every file of the downloaded runtimes against its checksum.")
    static final class Verify implements Subcommand {
        @Override
        public Outcome run(Terminal terminal) throws IOException {
            Runtimes runtimes = Runtimes.ofUser();
            List<String> whole = new ArrayList<>();
            for (Desktop system : Desktop.values()) {
                if (runtimes.has(system)) {
                    terminal.result(system.id() + ": Java " + RuntimeArchive.describe(runtimes.verified(system))
                            + " is whole.");
                    whole.add(system.id());
                }
            }
            if (whole.isEmpty()) {
                terminal.result("No runtime has been downloaded.");
            }
            return Outcome.ok(Map.of("verified", whole));
        }
    }

    @Command(name = "clean", description = "Delete downloaded runtimes.")
    static final class Clean implements Subcommand {
        @Parameters(arity = "0..1", paramLabel = "SYSTEM", description = "Default: all of them.")
        private @Nullable Desktop only;

        @Override
        public Outcome run(Terminal terminal) throws IOException {
            List<String> removed = new ArrayList<>();
            for (Desktop system : only == null ? List.of(Desktop.values()) : List.of(only)) {
                if (Runtimes.ofUser().remove(system)) {
                    removed.add(system.id());
                }
            }
            terminal.result(
                    removed.isEmpty()
                            ? "There was nothing to delete."
                            : "Deleted: " + String.join(", ", removed) + ".");
            return Outcome.ok(Map.of("removed", removed));
        }
    }
}
