package dev.pitelier.cli.gametest;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.cli.terminal.Terminal.Style;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.headless.gametest.GameTests;
import dev.pitelier.headless.gametest.TestResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows each test's result as it comes, saves the replays of failures, and sums the run up. */
final class TestReport {
    /** A result, with the seconds that it took and the file that holds its replay. */
    record Entry(
            TestResult result, double seconds, @Nullable Path replay) {}

    private static final int SHOWN_OUTPUT_LINES = 20;

    private final Terminal terminal;
    private final @Nullable Path replays;
    private final List<Entry> entries = new ArrayList<>();
    private long lastEnded = System.nanoTime();

    TestReport(Terminal terminal, @Nullable Path replays) {
        this.terminal = terminal;
        this.replays = replays;
    }

    List<Entry> results() {
        return entries;
    }

    void add(TestResult result) {
        long now = System.nanoTime();
        TestResult.Failure failure = result.failure();
        Path replay = failure == null ? null : save(result, failure.replay());
        entries.add(new Entry(result, (now - lastEnded) / 1e9, replay));
        lastEnded = now;
        String title = plain(shortPath(result.file()) + (result.name().isEmpty() ? "" : "  " + result.name()));
        if (failure == null) {
            terminal.remark(terminal.styled(Style.GREEN, "pass  ") + title);
            return;
        }
        terminal.result(terminal.styled(Style.RED, "FAIL  ") + title);
        List<String> lines = new ArrayList<>(explanation(failure).lines().toList());
        List<String> output = result.output();
        output.subList(Math.max(0, output.size() - SHOWN_OUTPUT_LINES), output.size())
                .forEach(line -> lines.add("| " + line));
        if (replay != null) {
            lines.add("replay: " + replay);
        }
        lines.forEach(line -> terminal.result("      " + plain(line)));
    }

    /** The place and the message, the line itself, and the values of its parts. */
    static String explanation(TestResult.Failure failure) {
        StringBuilder text = new StringBuilder(shortPath(failure.file()));
        text.append(failure.line() > 0 ? ":" + failure.line() : "").append(": ").append(failure.message());
        text.append(failure.sourceLine().isEmpty() ? "" : "\n  " + failure.sourceLine());
        failure.values()
                .forEach((part, value) ->
                        text.append("\n    ").append(part).append(" = ").append(value));
        return text.toString();
    }

    static String shortPath(String resPath) {
        return resPath.substring("res://".length());
    }

    Outcome conclude(List<Diagnostic> unbuilt) {
        long failed = entries.stream().filter(entry -> !entry.result.passed()).count();
        long passed = entries.size() - failed;
        String summary =
                DiagnosticPrinter.count(entries.size(), "test") + ": " + passed + " passed, " + failed + " failed.";
        terminal.result(terminal.styled(failed == 0 ? Style.GREEN : Style.RED, summary));
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("passed", passed);
        data.put("failed", failed);
        data.put("tests", entries.stream().map(TestReport::toJson).toList());
        data.put("diagnostics", unbuilt.stream().map(DiagnosticPrinter::toJson).toList());
        return failed == 0 ? Outcome.ok(data) : Outcome.failed(summary, data);
    }

    private @Nullable Path save(TestResult result, @Nullable Replay replay) {
        if (replays == null || replay == null) {
            return null;
        }
        String stem = result.file().substring(GameTests.FOLDER.length()).replaceFirst("py$", "") + result.name();
        String name = stem.replaceAll("[^\\w.]", "_");
        Path file = replays.resolve(name + (name.equals(stem) ? "" : "-" + entries.size()) + ".replay");
        try {
            Files.createDirectories(replays);
            return Files.write(file, ReplayFormat.write(replay));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> toJson(Entry entry) {
        TestResult result = entry.result;
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", result.file());
        json.put("name", result.name());
        json.put("description", result.description());
        json.put("passed", result.passed());
        TestResult.Failure failure = result.failure();
        if (failure != null) {
            Map<String, Object> why = new LinkedHashMap<>();
            why.put("file", failure.file());
            why.put("line", failure.line());
            why.put("source", failure.sourceLine());
            why.put("message", failure.message());
            why.put("values", failure.values());
            json.put("failure", why);
        }
        if (entry.replay != null) {
            json.put("replay", entry.replay.toString());
        }
        json.put("output", result.output());
        return json;
    }

    /** A game's text must not steer the terminal. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
