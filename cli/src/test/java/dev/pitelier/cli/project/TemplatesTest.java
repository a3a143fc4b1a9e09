package dev.pitelier.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every template is a model project. */
class TemplatesTest {
    @TempDir
    static Path folder;

    static Stream<String> templates() {
        return Templates.all().stream().map(Template::id);
    }

    @BeforeAll
    static void makeProjects() {
        templates().forEach(id -> succeed("new", id, "--template", id));
    }

    private static void succeed(String... arguments) {
        CommandRun run = CommandRun.in(folder, arguments);
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @ParameterizedTest
    @MethodSource("templates")
    void passesAStrictCheckInCanonicalForm(String id) {
        succeed("check", id, "--strict");
        succeed("fmt", id, "--check");
    }

    @ParameterizedTest
    @MethodSource("templates")
    void passesItsOwnTests(String id) {
        assertThat(folder.resolve(id).resolve("tests")).isNotEmptyDirectory();
        succeed("test", id);
    }

    @Test
    void eachHasAPicture() {
        assertThat(Templates.all())
                .allSatisfy(template -> assertThat(template.picture()).startsWith(0x89, 'P', 'N', 'G'));
    }

    @Test
    void allPassPyright() throws IOException, InterruptedException {
        succeed("stubs", "--path", "minimal-2d", "--out", "typings");
        String roots = templates()
                .map(id -> "{\"root\": \"%1$s\", \"extraPaths\": [\"%1$s/scripts\"]}".formatted(id))
                .collect(Collectors.joining(","));
        Files.writeString(folder.resolve("pyrightconfig.json"), """
                {"pythonVersion": "3.12", "reportMissingModuleSource": false, "executionEnvironments": [%s]}""".formatted(roots));

        Process pyright = new ProcessBuilder(
                        "node", System.getProperty("pitelier.root") + "/node_modules/pyright/index.js", "--warnings")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String report = new String(pyright.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(pyright.waitFor()).as(report).isZero();
    }
}
