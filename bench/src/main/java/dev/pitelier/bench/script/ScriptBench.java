package dev.pitelier.bench.script;

import com.microsoft.playwright.BrowserContext;
import dev.pitelier.bench.measure.Ratio;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** {@code bench/script [cpython] [pyodide] [micropython]}: how many times as fast our VM is as each peer. */
public final class ScriptBench {
    private static final Path ROOT =
            Path.of(System.getProperty("pitelier.root", ".")).toAbsolutePath();
    private static final int WARM_UPS = 3;
    private static final int ROUNDS = 7;
    private static final int SLOW_PEER_ROUNDS = 3;
    private static final double OBJECT_BYTES = 150;

    /** MicroPython hashes a tuple by adding its items, so a grid's places collide. That would flatter our mean. */
    private static final String UNFAIR_TO_MICROPYTHON = "astar.py";

    private ScriptBench() {}

    public static void main(String[] arguments) throws IOException {
        List<String> peers = arguments.length == 0 ? List.of("cpython", "pyodide", "micropython") : List.of(arguments);
        List<Path> programs;
        try (Stream<Path> files = Files.list(ROOT.resolve("bench/peers/script"))) {
            programs = files.filter(file -> file.toString().endsWith(".py"))
                    .sorted()
                    .toList();
        }
        if (peers.contains("cpython")) {
            System.out.println(InstalledPython.describe());
            JvmPython ours = new JvmPython();
            compare(programs, "CPython / JVM", new InstalledPython(), warm(ours, programs), ROUNDS, 1.5);
            Ratio.printAmount(
                    "An object with four attributes, on the JVM", ours.bytesPerObject(), "bytes", OBJECT_BYTES);
        }
        if (peers.contains("pyodide") || peers.contains("micropython")) {
            compareInBrowser(programs, peers);
        }
    }

    private static void compareInBrowser(List<Path> programs, List<String> peers) {
        try (StaticSite repository = StaticSite.serve(ROOT);
                BrowserContext browser = Chromium.newContext()) {
            Python ours = warm(BrowserPython.pitelier(browser, repository), programs);
            if (peers.contains("pyodide")) {
                Python pyodide = warm(BrowserPython.peer(browser, repository, "pyodide"), programs);
                compare(programs, "Pyodide / WebAssembly", pyodide, ours, ROUNDS, 2);
            }
            if (peers.contains("micropython")) {
                Python microPython = BrowserPython.peer(browser, repository, "micropython");
                System.out.println("Without " + UNFAIR_TO_MICROPYTHON + ", whose keys collide in MicroPython's dicts");
                List<Path> fair = programs.stream()
                        .filter(program -> !program.endsWith(UNFAIR_TO_MICROPYTHON))
                        .toList();
                compare(fair, "MicroPython / WebAssembly", microPython, ours, SLOW_PEER_ROUNDS, 5);
            }
        }
    }

    /** Lets a just-in-time compiler see every program first, as it would have in a game that has been running. */
    private static Python warm(Python python, List<Path> programs) {
        for (int i = 0; i < WARM_UPS; i++) {
            programs.forEach(python::run);
        }
        return python;
    }

    /** Each row is the peer's time over ours, so that higher is better. */
    private static void compare(
            List<Path> programs, String title, Python peer, Python ours, int rounds, double target) {
        double[] peerMeans = new double[rounds];
        double[] ourMeans = new double[rounds];
        Arrays.fill(peerMeans, 1);
        Arrays.fill(ourMeans, 1);
        for (Path program : programs) {
            String expected = peer.run(program).output();
            double[] peerTimes = new double[rounds];
            double[] ourTimes = new double[rounds];
            for (int round = 0; round < rounds; round++) {
                peerTimes[round] = time(peer, program, expected);
                ourTimes[round] = time(ours, program, expected);
                peerMeans[round] *= Math.pow(peerTimes[round], 1.0 / programs.size());
                ourMeans[round] *= Math.pow(ourTimes[round], 1.0 / programs.size());
            }
            Ratio.of(peerTimes, ourTimes).print(title + ": " + program.getFileName(), "ms", "");
        }
        Ratio.of(peerMeans, ourMeans).printAtLeast(title + ": geometric mean", "ms", target);
    }

    private static double time(Python python, Path program, String expected) {
        Python.Run run = python.run(program);
        if (expected.isBlank() || !run.output().equals(expected)) {
            throw new IllegalStateException(
                    program + " printed " + run.output() + " where the peer printed " + expected);
        }
        return run.millis();
    }
}
