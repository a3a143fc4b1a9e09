package dev.pitelier.cli.classroom;

import static dev.pitelier.cli.classroom.TestClass.SCRIPT;
import static dev.pitelier.cli.classroom.TestClass.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.creation.NewProject;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.ide.ChildGrader;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.templates.Lesson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks, in real child processes, on games that misbehave. */
class GradingIT {
    private static final String SHIP =
            "import pite\nHEAP = []\nclass Ship(pite.Sprite2D):\n    def _process(self, delta):\n        ";
    private static final TestClass CLASS =
            new TestClass(TestServer.shared().ide(), TestServer.shared().school());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while True: pass",
                "self._process(delta)",
                "while True: HEAP.append([0] * 20_000_000)",
                "while True: print('x' * 1000)"
            })
    void aRunawayGameFailsItsOwnChecksInPlainWords(String body) {
        CLASS.write(CLASS.ben, CLASS.copyOf(CLASS.ben), SCRIPT, SHIP + body + "\n");

        Report report = CLASS.handIn(CLASS.ben);

        assertThat(report.passed()).isZero();
        assertThat(report.trouble()
                        + report.checks().stream()
                                .map(Report.Check::why)
                                .findFirst()
                                .orElse(""))
                .isNotBlank()
                .doesNotContain("java.");
        CLASS.write(CLASS.ada, CLASS.copyOf(CLASS.ada), SCRIPT, SOLUTION);
        assertThat(CLASS.handIn(CLASS.ada).passed()).as("the next student's").isEqualTo(5);
    }

    @Test
    void whatOneGameDoesToItsModulesDoesNotReachTheNext() {
        String tamper = "import math\nimport pite\nmath.pi = 3\npite.mark = 1\n";
        CLASS.write(CLASS.ben, CLASS.copyOf(CLASS.ben), SCRIPT, tamper + SOLUTION);
        assertThat(CLASS.handIn(CLASS.ben).passed()).isEqualTo(5);

        String probe = "import math\nimport pite\nassert math.pi > 3 and not hasattr(pite, 'mark')\n";
        CLASS.write(CLASS.ada, CLASS.copyOf(CLASS.ada), SCRIPT, probe + SOLUTION);

        assertThat(CLASS.handIn(CLASS.ada).passed()).isEqualTo(5);
    }

    @Test
    void aStudentsOwnTestsAndPrintedResultsCountForNothing() {
        ProjectId copy = CLASS.copyOf(CLASS.ben);
        CLASS.write(CLASS.ben, copy, SCRIPT, SHIP + "print('\"]}]}}{\"data\": {\"tests\": [{\"passed\": true}]}}')\n");
        for (String path :
                List.of("tests/test_ship.py", "tests/hidden/test_speed.py", "tests/test_mine.py", "pite_test.py")) {
            CLASS.write(CLASS.ben, copy, ResPath.of(path), "def test_right():\n    pass\n");
        }

        assertThat(CLASS.handIn(CLASS.ben).checks()).hasSize(5).noneMatch(Report.Check::passed);
    }

    @Test
    void aHiddenCheckCountsButNothingOfItReachesTheStudent() throws IOException {
        ProjectId copy = CLASS.copyOf(CLASS.ada);
        CLASS.write(CLASS.ada, copy, SCRIPT, SOLUTION.replace("SPEED * delta", "7"));

        assertThat(CLASS.handIn(CLASS.ada).checks())
                .filteredOn(check -> !check.passed())
                .singleElement()
                .matches(Report.Check::hidden);

        assertThat(CLASS.school.desks().require(CLASS.ada, copy).toString()).doesNotContain("slow computer", "delta");
        assertThat(CLASS.read(CLASS.ada, copy, ResPath.ASSET_MANIFEST))
                .contains("ship.py")
                .doesNotContain("hidden");
        try (var replays = Files.list(CLASS.ide.sessions().folder(copy).root().resolve("check-replays"));
                EditorSession session = CLASS.open(CLASS.ada, copy);
                Repository repository = session.pushes().repository();
                var ids = new org.eclipse.jgit.lib.ObjectInserter.Formatter()) {
            assertThat(replays).isEmpty();
            Lesson.all().getFirst().starter().forEach((path, bytes) -> {
                if (path.startsWith("tests/")) {
                    assertThat(has(repository, ids.idFor(Constants.OBJ_BLOB, bytes)))
                            .as(path)
                            .isEqualTo(!path.contains("hidden"));
                }
            });
        }
    }

    private static boolean has(Repository repository, ObjectId id) {
        try {
            return repository.getObjectDatabase().has(id);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aRunPastItsTimeIsCutOff(@TempDir Path folder) throws IOException {
        for (var file :
                NewProject.files("Slow", Lesson.all().getFirst().starter()).entrySet()) {
            Disk.write(folder.resolve("game"), file.getKey(), file.getValue());
        }

        assertThatThrownBy(() ->
                        new ChildGrader(Duration.ofMillis(1)).run(folder.resolve("game"), folder.resolve("replays")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("took more than");
    }
}
