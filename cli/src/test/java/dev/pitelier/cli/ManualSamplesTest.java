package dev.pitelier.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.templates.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes one game of the guides' samples, and plays it with the manual's own game tests. */
class ManualSamplesTest {
    private static final String SCENE = """
            format_version = 1
            root = "level"
            node = [
              { id = "level", type = "Node2D", name = "Level", script = { path = "sound.py", class = "Level" } },
              { id = "hero", type = "CharacterBody2D", name = "Hero", parent = "level", script = { path = "physics.py", class = "Player" } },
              { id = "body", type = "CollisionShape2D", name = "Body", parent = "hero" },
              { id = "floor", type = "StaticBody2D", name = "Floor", parent = "level", props = { position = [0, 100] } },
              { id = "slab", type = "CollisionShape2D", name = "Slab", parent = "floor" },
              { id = "ship", type = "Sprite2D", name = "Ship", parent = "level", props = { shader = "flash.glsl" }, script = { path = "scripting.py", class = "Ship" } },
              { id = "radar", type = "Node2D", name = "Radar", parent = "level", script = { path = "drawing.py", class = "Radar" } },
              { id = "door", type = "Node2D", name = "Door", parent = "level", script = { path = "door.py", class = "Door" } },
            ]
            """;
    private static final String DOOR = """
            import pite

            class Door(pite.Node2D):
                is_open = False

                def _process(self, delta):
                    if pite.action.pressed("jump"):
                        self.is_open = True
                        self.get_node("/level").coin_taken()
                        print("Flash:", self.get_node("/ship").get_uniform("amount"))
            """;

    @TempDir
    Path folder;

    private static List<String> samples(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs", page + ".md")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private void write(String path, String text) {
        new FolderFiles(folder).writeText(ResPath.of(path), text);
    }

    private String play(String scene, String input, String... more) {
        write("input.txt", input);
        var arguments = new ArrayList<>(
                List.of("run", scene, "--headless", "--frames", "20", "--input", "input.txt", "--json"));
        arguments.addAll(List.of(more));
        CommandRun run = CommandRun.in(folder, arguments.toArray(String[]::new));
        assertThat(run.exitCode()).as(run.out()).isZero();
        assertThat(run.json().at("/data/warnings")).isEmpty();
        return run.json().get("data").toString();
    }

    @Test
    void theGuidesScriptsPassTheManualsGameTests() throws IOException {
        write(
                "pite.toml",
                "[project]\npitelier_api = 1\n" + samples("drawing", "toml").getFirst());
        write("input.pite.toml", samples("game-interface", "toml").getLast());
        write("scenes/main.ptscn", SCENE);
        write("scenes/door.py", DOOR);
        write("scenes/flash.glsl", samples("drawing", "glsl").getFirst());
        for (String page : List.of("sound", "physics", "scripting", "drawing")) {
            write("scenes/" + page + ".py", samples(page, "python").getFirst());
        }
        var files = new FolderFiles(folder);
        files.write(ResPath.of("sounds/coin.wav"), Templates.starterLibrary().get("sounds/pickup.wav"));
        files.write(
                ResPath.of("music/cave.ogg"),
                Files.readAllBytes(Path.of("../asset-service/src/test/resources/dev/pitelier/assets/sounds/tone.ogg")));
        write("tests/test_hero.py", samples("game-tests", "python").getFirst());
        write("tests/test_door.py", samples("debugging", "python").getFirst());
        write(
                "tests/test_ship.py",
                "import pite_test\n" + samples("teaching", "python").getFirst());

        assertThat(play(
                        "scenes/main.ptscn",
                        "5 down Space",
                        "--record",
                        "tests/replays/the_door_opens.replay",
                        "--screenshot",
                        "shot.png"))
                .contains("Flash: 0.0");
        assertThat(CommandRun.in(folder, "test").out()).contains("3 tests: 3 passed");
    }

    @Test
    void theGreeterAsksAndGreets() throws IOException {
        write(
                "pite.toml",
                "[project]\npitelier_api = 1\n"
                        + samples("game-interface", "toml").getFirst());
        write("greeter.py", samples("game-interface", "python").getFirst());
        write("main.ptscn", """
                format_version = 1
                root = "a"
                node = [{ id = "a", type = "Label", name = "A", script = { path = "greeter.py", class = "Greeter" } }]
                """);

        assertThat(play("main.ptscn", "5 type Яж\n8 down Enter")).contains("Hello, Яж!");
    }

    @Test
    void theSamplesOfProjectFilesCanBeRead() throws IOException {
        List<String> files = samples("project-files", "toml");

        assertThat(SceneDocument.parse(ResPath.of("a.ptscn"), files.get(1))
                        .scene()
                        .nodes())
                .hasSize(2);
        assertThat(AtlasFile.parse(ResPath.of("a.ptatlas"), files.get(2)).animations())
                .containsOnlyKeys("run");
        assertThat(MapFile.parse(ResPath.of("a.ptmap"), files.get(4)).data().oneWayFrames())
                .containsExactly("plank");
    }
}
