package dev.pitelier.testkit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;

/** Finds the programs that tests need. A missing one fails the test; it never skips it. */
public final class Programs {
    private Programs() {}

    /** The program that the environment variable names, or else the first of {@code names} on the PATH. */
    public static Path require(String variable, List<String> names) {
        String chosen = System.getenv(variable);
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen);
        }
        for (String name : names) {
            var folders =
                    new StringTokenizer(Objects.requireNonNullElse(System.getenv("PATH"), ""), File.pathSeparator);
            while (folders.hasMoreTokens()) {
                Path candidate = Path.of(folders.nextToken()).resolve(name);
                if (Files.isExecutable(candidate)) {
                    return candidate;
                }
            }
        }
        throw new IllegalStateException(
                "None of " + names + " is on the PATH. Run scripts/test, which installs it, or set " + variable + ".");
    }
}
