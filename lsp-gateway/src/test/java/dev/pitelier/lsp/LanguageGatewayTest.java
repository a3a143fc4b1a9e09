package dev.pitelier.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageGatewayTest {
    private static final Dialect DIALECT = new Dialect(
            Map.of("pite", "def play(path: str, volume: float = 1.0) -> None:\n    \"\"\"Plays a sound.\"\"\"\n"),
            Set.of("math")::contains);

    private static Path folder;
    private static LanguageGateway gateway;

    /** Without the sandbox, so that the mirror alone must keep projects apart. There is room for two projects. */
    @BeforeAll
    static void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        gateway = new LanguageGateway(
                Installation.find(Optional.empty()).withoutSandbox(),
                DIALECT,
                folder.resolve("mirrors"),
                LanguageGateway.PROCESS_MEGABYTES + 2 * LanguageGateway.PROJECT_MEGABYTES);
    }

    @AfterAll
    static void stop() {
        gateway.close();
    }

    private static CodeProject project(Map<String, String> files) throws IOException {
        CodeProject project = gateway.open(findings -> {});
        project.update(files);
        return project;
    }

    private static Cursor atEnd(String text) {
        return new Cursor(
                "main.py",
                text,
                (int) text.chars().filter(c -> c == '\n').count(),
                text.length() - text.lastIndexOf('\n') - 1);
    }

    private static List<String> complete(CodeProject project, String text) {
        return project.complete(atEnd(text)).stream().map(Suggestion::label).toList();
    }

    @Test
    void itAnswersAboutTheEngineAndTheProjectsOwnFiles() throws IOException {
        String main = "from rules import SPEED\nprint(SPEED";
        CodeProject project = project(Map.of("main.py", main + ")", "rules.py", "SPEED = 4\n"));

        assertThat(complete(project, "pla")).doesNotContain("play");
        assertThat(complete(project, "import pite\npite.")).contains("play");
        assertThat(project.describe(atEnd("import pite\npite."), "play"))
                .get()
                .asString()
                .contains("Plays a sound.");
        assertThat(project.signature(atEnd("import pite\npite.play('a', ")))
                .map(call -> call.label().substring(call.activeFrom(), call.activeTo()))
                .get()
                .asString()
                .startsWith("volume");
        assertThat(project.hover(atEnd(main))).get().asString().contains("SPEED");
        assertThat(project.definitions(atEnd(main))).containsExactly(new Span("rules.py", 0, 0, 0, 5));
        assertThat(project.rename(new Cursor("main.py", main + ")", 1, 7), "PACE"))
                .extracting(edit -> edit.span().path())
                .containsExactlyInAnyOrder("main.py", "main.py", "rules.py");
        assertThat(complete(project, "import m")).containsExactlyInAnyOrder("math", "pite", "rules");
    }

    @Test
    void itFindsSiblingsPackagesAndPluginsAndAFileThatIsAddedLater() throws IOException {
        var files = new HashMap<>(Map.of(
                "main.py", "",
                "lib/maths.py", "DEEP = 1\n",
                "vendor/tiny/__init__.py", "VENDORED = 1\n",
                "plugins/glow/shine.py", "PLUGGED = 1\n"));
        CodeProject project = project(files);

        assertThat(complete(project, "from lib.maths import ")).contains("DEEP");
        assertThat(complete(project, "from tiny import ")).contains("VENDORED");
        assertThat(complete(project, "import glow.shine\nglow.shine.")).contains("PLUGGED");
        assertThat(project.definitions(atEnd("from tiny import VENDORED")))
                .extracting(Span::path)
                .containsExactly("vendor/tiny/__init__.py");
        assertThat(complete(project, "import later\nlater.")).doesNotContain("NEW");

        files.put("later.py", "NEW = 1\n");
        project.update(files);

        assertThat(complete(project, "import later\nlater.")).contains("NEW");
    }

    @Test
    void projectsWithTheSameFileNamesGetOnlyTheirOwnNamesReferencesAndRenames() throws IOException {
        String main = "import pite\nfrom rules import SPEED\npite.play(SPEED)";
        CodeProject mine = project(Map.of("main.py", main, "rules.py", "SPEED = 1\nMINE = 1\n"));
        CodeProject theirs = project(Map.of("main.py", main, "rules.py", "SPEED = 2\nTHEIRS = 1\n", "more.py", main));

        assertThat(complete(theirs, "import rules\nrules.")).contains("THEIRS").doesNotContain("MINE");
        assertThat(complete(mine, "import rules\nrules.")).contains("MINE").doesNotContain("THEIRS");
        assertThat(complete(mine, "from more import ")).doesNotContain("SPEED");
        assertThat(mine.references(new Cursor("main.py", main, 2, 7))).containsExactly(new Span("main.py", 2, 5, 2, 9));
        assertThat(mine.rename(new Cursor("main.py", main, 2, 12), "PACE"))
                .extracting(edit -> edit.span().path())
                .containsExactlyInAnyOrder("main.py", "main.py", "rules.py");
    }

    @Test
    void aRenameReachesFilesThatPyrightMetAsImportsWhileTheProjectWasOpening() throws IOException {
        // So much text that Pyright starts on a.py before it has been given the last files.
        var files = new HashMap<String, String>();
        for (int i = 0; i < 200; i++) {
            files.put("filler" + i + ".py", "# " + "x".repeat(50_000) + "\n");
        }
        String first = "import uses\nfrom rules import SPEED\nprint(SPEED, uses.rules)";
        files.putAll(Map.of("a.py", first, "rules.py", "SPEED = 1\n", "uses.py", "import rules\nprint(rules.SPEED)"));

        try (CodeProject project = project(files)) {
            assertThat(project.rename(new Cursor("a.py", first, 2, 7), "PACE"))
                    .extracting(edit -> edit.span().path())
                    .containsExactlyInAnyOrder("a.py", "a.py", "rules.py", "uses.py");
        }
    }

    @Test
    void aFindingAfterAnEmojiIsCountedInUtf16() throws IOException {
        var found = new AtomicReference<List<Finding>>(List.of());
        gateway.open(found::set).update(Map.of("main.py", "print('🎮', missing)\n"));

        await().atMost(Duration.ofMinutes(2)).until(() -> !found.get().isEmpty());

        assertThat(found.get()).extracting(Finding::span).containsExactly(new Span("main.py", 0, 12, 0, 19));
    }

    @Test
    void noImportShowsANameFromAnotherProjectOrTheDisk() throws IOException {
        CodeProject other = project(Map.of("main.py", "", "secret_plans.py", "SECRET_OF_OTHER = 1\n"));
        assertThat(complete(other, "from secret_plans import ")).contains("SECRET_OF_OTHER");
        for (Path place : List.of(folder, folder.resolve("mirrors"))) {
            Files.writeString(place.resolve("secret_plans.py"), "SECRET_ON_DISK = 1\n");
        }
        CodeProject project = project(Map.of("main.py", ""));

        var seen = new ArrayList<String>(complete(project, "SECRET"));
        for (int dots = 0; dots <= 18; dots++) {
            for (String climb : List.of(".".repeat(dots), ". ".repeat(dots), ".\\\n".repeat(dots))) {
                seen.addAll(complete(project, "from " + climb + "secret_plans import "));
                seen.addAll(complete(project, "from " + climb + " import "));
                seen.addAll(complete(project, "from " + climb));
                project.hover(atEnd("from " + climb + "secret_plans import *\nSECRET_ON_DISK"))
                        .filter(hover -> hover.contains("int"))
                        .ifPresent(seen::add);
            }
        }
        project.hover(atEnd("import pite")).ifPresent(seen::add);

        assertThat(seen)
                .noneMatch(name -> name.toLowerCase(Locale.ROOT).contains("secret")
                        || name.contains("mirror")
                        || name.contains(folder.toString()));
        assertThat(project.definitions(atEnd("import os"))).isEmpty();
        assertThat(project.complete(new Cursor("../../../secret_plans.py", "S", 0, 1)))
                .isEmpty();
    }

    @Test
    void projectsPastTheMemoryCapTakeTurnsAndADeadProcessIsReplaced() throws IOException {
        var projects = new ArrayList<CodeProject>();
        for (int i = 0; i < 3; i++) {
            projects.add(project(Map.of("main.py", "", "own.py", "NAME_" + i + " = 1\n")));
        }
        assertThat(gateway.processes()).hasSize(1);

        gateway.processes().forEach(PyrightProcess::stop);

        for (int i = 0; i < 3; i++) {
            assertThat(complete(projects.get(i), "from own import "))
                    .filteredOn(name -> name.startsWith("NAME"))
                    .containsExactly("NAME_" + i);
        }
    }
}
