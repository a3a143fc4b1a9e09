package dev.pitelier.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.cli.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RunCommandTest {
    private static final String SCRIPT = """
            import random

            import pite


            class Main(pite.Node2D):
                def _ready(self):
                    self.luck = random.random()

                def _process(self, delta):
                    if pite.pressed.space:
                        print("jump", pite.frame(), pite.mouse())
                    if pite.held.space:
                        self.position.x += 60 * delta
                    if pite.pressed.x:
                        1 / 0

                def _draw(self, canvas):
                    canvas.draw_rect((0, 0), (10, 10), "#ff8800")
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void makeProject() throws IOException {
        write("pite.toml", "[project]\nwindow_width = 200\nwindow_height = 100\n");
        write("main.py", SCRIPT);
        write("scenes/main.ptscn", """
                format_version = 1
                root = "main"
                [[node]]
                id = "main"
                type = "Node2D"
                name = "Main"
                script = { path = "res://main.py", class = "Main" }
                """);
        write("walk.txt", "\uFEFF# A comment\r\n12 up space\r\n\r\n10\tdown Space  # jump\r\n5 mouse 32 24.5\r\n");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private CommandRun run(String flags) {
        return CommandRun.in(folder, ("run --headless " + flags).split(" "));
    }

    private String hash(String flags) {
        return run(flags + " --json").json().at("/data/state_hash").asString();
    }

    @Test
    void playsAnInputFileAndReportsTheNodesTheConsoleAndAPicture() throws IOException {
        CommandRun run = run("--frames 20 --fps 30 --input walk.txt --screenshot shots/last.png --json");

        JsonNode data = run.json().get("data");
        assertThat(run.exitCode()).isZero();
        assertThat(data.get("frames").asInt()).isEqualTo(20);
        assertThat(data.get("console")).hasToString("[\"jump 10 Vec2(32, 24.5)\"]");
        assertThat(data.at("/nodes/0/parent").isNull()).isTrue();
        assertThat(data.at("/nodes/0/props/position")).hasToString("[4.0,0.0]");
        assertThat(data.at("/nodes/0/props/modulate").asString()).isEqualTo("#ffffffff");
        BufferedImage picture = ImageIO.read(folder.resolve("shots/last.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getRGB(108, 50), picture.getRGB(109, 50)))
                .containsExactly(200, 0xffff8800, 0xff4b4b59);
    }

    @Test
    void theSeedDecidesTheStateAndAReplayRepeatsIt() {
        String first = hash("--frames 20 --seed 1 --input walk.txt --record run.replay");

        assertThat(hash("scenes/main.ptscn --frames 20 --seed 1 --input walk.txt --screenshot a.png"))
                .isEqualTo(first);
        assertThat(hash("--frames 20 --seed 2 --input walk.txt")).isNotEqualTo(first);
        assertThat(hash("--replay run.replay")).isEqualTo(first);
    }

    @Test
    void aScriptThatRaisesFailsTheRunAfterAllItsFrames() throws IOException {
        write("x.txt", "3 down X");
        CommandRun run = run("--frames 9 --input x.txt --json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().at("/data/frames").asInt()).isEqualTo(9);
        assertThat(run.json().at("/data/errors").toString())
                .startsWith(
                        "[{\"file\":\"res://main.py\",\"line\":16,\"node\":\"main\",\"message\":\"ZeroDivisionError");
    }

    @Test
    void aBrokenFileIsAnErrorAtItsLineOnlyIfTheGameNeedsIt() throws IOException {
        write("draft.py", "def (");
        assertThat(run("--frames 1").exitCode()).isZero();

        write("main.py", "import pite\nclass Main(pite.Node2D)\n");
        CommandRun run = run("--frames 1 --json");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().at("/data/errors")).singleElement().asString().contains("res://main.py", "\"line\":2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 down A | from 1",
                "1 down Spaec | \"Space\"",
                "1 press A | no event",
                "1 mouse 3 | mouse X Y",
                "1 mouse NaN 2 | not a number"
            })
    void aBadInputLineIsNamedWithItsFix(String line, String fix) throws IOException {
        write("bad.txt", "1 down A\n" + line);
        CommandRun run = run("--frames 1 --input bad.txt");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("bad.txt:2: ", fix);
    }

    @Test
    void badFlagsAreMisuseAndAMissingSceneIsAFailure() {
        assertThat(Stream.of("--seed 1", "--frames -1", "--frames 1 --fps 0")
                        .map(flags -> run(flags).exitCode()))
                .containsOnly(2);
        CommandRun run = run("scenes/mian.ptscn --frames 1");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("scenes/mian.ptscn");
    }
}
