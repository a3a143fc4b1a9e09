package dev.pitelier.cli.terminal;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code pitelier completion}. */
@Command(
        name = "completion",
        description = "Print the script that makes Tab complete commands in bash and zsh.",
        footer = {"%nExample:", "  source <(pitelier completion)"})
public final class CompletionCommand implements Subcommand {
    @Spec
    private @Nullable CommandSpec command;

    @Override
    public Outcome run(Terminal terminal) {
        CommandSpec root = requireNonNull(command).root();
        String script = AutoComplete.bash(root.name(), root.commandLine());
        terminal.result(script);
        return Outcome.ok(Map.of("script", script));
    }
}
