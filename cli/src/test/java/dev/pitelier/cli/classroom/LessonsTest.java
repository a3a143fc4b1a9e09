package dev.pitelier.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.creation.NewProject;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.templates.Lesson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class LessonsTest {
    static List<Lesson> lessons() {
        return Lesson.all();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyCheckFailsOnTheStarterAndPassesOnTheSolution(Lesson lesson, @TempDir Path folder) throws IOException {
        for (var file : NewProject.files(lesson.title(), lesson.starter()).entrySet()) {
            Disk.write(folder, file.getKey(), file.getValue());
        }
        CommandRun check = CommandRun.in(folder, "check");
        assertThat(check.exitCode()).as(check.out() + check.err()).isZero();
        JsonNode before = CommandRun.in(folder, "test", "--json").json().path("data");
        assertThat(before.path("tests")).hasSizeGreaterThan(3).allSatisfy(test -> {
            assertThat(test.path("description").asString()).isNotEmpty();
            assertThat(test.path("failure").path("message").asString("passed")).startsWith("AssertionError: ");
        });

        for (var file : lesson.solution().entrySet()) {
            Disk.write(folder, ResPath.of(file.getKey()), file.getValue());
        }
        CommandRun after = CommandRun.in(folder, "test");
        assertThat(after.exitCode()).as(after.out()).isZero();
    }
}
