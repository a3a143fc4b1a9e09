package dev.pitelier.cli.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A child process with a capped heap, which tests one project after another. It ends when the server does. */
final class CheckProcess {
    static final int HEAP_MEGABYTES = 512;
    static final int OUT_OF_MEMORY_EXIT = 3;

    private final Process process;

    CheckProcess() throws IOException {
        var builder = new ProcessBuilder(command()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().retainAll(Set.of("LANG", "LC_ALL", "SystemRoot"));
        process = builder.start();
    }

    /** Completes with the exit code of {@code pitelier test}, or with the process's own if that ends first. */
    CompletableFuture<Integer> test(Path project, Path replays, Path report) throws IOException {
        Writer requests = process.outputWriter(UTF_8);
        requests.write(JsonMapper.shared()
                .writeValueAsString(Map.of(
                        "project", project.toAbsolutePath().toString(),
                        "replays", replays.toAbsolutePath().toString(),
                        "report", report.toAbsolutePath().toString())));
        requests.write('\n');
        requests.flush();
        return CompletableFuture.supplyAsync(
                this::answer, Thread.ofPlatform().name("check-answer").daemon()::start);
    }

    private int answer() {
        try {
            String line = process.inputReader(UTF_8).readLine();
            // When its heap is full the JVM prints a line of its own, and ends.
            return line != null && line.matches("\\d")
                    ? Integer.parseInt(line)
                    : process.onExit().join().exitValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Duration> processorTime() {
        return process.info().totalCpuDuration();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void end() {
        process.destroyForcibly().onExit().join();
    }

    private static List<String> command() {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-Xms32m",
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
        command.addAll(List.of("-cp", classPath, "dev.pitelier.cli.CheckWorker"));
        return command;
    }
}
