package dev.pitelier.engine.console;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The game's output, as a resource. */
public final class Console {
    /** Text printed without a line break is shown once it is this long. */
    private static final int MAX_PENDING = 1 << 16;

    /** How many different problems are shown, and remembered in order to collapse their repeats. */
    private static final int MAX_PROBLEMS = 1000;

    /** A line of a script. */
    public record Place(String file, int line) {}

    private static final class Tally {
        final Problem first;
        int times = 1;
        int nextReport = 10;

        Tally(Problem first) {
            this.first = first;
        }
    }

    private final ConsoleSink sink;
    private final StringBuilder pending = new StringBuilder();
    private final Map<String, Tally> seen = new HashMap<>();
    private Supplier<@Nullable Place> runningLine = () -> null;

    public Console(ConsoleSink sink) {
        this.sink = sink;
    }

    /** Lets warnings name the script line that is running. */
    public void locateWith(Supplier<@Nullable Place> locator) {
        runningLine = locator;
    }

    /** Takes printed text, which may hold any number of line breaks. */
    public void write(String text) {
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            pending.append(text, start, end);
            emit();
            start = end + 1;
        }
        pending.append(text, start, text.length());
        if (pending.length() >= MAX_PENDING) {
            emit();
        }
    }

    /** Shows printed text that still lacks its line break. */
    public void flush() {
        if (pending.length() > 0) {
            emit();
        }
    }

    /** Says what was worked around, and how to fix it. The id is that of the node concerned, or empty. */
    public void warn(String nodeId, String message) {
        Place place = runningLine.get();
        report(new Problem(
                Problem.Severity.WARNING,
                place == null ? "" : place.file(),
                place == null ? 0 : place.line(),
                nodeId,
                message,
                ""));
    }

    /** Says that a file could not be used. */
    public void error(String file, String nodeId, String message) {
        report(new Problem(Problem.Severity.ERROR, file, 0, nodeId, message, ""));
    }

    /** Shows a problem, or counts it if it was shown before. Spawned copies of one node count as one. */
    public void report(Problem problem) {
        int copy = problem.node().indexOf('@');
        String origin = copy < 0 ? problem.node() : problem.node().substring(0, copy);
        String message = copy < 0 ? problem.message() : problem.message().replace(problem.node(), origin);
        String key =
                seen.size() < MAX_PROBLEMS ? problem.file() + ':' + problem.line() + ':' + origin + ':' + message : "";
        Tally tally = seen.get(key);
        if (tally == null) {
            Problem shown = key.isEmpty()
                    ? new Problem(
                            problem.severity(), "", 0, "", "Further problems are not shown: mend those above.", "")
                    : problem;
            seen.put(key, new Tally(shown));
            sink.problem(shown);
        } else if (++tally.times == tally.nextReport) {
            tally.nextReport *= 10;
            sink.repeated(tally.first, tally.times);
        }
    }

    /** Shows old problems afresh if they come back, as they may after an edit. */
    public void forgetProblems() {
        seen.clear();
    }

    private void emit() {
        String line = pending.toString();
        pending.setLength(0);
        sink.line(line);
    }
}
