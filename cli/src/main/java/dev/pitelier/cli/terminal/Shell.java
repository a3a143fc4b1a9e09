package dev.pitelier.cli.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs its subcommand, and reports the end in the same way for all of them. */
public final class Shell {
    private final GlobalFlags flags;
    private final Terminal terminal;

    public Shell(GlobalFlags flags, Path folder, PrintWriter out, PrintWriter err) {
        this.flags = flags;
        this.terminal = new Terminal(flags, folder, out, err);
    }

    /** Returns 0 on success, 1 on failure and 2 on bad usage. */
    public int execute(CommandLine root, String... arguments) {
        root.setOut(terminal.out())
                .setErr(terminal.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true);
        try {
            return dispatch(root, root.parseArgs(arguments));
        } catch (ParameterException usage) {
            // Parsing may have stopped short of the flag.
            flags.json |= List.of(arguments).contains("--json");
            return reportUsage(usage);
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private int dispatch(CommandLine root, ParseResult parsed) {
        root.setColorScheme(CommandLine.Help.defaultColorScheme(terminal.hasColor() ? Ansi.ON : Ansi.OFF));
        Integer helpExitCode = CommandLine.executeHelpRequest(parsed);
        if (helpExitCode != null) {
            return helpExitCode;
        }
        CommandLine chosen = parsed.asCommandLineList().getLast();
        if (chosen.getCommand() instanceof Subcommand subcommand) {
            return run(nameOf(chosen), subcommand);
        }
        if (chosen.getParent() != null) {
            throw new ParameterException(
                    chosen,
                    "Name one of: " + String.join(", ", chosen.getSubcommands().keySet()));
        }
        chosen.usage(terminal.out());
        return ExitCode.OK;
    }

    private int run(String name, Subcommand subcommand) {
        try {
            Outcome outcome = subcommand.run(terminal);
            if (flags.json) {
                Envelope.write(terminal.out(), name, outcome, List.of());
            }
            return outcome.exitCode();
        } catch (ParameterException usage) {
            throw usage;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return reportFailure(name, new CommandFailure("Interrupted.", e));
        } catch (IOException | RuntimeException e) {
            return reportFailure(name, e);
        }
    }

    private int reportFailure(String name, Exception failure) {
        if (flags.json) {
            List<String> causes = new ArrayList<>();
            for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
                causes.add(describe(cause));
            }
            Envelope.write(terminal.out(), name, new Outcome(ExitCode.SOFTWARE, null, describe(failure)), causes);
        } else {
            printError(describe(failure));
        }
        if (flags.verbose) {
            failure.printStackTrace(terminal.err());
        }
        return ExitCode.SOFTWARE;
    }

    private int reportUsage(ParameterException usage) {
        CommandLine command = usage.getCommandLine();
        if (flags.json) {
            Envelope.write(
                    terminal.out(), nameOf(command), new Outcome(ExitCode.USAGE, null, describe(usage)), List.of());
        } else {
            printError(describe(usage));
            UnmatchedArgumentException.printSuggestions(usage, terminal.err());
            terminal.err().println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        }
        return ExitCode.USAGE;
    }

    private void printError(String message) {
        terminal.err().println(terminal.styled(Terminal.Style.RED, "error: ") + message);
    }

    /** The command's first word: {@code scene} for {@code pitelier scene set}. */
    private static String nameOf(CommandLine command) {
        CommandLine first = command;
        while (first.getParent() != null && first.getParent().getParent() != null) {
            first = first.getParent();
        }
        return first.getCommandName();
    }

    private static String describe(Throwable failure) {
        return switch (failure) {
            case UncheckedIOException wrapper when wrapper.getCause() != null -> describe(wrapper.getCause());
            case NoSuchFileException missing -> missing.getFile() + ": no such file. Check the path.";
            case AccessDeniedException denied ->
                denied.getFile() + ": permission denied. Check who may read and write it.";
            default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        };
    }
}
