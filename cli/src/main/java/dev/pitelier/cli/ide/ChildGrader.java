package dev.pitelier.cli.ide;

import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs checks in child processes, so that no game can harm the server. Starting Java costs far more than most checks, so
 * a process that ended its run well waits a while for the next.
 */
public final class ChildGrader implements Grader {
    private static final Duration TIME = Duration.ofSeconds(60);
    /** The cap counts processor time, so that a busy server fails nobody. This is for a process that uses none. */
    private static final int WALL_TIMES = 10;

    private static final long MAX_REPORT_BYTES = 32L << 20;
    private static final Duration IDLE_LIFE = Duration.ofMinutes(2);

    private record Idle(CheckProcess process, Instant since) {}

    private final Duration time;
    private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    public ChildGrader() {
        this(TIME);
    }

    public ChildGrader(Duration time) {
        this.time = time;
    }

    @Override
    public List<Result> run(Path project, Path replays) throws IOException, InterruptedException {
        Path report = Files.write(replays.resolveSibling("report.json"), new byte[0]);
        int exitCode = test(project, replays, report);
        if (exitCode == CheckProcess.OUT_OF_MEMORY_EXIT) {
            throw Refusal.tooLarge("The game used more than " + CheckProcess.HEAP_MEGABYTES
                    + " MB of memory. Look for a list that keeps growing.");
        }
        if (exitCode > 1 || Files.size(report) == 0) {
            throw new IOException("pitelier test ended with exit code " + exitCode);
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

    private int test(Path project, Path replays, Path report) throws IOException, InterruptedException {
        CheckProcess process = take();
        boolean isSound = false;
        try {
            int exitCode = await(process, process.processorTime(), process.test(project, replays, report), report);
            isSound = exitCode <= 1;
            return exitCode;
        } finally {
            if (isSound) {
                keep(process);
            } else {
                process.end();
            }
        }
    }

    private CheckProcess take() throws IOException {
        for (Idle waiting = idle.poll(); waiting != null; waiting = idle.poll()) {
            if (waiting.process.isAlive()) {
                return waiting.process;
            }
        }
        return new CheckProcess();
    }

    private void keep(CheckProcess process) {
        var waiting = new Idle(process, Instant.now());
        idle.push(waiting);
        CompletableFuture.delayedExecutor(closed ? 0 : IDLE_LIFE.toSeconds(), TimeUnit.SECONDS)
                .execute(() -> dismiss(waiting));
    }

    private void dismiss(Idle waiting) {
        if (idle.remove(waiting)) {
            waiting.process.end();
        }
    }

    private int await(CheckProcess process, Optional<Duration> usedBefore, Future<Integer> exitCode, Path report)
            throws IOException, InterruptedException {
        Instant start = Instant.now();
        while (true) {
            try {
                return exitCode.get(200, TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                throw new IOException(e);
            } catch (TimeoutException stillRunning) {
                if (closed) {
                    throw new InterruptedException("The server is stopping");
                }
                Duration waited = Duration.between(start, Instant.now());
                Duration used = usedBefore
                        .flatMap(before -> process.processorTime().map(now -> now.minus(before)))
                        .orElse(waited);
                if (used.compareTo(time) > 0 || waited.compareTo(time.multipliedBy(WALL_TIMES)) > 0) {
                    throw Refusal.tooLarge("The game took more than " + time.toSeconds()
                            + " seconds to check. Look for a loop that does too much in each frame.");
                }
                checkSize(report);
            }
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
        idle.forEach(this::dismiss);
    }
}
