package dev.pitelier.cli.terminal;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The flags that may stand before or after any command. */
public final class GlobalFlags {
    enum When {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON object, for tools.")
    boolean json;

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            description = "Say more about what is happening.")
    boolean verbose;

    @Option(
            names = {"-q", "--quiet"},
            scope = ScopeType.INHERIT,
            description = "Print only results and errors.")
    boolean quiet;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            scope = ScopeType.INHERIT,
            description = "auto (only on a terminal), always or never.")
    When color = When.AUTO;
}
