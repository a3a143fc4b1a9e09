package dev.pitelier.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import dev.pitelier.templates.Template;
import dev.pitelier.templates.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ProjectCommandsTest {
    @TempDir
    Path folder;

    private Path made(String template) {
        assertThat(CommandRun.in(folder, "new", template, "--template", template)
                        .exitCode())
                .isZero();
        return folder.resolve(template);
    }

    @Test
    void everyTemplateMakesAProjectWithoutErrors() {
        for (Template template : Templates.all()) {
            JsonNode data =
                    CommandRun.in(made(template.id()), "check", "--json").json().path("data");
            assertThat(data.path("ok").asBoolean())
                    .as(data.path("diagnostics").toString())
                    .isTrue();
        }
        assertThat(CommandRun.in(folder, "new", "minimal-2d").err()).contains("already exists");
    }

    @Test
    void aFindingShowsItsLineACaretAndTheFix() throws IOException {
        CommandRun.in(folder, "new", "game");
        Path scene = folder.resolve("game/scenes/main.ptscn");
        Files.writeString(scene, Files.readString(scene).replace("Node2D", "Nod2D"));
        CommandRun run = CommandRun.in(folder, "check", "game/scenes");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).startsWith("""
                scenes/main.ptscn:6:8: error: there is no node type "Nod2D"
                    6 | type = "Nod2D"
                      |        ^^^^^^^
                  fix: Did you mean "Node2D"?
                """);
        assertThat(CommandRun.in(folder, "--json", "check", "game")
                        .json()
                        .at("/data/diagnostics/0/location")
                        .toString())
                .isEqualTo("{\"file\":\"scenes/main.ptscn\",\"node\":\"root\",\"line\":6,\"column\":8}");
        assertThat(CommandRun.in(folder, "--json", "check")
                        .json()
                        .at("/data/diagnostics/0/kind")
                        .asString())
                .isEqualTo("project");
    }

    @Test
    void aMoveMadeBehindOurBackIsFollowedAtReimport() throws IOException {
        Path game = made("minimal-2d");
        Files.move(game.resolve("assets/hero.png"), game.resolve("me.png"));
        assertThat(CommandRun.in(game, "check").exitCode()).isEqualTo(1);
        JsonNode run = CommandRun.in(game, "check", "--reimport-assets", "--strict", "--json")
                .json();
        assertThat(run.path("ok").asBoolean()).isTrue();
        assertThat(run.at("/data/reimport/renamed").toString())
                .isEqualTo("[{\"new\":\"res://me.png\",\"old\":\"res://assets/hero.png\",\"references\":1}]");
        assertThat(CommandRun.in(game, "mv", "me.png", "scenes").exitCode()).isZero();
        assertThat(CommandRun.in(game, "uses", "scenes/me.png").out()).startsWith("scenes/main.ptscn:");
        assertThat(CommandRun.in(game, "unused", "--json").json().at("/data/unused"))
                .isEmpty();
    }

    @Test
    void sceneSetWritesOneValueAndFmtNormalisesOnRequest() throws IOException {
        CommandRun.in(folder, "new", "game");
        Path game = folder.resolve("game");
        Path scene = game.resolve("scenes/main.ptscn");
        String canonical = Files.readString(scene);
        Files.writeString(scene, canonical.replace("\n", "\r\n"));
        assertThat(CommandRun.in(game, "scene", "set", "scenes/main.ptscn", "root", "rotation", "-0.5")
                        .exitCode())
                .isZero();
        assertThat(Files.readString(scene))
                .isEqualTo((canonical + "\n[node.props]\nrotation = -0.5\n").replace("\n", "\r\n"));
        assertThat(CommandRun.in(game, "fmt", "--check").exitCode()).isEqualTo(1);
        assertThat(CommandRun.in(game, "fmt").out()).isEqualTo("formatted scenes/main.ptscn\n");
        assertThat(CommandRun.in(game, "fmt", "--check").exitCode()).isZero();
    }

    @Test
    void anImportedFileFromOutsideIsCopiedInOnce() throws IOException {
        Path game = made("minimal-2d");
        Files.write(folder.resolve("Bat Sheet.png"), Templates.starterLibrary().get("sprites/bat.png"));
        for (boolean again : List.of(false, true)) {
            JsonNode data = CommandRun.in(
                            folder, "import", "Bat Sheet.png", "--grid", "16", "--path", "minimal-2d", "--json")
                    .json()
                    .path("data");
            assertThat(data.path("scene").asString()).isEqualTo("res://scenes/Bat Sheet.ptscn");
            assertThat(data.path("updated").asBoolean()).isEqualTo(again);
        }
        assertThat(CommandRun.in(game, "check", "--strict").exitCode()).isZero();
    }

    @Test
    void completionKnowsCommandsAndTemplates() {
        assertThat(CommandRun.in(folder, "completion").out())
                .contains("merge-file", "gem-collector", "--reimport-assets");
    }
}
