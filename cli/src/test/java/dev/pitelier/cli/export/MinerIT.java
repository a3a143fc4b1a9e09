package dev.pitelier.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is dug and built in the miner template is there the next time, in both exports. */
class MinerIT {
    /** Tells the cells beside the camp whenever they change, and lets P quit. */
    private static final String WATCH = """

                told = None

                def _physics_process(self, delta):
                    if self.player.is_on_floor and self.cave.is_loaded(-1, -1):
                        cells = f"cells {self.cave.name_at(0, 0)} {self.cave.name_at(1, -1) == 'torch'}"
                        if cells != self.told:
                            self.told = cells
                            print(cells)
                    if pite.pressed.p:
                        pite.quit()
            """;

    @TempDir
    Path folder;

    private Process game;

    @BeforeEach
    void makeProject() throws IOException {
        succeed("new", "miner", "--template", "miner");
        Files.writeString(folder.resolve("miner/scripts/mine.py"), WATCH, StandardOpenOption.APPEND);
    }

    @AfterEach
    void stop() {
        if (game != null) {
            game.destroyForcibly();
        }
    }

    private void succeed(String... arguments) {
        CommandRun run = CommandRun.in(folder, arguments);
        assertThat(run.exitCode()).as(run.out() + run.err()).isZero();
    }

    @Test
    void theChangesAreThereAfterAReloadInTheBrowser() {
        succeed("export", "web", "--path", "miner", "--out", "site");
        List<String> lines = new ArrayList<>();
        try (StaticSite site = StaticSite.serve(folder.resolve("site"));
                BrowserContext browser =
                        Chromium.newContext(new Browser.NewContextOptions().setViewportSize(320, 180))) {
            Page page = browser.newPage();
            page.onConsoleMessage(message -> lines.add(message.text()));
            page.navigate(site.url(""));
            page.waitForCondition(() -> lines.contains("cells grass False"));
            page.keyboard().press("k");
            page.waitForCondition(() -> lines.contains("cells grass True"));
            page.keyboard().down("s");
            page.keyboard().down("j");
            page.waitForCondition(() -> lines.contains("cells None True"));

            page.navigate("about:blank");
            lines.clear();
            page.navigate(site.url(""));
            page.waitForCondition(() -> lines.stream().anyMatch(line -> line.startsWith("cells")));
            assertThat(lines).contains("cells None True").noneMatch(line -> line.contains("Traceback"));
        }
    }

    @Test
    void theChangesAreThereAfterTheNativePlayerQuitsAndAfterItIsKilled() throws Exception {
        succeed("export", "linux", "--path", "miner", "--out", "native");
        try (VirtualScreen screen = new VirtualScreen()) {
            start(screen, "cells grass False");
            screen.xdotool("mousemove", "100", "100", "key", "k");
            awaitOutput("cells grass True");
            screen.xdotool("key", "p");
            assertThat(game.waitFor()).isZero();

            start(screen, "cells grass True");
            screen.xdotool("keydown", "s", "keydown", "j");
            awaitOutput("cells None True");
            await().atMost(Duration.ofMinutes(1)).until(this::hasStoredTheGround);
            game.destroyForcibly().waitFor();
            screen.xdotool("keyup", "s", "keyup", "j");

            start(screen, "cells None True");
        }
    }

    private void start(VirtualScreen screen, String firstLine) throws IOException {
        ProcessBuilder program = screen.program(folder.resolve("native/miner").toString());
        program.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
        game = program.redirectOutput(folder.resolve("output").toFile()).start();
        awaitOutput("cells");
        assertThat(folder.resolve("output")).content().contains(firstLine).containsOnlyOnce("cells");
    }

    private void awaitOutput(String text) {
        Path output = folder.resolve("output");
        await().atMost(Duration.ofMinutes(2))
                .until(() -> !game.isAlive() || Files.readString(output).contains(text));
        assertThat(output).content().contains(text);
    }

    private boolean hasStoredTheGround() throws IOException, SQLException {
        try (Stream<Path> files = Files.walk(folder.resolve("data"));
                Connection database = DriverManager.getConnection("jdbc:sqlite:"
                        + files.filter(file -> file.endsWith("worlds.sqlite"))
                                .findFirst()
                                .orElseThrow());
                Statement query = database.createStatement()) {
            return query.executeQuery("SELECT 1 FROM chunks WHERE chunk_column = 0 AND chunk_row = 0")
                    .next();
        }
    }
}
