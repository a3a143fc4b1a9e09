package dev.pitelier.ide.problems;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Snapshot;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A branch's problems, found again in the background a moment after each change. */
public final class Problems {
    private static final Duration PAUSE = Duration.ofMillis(300);
    private static final int MAX_SHOWN = 1_000;

    /** Checks leave half of the cores to editing, however many projects are busy. */
    private static final Semaphore CORES =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

    private final Supplier<Snapshot> files;
    private final Consumer<List<Problem>> listener;
    private final Function<ProjectFiles, List<Diagnostic>> checker;
    private final Debouncer checks = new Debouncer(PAUSE, this::check);
    private final Map<String, List<Problem>> bySource = new TreeMap<>();
    private volatile List<Problem> all = List.of();

    public Problems(
            Supplier<Snapshot> files,
            Function<ProjectFiles, List<Diagnostic>> checker,
            Consumer<List<Problem>> listener) {
        this.files = files;
        this.checker = checker;
        this.listener = listener;
    }

    /** Errors first, then by file and place. */
    public List<Problem> all() {
        return all;
    }

    public void recheckSoon() {
        checks.request();
    }

    private void check() {
        List<Diagnostic> found;
        CORES.acquireUninterruptibly();
        try {
            found = checker.apply(files.get());
        } catch (ProblemException e) {
            found = e.diagnostics();
        } finally {
            CORES.release();
        }
        report(Problem.CHECK, found.stream().map(Problem::of).toList());
    }

    /** Replaces what one source has found. A line that our own checker calls wrong is not reported again. */
    public synchronized void report(String source, List<Problem> problems) {
        bySource.put(source, problems);
        Set<String> known = bySource.getOrDefault(Problem.CHECK, List.of()).stream()
                .filter(Problem::isError)
                .map(Problems::line)
                .collect(Collectors.toSet());
        List<Problem> joined = bySource.values().stream()
                .flatMap(List::stream)
                .filter(problem -> problem.source().equals(Problem.CHECK) || !known.contains(line(problem)))
                .sorted(Problem.ORDER)
                .limit(MAX_SHOWN)
                .toList();
        if (!joined.equals(all)) {
            all = joined;
            listener.accept(joined);
        }
    }

    private static String line(Problem problem) {
        return problem.location().file() + ":" + problem.location().line();
    }
}
