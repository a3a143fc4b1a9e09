package dev.pitelier.cli.ide;

import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.rules.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs checks as {@code pitelier test} in a process of its own, so that no game can harm the server. */
public final class ChildGrader implements Grader {
    private static final int HEAP_MEGABYTES = 512;
    private static final Duration TIME = Duration.ofSeconds(60);
    /** The cap counts processor time, so that a busy server fails nobody. This is for a process that uses none. */
    private static final int WALL_TIMES = 10;

    private static final long MAX_REPORT_BYTES = 32L << 20;
    private static final int OUT_OF_MEMORY_EXIT = 3;

    private final Duration time;
    private volatile boolean closed;

    public ChildGrader() {
        this(TIME);
    }

    public ChildGrader(Duration time) {
        this.time = time;
    }

    @Override
    public List<Result> run(Path project, Path replays) throws IOException, InterruptedException {
        Path report = replays.resolveSibling("report.json");
        var builder = new ProcessBuilder(command(project, replays))
                .directory(project.toFile())
                .redirectOutput(report.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().retainAll(Set.of("LANG", "LC_ALL", "SystemRoot"));
        Process process = builder.start();
        try {
            await(process, report);
        } finally {
            process.destroyForcibly().waitFor();
        }
        if (process.exitValue() == OUT_OF_MEMORY_EXIT) {
            throw Refusal.tooLarge(
                    "The game used more than " + HEAP_MEGABYTES + " MB of memory. Look for a list that keeps growing.");
        }
        if (process.exitValue() > 1 || Files.size(report) == 0) {
            throw new IOException("pitelier test ended with exit code " + process.exitValue());
        }
        checkSize(report);
        JsonNode envelope = JsonMapper.shared().readTree(report);
        if (!envelope.path("data").has("tests")) {
            throw Refusal.invalid("The game could not start. "
                    + envelope.path("error").path("message").asString(""));
        }
        return envelope.path("data")
                .path("tests")
                .valueStream()
                .map(ChildGrader::result)
                .toList();
    }

    private static List<String> command(Path project, Path replays) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xlog:disable"));
        Path archive = Path.of(System.getProperty("pitelier.home", ""), "classes.jsa");
        if (archive.isAbsolute() && Files.exists(archive)) {
            command.add("-XX:SharedArchiveFile=" + archive);
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        command.addAll(List.of(
                "-cp",
                classPath,
                "dev.pitelier.cli.Pitelier",
                "test",
                "--json",
                "--replays",
                replays.toString(),
                project.toString()));
        return command;
    }

    private void await(Process process, Path report) throws IOException, InterruptedException {
        Instant start = Instant.now();
        while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
            if (closed) {
                throw new InterruptedException("The server is stopping");
            }
            Duration waited = Duration.between(start, Instant.now());
            if (process.info().totalCpuDuration().orElse(waited).compareTo(time) > 0
                    || waited.compareTo(time.multipliedBy(WALL_TIMES)) > 0) {
                throw Refusal.tooLarge("The game took more than " + time.toSeconds()
                        + " seconds to check. Look for a loop that does too much in each frame.");
            }
            checkSize(report);
        }
    }

    private static void checkSize(Path report) throws IOException {
        if (Files.size(report) > MAX_REPORT_BYTES) {
            throw Refusal.tooLarge("The game printed too much to check. Look for a print inside a loop.");
        }
    }

    private static Result result(JsonNode test) {
        JsonNode failure = test.path("failure");
        var values = new ArrayList<>(List.of(failure.path("source").asString("")));
        failure.path("values").forEachEntry((part, value) -> values.add(part + " = " + value.asString()));
        return new Result(
                test.path("file").asString(),
                test.path("name").asString(),
                test.path("description").asString(),
                test.path("passed").asBoolean(),
                failure.path("message").asString(""),
                values,
                test.has("replay") ? Optional.of(Path.of(test.path("replay").asString())) : Optional.empty());
    }

    @Override
    public void stop() {
        closed = true;
    }
}
