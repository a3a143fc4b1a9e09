package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.testkit.Chromium;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditCommandIT {
    @Test
    void itEditsAFolderBehindAOneTimeLinkAndFollowsOtherPrograms(@TempDir Path folder) throws Exception {
        assertThat(CommandRun.in(folder, "new", "game", "--template", "minimal-2d")
                        .exitCode())
                .isZero();
        Path script = folder.resolve("game/scripts/player.py");
        // A move that was cut short has left the scene here, and the command must finish that first.
        Path pending = Files.createDirectory(folder.resolve("game/.pitelier-pending"));
        Path scene = folder.resolve("game/scenes/main.ptscn");
        Files.move(scene, pending.resolve("0"));
        Files.writeString(pending.resolve("placing"), "pitelier-pending 1\nres://old.ptscn\tres://scenes/main.ptscn");
        try (var command = new CommandProcess(
                        folder.resolve("game/scripts"),
                        "edit",
                        "player.py",
                        "--no-open",
                        "--data",
                        folder.resolve("state").toString());
                BrowserContext browser = Chromium.newContext()) {
            URI link = command.address();
            assertThat(scene).isNotEmptyFile();
            var tab = new CodeTab(browser.newPage());
            tab.page.navigate(link.toString());

            tab.typeAtStart("# From the IDE\n");
            await().atMost(LiveClient.PATIENCE)
                    .untilAsserted(() -> assertThat(script).content().startsWith("# From the IDE\n"));
            Files.writeString(script, Files.readString(script) + "# From another editor\n");
            tab.page.getByText("# From another editor").waitFor();
            tab.commit("Start");
            assertThat(folder.resolve("game/.git/refs/heads/main")).exists();

            HttpResponse<Void> again =
                    LiveClient.HTTP.send(HttpRequest.newBuilder(link).build(), HttpResponse.BodyHandlers.discarding());
            assertThat(again.headers().allValues("Set-Cookie")).isEmpty();
            assertThat(LiveClient.HTTP
                            .send(
                                    HttpRequest.newBuilder(link.resolve("/api/projects/local/zip"))
                                            .build(),
                                    HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(401);
        }
    }

    @Test
    void outsideAProjectItSaysSo(@TempDir Path folder) {
        CommandRun run = CommandRun.in(folder, "edit", "--no-open");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("pite.toml");
    }
}
