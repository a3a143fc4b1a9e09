package dev.pitelier.web.browser;

import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;

/** Passes a game's output to the page. */
record HostConsole(Host host) implements ConsoleSink {
    @Override
    public void line(String text) {
        host.print(text);
    }

    @Override
    public void problem(Problem problem) {
        repeated(problem, 1);
    }

    @Override
    public void repeated(Problem problem, int times) {
        String severity = problem.severity() == Problem.Severity.ERROR ? "error" : "warning";
        host.report(
                severity,
                problem.file(),
                problem.line(),
                problem.node(),
                problem.message(),
                problem.traceback(),
                times);
    }
}
