package dev.pitelier.cli.packages;

import dev.pitelier.assets.plugins.PluginSource;
import dev.pitelier.assets.plugins.Plugins;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.Transaction;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.cli.project.ProjectOption;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier plugin}. */
@Command(
        name = "plugin",
        description = "Make, add and switch the project's plugins.",
        subcommands = {
            PluginCommand.New.class,
            PluginCommand.Add.class,
            PluginCommand.Enable.class,
            PluginCommand.Disable.class,
            PluginCommand.ListAll.class,
            PluginCommand.Remove.class
        },
        footer = {
            "%nExamples:",
            "  pitelier plugin new weather",
            "  pitelier plugin add ../day_night.zip && pitelier plugin enable day_night"
        })
public final class PluginCommand {
    private PluginCommand() {}

    /** A command that changes one plugin. */
    abstract static class Change implements Subcommand {
        @Parameters(paramLabel = "ID", description = "The plugin's id, which is the name of its folder.")
        private String id = "";

        @Mixin
        private final ProjectOption project = new ProjectOption();

        /** Returns what to tell the user. */
        abstract String apply(WritableFiles files, String plugin);

        @Override
        public Outcome run(Terminal terminal) {
            terminal.result(Transaction.run(project.open(terminal), files -> apply(files, id)));
            return Outcome.ok(Map.of("id", id));
        }
    }

    @Command(name = "new", description = "Start a plugin in plugins/ID, enabled.")
    static final class New extends Change {
        @Override
        String apply(WritableFiles files, String plugin) {
            Plugins.create(files, plugin);
            return "Made plugins/" + plugin + ".";
        }
    }

    @Command(name = "enable", description = "Have the game run a plugin.")
    static final class Enable extends Change {
        @Override
        String apply(WritableFiles files, String plugin) {
            Plugins.setEnabled(files, plugin, true);
            return "Enabled " + plugin + ".";
        }
    }

    @Command(name = "disable", description = "Keep a plugin, but do not run it.")
    static final class Disable extends Change {
        @Override
        String apply(WritableFiles files, String plugin) {
            Plugins.setEnabled(files, plugin, false);
            return "Disabled " + plugin + ".";
        }
    }

    @Command(name = "remove", description = "Delete a plugin's folder.")
    static final class Remove extends Change {
        @Override
        String apply(WritableFiles files, String plugin) {
            Plugins.remove(files, plugin);
            return "Removed " + plugin + ".";
        }
    }

    @Command(name = "add", description = "Copy a plugin into the project, disabled.")
    static final class Add implements Subcommand {
        @Parameters(paramLabel = "SOURCE", description = "A folder, a zip, the address of a zip, or a Git repository.")
        private String source = "";

        @Option(names = "--rev", paramLabel = "REV", description = "The branch, tag or commit of a Git repository.")
        private String revision = "";

        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Override
        public Outcome run(Terminal terminal) {
            FolderFiles files = project.open(terminal);
            terminal.progress("Fetching the plugin");
            PluginSource fetched = PluginSource.fetch(source, terminal.folder(), revision);
            String id = Transaction.run(files, staged -> Plugins.add(staged, fetched));
            terminal.result("Added plugins/" + id + ", disabled. When you have read it: pitelier plugin enable " + id);
            return Outcome.ok(new TreeMap<>(Map.of("id", id, "source", fetched.origin(), "rev", fetched.revision())));
        }
    }

    @Command(name = "list", description = "List the plugins.")
    static final class ListAll implements Subcommand {
        @Mixin
        private final ProjectOption project = new ProjectOption();

        @Override
        public Outcome run(Terminal terminal) {
            List<Plugins.Listed> plugins = Plugins.list(project.open(terminal));
            plugins.forEach(each -> terminal.result("%-20s %-8s %-8s %s"
                    .formatted(
                            each.id(),
                            each.version(),
                            each.enabled() ? "enabled" : "disabled",
                            each.problem().isEmpty() ? each.description() : each.problem())
                    .stripTrailing()));
            if (plugins.isEmpty()) terminal.remark("The project has no plugins.");
            return Outcome.ok(Map.of(
                    "plugins",
                    plugins.stream()
                            .map(each -> new TreeMap<>(Map.of(
                                    "id",
                                    each.id(),
                                    "version",
                                    each.version(),
                                    "description",
                                    each.description(),
                                    "enabled",
                                    each.enabled(),
                                    "source",
                                    each.source(),
                                    "problem",
                                    each.problem())))
                            .toList()));
        }
    }
}
