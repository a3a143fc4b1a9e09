package dev.pitelier.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** CPython 3.12, the oracle for our Python. */
public final class CPython {
    private static final int TIMEOUT_MINUTES = 10;

    /** How a run ended, and what it printed. */
    public record Result(int exitCode, String out, String err) {}

    private CPython() {}

    public static Path executable() {
        return Programs.require("PITELIER_TEST_PYTHON", List.of("python3.12"));
    }

    /** Runs CPython in {@code folder}, in UTF-8, with a fixed hash seed and no bytecode files left behind. */
    public static Result run(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(executable().toString(), "-B", "-X", "utf8"));
        command.addAll(List.of(arguments));
        try {
            Path out = Files.createTempFile("cpython", ".out");
            Path err = Files.createTempFile("cpython", ".err");
            try {
                var builder = new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile());
                builder.environment().put("PYTHONHASHSEED", "0");
                Process process = builder.start();
                process.getOutputStream().close();
                if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                    process.destroyForcibly();
                    throw new IllegalStateException("CPython did not finish: " + command);
                }
                return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for CPython", e);
        }
    }
}
