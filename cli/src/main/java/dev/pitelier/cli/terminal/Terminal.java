package dev.pitelier.cli.terminal;

import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Where a command runs and speaks. Under {@code --json}, standard output carries the envelope alone. */
public final class Terminal {
    /** The few looks that messages use, by ANSI code. */
    public enum Style {
        BOLD(1),
        DIM(2),
        RED(31),
        GREEN(32),
        YELLOW(33);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    private final GlobalFlags flags;
    private final Path folder;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(GlobalFlags flags, Path folder, PrintWriter out, PrintWriter err) {
        this.flags = flags;
        this.folder = folder;
        this.out = out;
        this.err = err;
    }

    /** The folder in which the command was typed. */
    public Path folder() {
        return folder;
    }

    /** A path from the command line, made absolute. */
    public Path resolve(Path argument) {
        return folder.resolve(argument).normalize();
    }

    public boolean isJson() {
        return flags.json;
    }

    public boolean isVerbose() {
        return flags.verbose;
    }

    /** Standard output, for a command that streams. It must check {@link #isJson()} itself. */
    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** A line of the result, for people. */
    public void result(String line) {
        if (!flags.json) {
            out.println(line);
        }
    }

    /** A remark for people, which {@code --quiet} drops. */
    public void remark(String line) {
        if (!flags.quiet) {
            result(line);
        }
    }

    /** Progress on long work, on standard error. */
    public void progress(String line) {
        if (!flags.quiet && (flags.verbose || isInteractive())) {
            err.println(styled(Style.DIM, line));
        }
    }

    public String styled(Style style, String text) {
        return hasColor() ? "\033[" + style.code + "m" + text + "\033[0m" : text;
    }

    boolean hasColor() {
        return switch (flags.color) {
            case ALWAYS -> true;
            case NEVER -> false;
            case AUTO -> System.getenv("NO_COLOR") == null && isInteractive();
        };
    }

    // Java 22 to 24 give a console even to a pipe, and only its isTerminal(), which 21 lacks, tells them apart.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isInteractive() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
