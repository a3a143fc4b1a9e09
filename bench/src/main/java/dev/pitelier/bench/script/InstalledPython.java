package dev.pitelier.bench.script;

import dev.pitelier.testkit.CPython;
import java.nio.file.Path;

/** CPython, in a process of its own, timed from inside. */
final class InstalledPython implements Python {
    private static final String TIMER = """
            import heapq, sys, time
            code = compile(open(sys.argv[1]).read(), sys.argv[1], "exec")
            start = time.process_time()
            exec(code, {"__name__": "__main__"})
            print((time.process_time() - start) * 1000, file=sys.stderr)
            """;

    /** The version, and whether it is an optimised build, which is about a quarter faster. */
    static String describe() {
        return CPython.run(Path.of("."), "-c", """
                import platform, sysconfig
                tuned = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
                print("CPython", platform.python_version(), "with" if tuned else "without", "profile-guided optimisation")
                """).out().strip();
    }

    @Override
    public Run run(Path program) {
        CPython.Result result = CPython.run(Path.of("."), "-c", TIMER, program.toString());
        if (result.exitCode() != 0) {
            throw new IllegalStateException(result.err());
        }
        return new Run(Double.parseDouble(result.err().strip()), result.out());
    }
}
