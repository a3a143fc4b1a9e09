package dev.pitelier.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Python programs that every target of our VM must run as CPython does, and what CPython prints for them. */
public final class PythonPrograms {
    private static final Path RESOURCES =
            Path.of(System.getProperty("pitelier.root", ".."), "script-compiler/src/test/resources");

    /** The modules that programs may import. They are kept apart, so that a program can be called random.py. */
    public static final Path IMPORTABLE = RESOURCES.resolve("importable").toAbsolutePath();

    /**
     * What a program did.
     *
     * @param error the traceback that ended it, or empty
     */
    public record Outcome(String out, String error) {}

    private PythonPrograms() {}

    /** Every program, or with {@code -Dprograms=REGEX} those whose {@link #nameOf name} contains a match. */
    public static List<Path> compared() {
        return in(Path.of(System.getProperty(
                "programs.folder", RESOURCES.resolve("programs").toString())));
    }

    /** Programs that try to exhaust the host. Each names the error that must end it: see {@link #endingOf}. */
    public static List<Path> limitCases() {
        return in(RESOURCES.resolve("limits"));
    }

    /** The names of the exceptions after {@code # ends in:} on a limit case's first line. Any one of them will do. */
    public static List<String> endingOf(Path limitCase) {
        try {
            String first = Files.readAllLines(limitCase).getFirst();
            return List.of(first.replace("# ends in: ", "").split(" or ", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Folder and file, such as {@code classes/super.py}. */
    public static String nameOf(Path program) {
        return program.getName(program.getNameCount() - 2) + "/" + program.getFileName();
    }

    /** Runs the programs on CPython, which is started once for them all. */
    public static Map<Path, Outcome> onCPython(List<Path> programs) {
        try (InputStream driver = PythonPrograms.class.getResourceAsStream("run_programs.py")) {
            Path folder = Files.createTempDirectory("programs");
            Files.copy(Objects.requireNonNull(driver), folder.resolve("driver.py"));
            Files.write(
                    folder.resolve("listing"),
                    programs.stream()
                            .map(path -> path.toAbsolutePath().toString())
                            .toList());
            CPython.Result run = CPython.run(folder, "driver.py", "listing", IMPORTABLE.toString());
            if (run.exitCode() != 0) {
                throw new IllegalStateException(run.err());
            }
            Map<Path, Outcome> outcomes = new LinkedHashMap<>();
            for (int i = 0; i < programs.size(); i++) {
                outcomes.put(
                        programs.get(i),
                        new Outcome(take(folder.resolve(i + ".out")), take(folder.resolve(i + ".err"))));
            }
            Files.delete(folder.resolve("driver.py"));
            Files.delete(folder.resolve("listing"));
            Files.delete(folder);
            return outcomes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails, showing the first lines that differ, unless both runs finished and printed the same. */
    public static void requireSame(Path program, Outcome expected, Outcome actual) {
        if (!expected.error().isEmpty() || expected.out().isEmpty()) {
            throw new AssertionError(nameOf(program) + " must print, and finish, on CPython:\n" + expected.error());
        }
        if (!expected.equals(actual)) {
            throw new AssertionError(nameOf(program) + " differs:\n" + differences(expected, actual) + actual.error());
        }
    }

    private static String differences(Outcome expected, Outcome actual) {
        List<String> wanted = expected.out().lines().toList();
        List<String> got = actual.out().lines().toList();
        int end = actual.error().isEmpty() ? Math.max(wanted.size(), got.size()) : got.size();
        StringBuilder text = new StringBuilder();
        for (int i = 0, shown = 0; i < end && shown < Integer.getInteger("programs.lines", 6); i++) {
            String theirs = i < wanted.size() ? wanted.get(i) : "(nothing)";
            String ours = i < got.size() ? got.get(i) : "(nothing)";
            if (!theirs.equals(ours)) {
                text.append("line %d\n  CPython: %s\n  ours:    %s\n".formatted(i + 1, theirs, ours));
                shown++;
            }
        }
        return text.toString();
    }

    private static String take(Path file) throws IOException {
        String text = Files.exists(file) ? Files.readString(file) : "";
        Files.deleteIfExists(file);
        return text;
    }

    private static List<Path> in(Path folder) {
        Pattern wanted = Pattern.compile(System.getProperty("programs", ""));
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".py")
                            && wanted.matcher(nameOf(file)).find())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
