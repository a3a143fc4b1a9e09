package dev.pitelier.bench.measure;

import dev.pitelier.cli.Pitelier;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Runs our command line in this JVM, to prepare what is measured. */
public final class Commands {
    private Commands() {}

    public static void run(Path folder, String line) {
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        if (Pitelier.run(folder, new PrintWriter(Writer.nullWriter()), err, line.split(" ", -1)) != 0) {
            throw new IllegalStateException("pitelier " + line + " failed.");
        }
    }
}
