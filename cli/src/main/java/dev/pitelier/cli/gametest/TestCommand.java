package dev.pitelier.cli.gametest;

import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.project.DiagnosticPrinter;
import dev.pitelier.cli.project.Projects;
import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Outcome;
import dev.pitelier.cli.terminal.Subcommand;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.headless.gametest.GameTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitelier test}. */
@Command(
        name = "test",
        description = "Run the project's game tests: the test_ functions in tests/test_*.py.",
        footer = {
            "%nExamples:",
            "  pitelier test",
            "  pitelier test tests/test_hero.py -k jump",
            "  pitelier test --junit report.xml --replays failures"
        })
public final class TestCommand implements Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "The project, or one file or folder of its tests. Default: here.")
    private Path path = Path.of("");

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--replays", paramLabel = "DIR", description = "Save a replay of each failed test there.")
    private @Nullable Path replays;

    @Option(names = "-k", paramLabel = "TEXT", description = "Run only the tests with this in their name.")
    private String filter = "";

    @Override
    public Outcome run(Terminal terminal) throws IOException {
        Path chosen = terminal.resolve(path);
        if (!Files.exists(chosen)) {
            throw new CommandFailure(path + ": no such file or folder. Check the path.");
        }
        FolderFiles files = Projects.open(terminal, path);
        Build build = PackBuilder.forPreview().build(files);
        TestSources sources = new TestSources(files);
        TestReport report = new TestReport(terminal, replays == null ? null : terminal.resolve(replays));
        DiagnosticPrinter printer = new DiagnosticPrinter(terminal, files);
        build.problems().forEach(printer::print);

        GameTests tests = new GameTests(build.pack(), sources::find, sources::read);
        for (ResPath file : sources.testFiles(within(files, chosen))) {
            sources.compile(file, module -> tests.run(module, name -> name.contains(filter), report::add), report::add);
        }
        if (junit != null) {
            JunitReport.write(terminal.resolve(junit), report.results());
        }
        if (report.results().isEmpty()) {
            throw new CommandFailure(
                    filter.isEmpty()
                            ? "There are no tests. Add tests/test_game.py, with a function whose name starts with test_."
                            : "No test has \"" + filter + "\" in its name.");
        }
        return report.conclude(build.problems());
    }

    /** The part of the tests that a path names: all of them, unless it lies in their folder. */
    private static String within(FolderFiles files, Path chosen) throws IOException {
        Path tests = files.root().toRealPath().resolve("tests");
        Path real = chosen.toRealPath();
        if (!real.startsWith(tests) || real.equals(tests)) {
            return GameTests.FOLDER;
        }
        String inside =
                tests.relativize(real).toString().replace(real.getFileSystem().getSeparator(), "/");
        return GameTests.FOLDER + inside + (Files.isDirectory(real) ? "/" : "");
    }
}
