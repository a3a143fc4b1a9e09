package dev.pitelier.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.cli.Pitelier;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import dev.pitelier.web.EngineFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopPlayerIT {
    private static final String PLAYER = """
            import math
            import random

            import pite


            class Player(pite.Sprite2D):
                def _ready(self):
                    print("ready", pite.load("runs", 0))
                    pite.save("runs", pite.load("runs", 0) + 1)

                def _process(self, delta):
                    self.rotation += math.sin(random.random()) * delta
                    if pite.pressed.right:
                        self.position.x += 100
                        print("right")
                    if pite.pressed.mouse_left:
                        print("click", pite.mouse().x > 0)
                    if pite.pressed.q:
                        pite.quit()
            """;

    @TempDir
    Path folder;

    private Path project;
    private Path output;
    private VirtualScreen screen;
    private Process game;

    @BeforeEach
    void makeProject() throws IOException {
        CommandRun.in(folder, "new", "hop", "--template", "minimal-2d");
        project = folder.resolve("hop");
        output = folder.resolve("output");
        Files.writeString(project.resolve("scripts/player.py"), PLAYER);
        screen = new VirtualScreen();
    }

    @AfterEach
    void stop() {
        if (game != null) {
            game.destroyForcibly();
        }
        screen.close();
    }

    private void start(ProcessBuilder program) throws IOException {
        program.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
        game = program.directory(folder.toFile())
                .redirectOutput(output.toFile())
                .start();
    }

    private void awaitOutput(String text) {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !game.isAlive() || Files.readString(output).contains(text));
        assertThat(output).content().contains(text);
    }

    /** The launcher needs a shell's small tools, so the PATH holds those and no Java. */
    private ProcessBuilder withoutJava(String... command) throws IOException {
        Path tools = Files.createDirectories(folder.resolve("tools"));
        for (String tool : List.of("dirname", "readlink", "locale")) {
            if (!Files.exists(tools.resolve(tool))) {
                Files.createSymbolicLink(tools.resolve(tool), Path.of("/usr/bin", tool));
            }
        }
        ProcessBuilder program = screen.program(command);
        program.environment().put("PATH", tools.toString());
        program.environment().remove("JAVA_HOME");
        return program;
    }

    @Test
    void anExportPlaysElsewhereWithNoJavaAndItsReplayMatchesTheBrowser() throws Exception {
        assertThat(CommandRun.in(project, "export", "linux", "--zip").exitCode())
                .isZero();
        Path elsewhere = folder.resolve("my gämes");
        assertThat(new ProcessBuilder(
                                "unzip",
                                "-q",
                                project.resolve("dist/hop-linux/hop-linux.zip").toString(),
                                "-d",
                                elsewhere.toString())
                        .start()
                        .waitFor())
                .isZero();
        String launcher = elsewhere.resolve("hop").toString();

        start(withoutJava(launcher, "--record", "run.replay"));
        awaitOutput("ready 0");
        screen.xdotool("mousemove", "100", "100", "click", "1", "key", "Right");
        awaitOutput("right");
        screen.xdotool("key", "q");
        awaitOutput("state_hash");
        assertThat(game.waitFor()).isZero();
        assertThat(output).content().contains("click True").endsWith("state_hash " + hashInBrowser(elsewhere) + "\n");

        start(withoutJava(launcher, "--frames", "2"));
        awaitOutput("ready 1");
        assertThat(game.waitFor()).isZero();

        Files.write(
                elsewhere.resolve("game.pack"), Arrays.copyOf(Files.readAllBytes(elsewhere.resolve("game.pack")), 100));
        start(withoutJava(launcher));
        assertThat(game.waitFor()).isEqualTo(1);
        assertThat(output).content().contains("damaged").hasLineCount(1);
    }

    @Test
    void runReloadsASavedScriptAndOutlivesABrokenOne() throws Exception {
        start(screen.program(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Pitelier.class.getName(),
                "run",
                "--path",
                "hop"));
        awaitOutput("ready 0");
        screen.xdotool("mousemove", "100", "100");

        Files.writeString(project.resolve("scripts/player.py"), PLAYER + "def broken(\n");
        awaitOutput("never closed");
        screen.xdotool("key", "Right");
        awaitOutput("right");
        Files.writeString(
                project.resolve("scripts/player.py"),
                PLAYER + "        print('new code at', self.position.x)\n        pite.quit()\n");

        awaitOutput("new code at 100.0");
        assertThat(game.waitFor()).isZero();
    }

    private String hashInBrowser(Path export) throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        for (String name : EngineFiles.names()) {
            Files.write(site.resolve(name), EngineFiles.read(name));
        }
        Files.copy(export.resolve("game.pack"), site.resolve("game.pack"));
        Files.copy(folder.resolve("run.replay"), site.resolve("run.replay"));
        Files.writeString(site.resolve("index.html"), "<!doctype html><canvas></canvas>");
        try (StaticSite server = StaticSite.serve(site);
                BrowserContext browser = Chromium.newContext()) {
            Page page = browser.newPage();
            page.navigate(server.url(""));
            return (String) page.evaluate("""
                    async () => {
                      const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
                      const { startGame } = await import('./player.js');
                      const options = { canvas: document.querySelector('canvas'), target: 'wasm', pack: await bytes('game.pack'), replay: await bytes('run.replay') };
                      let game;
                      await new Promise((onEnd, onCrash) => { game = startGame({ ...options, onEnd, onCrash }); game.catch(onCrash); });
                      return (await game).stateHash();
                    }""");
        }
    }
}
