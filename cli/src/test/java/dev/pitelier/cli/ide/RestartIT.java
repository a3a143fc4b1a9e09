package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import dev.pitelier.cli.CommandRun;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.testkit.Chromium;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real command, with a browser open on it, through a full disk and a kill. */
class RestartIT {
    @TempDir
    Path data;

    /** Makes every write past a file's first byte fail, as on a full disk. */
    private static void limitFiles(CommandProcess server, String bytes) throws Exception {
        assertThat(new ProcessBuilder(
                                "prlimit", "--pid", String.valueOf(server.process.pid()), "--fsize=" + bytes + ":")
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }

    @Test
    void nothingIsLostAndTheOpenEditorHeals() throws Exception {
        ProjectId project;
        ShareLink link;
        try (DataFolder folder = DataFolder.open(data);
                var ide = new Ide(folder, Ide.Settings.DEFAULT, new ServedPlayer())) {
            Account ann = ide.accounts()
                    .createAdministrator(ide.accounts().setupToken().orElseThrow(), "ann", "", TestServer.PASSWORD);
            project =
                    ide.projects().createFromTemplate(ann, "Game", "minimal-2d").id();
            Versions versions = ide.sessions().open(ann, project).versions();
            link = versions.share(versions.log(1).getFirst().id());
        }
        Files.writeString(data.resolve("pitelier.properties"), "pitelier.pyright.enabled=false\n");
        try (BrowserContext browser = Chromium.newContext()) {
            var tab = new CodeTab(browser.newPage());
            int port;
            try (var server = new CommandProcess(data, "serve", "--port=0", "--data=.")) {
                port = server.address().getPort();
                tab.page.navigate(
                        "http://" + Chromium.HOST + ":" + port + "/project/" + project + "?open=" + SCRIPT.path());
                tab.page.locator("[name=username]").fill("ann");
                tab.page.locator("[name=password]").fill(TestServer.PASSWORD);
                tab.page.keyboard().press("Enter");
                tab.typeAtStart("# one\n");
                tab.awaitState("saved");
                tab.page.getByText("Completion and type checks are turned off").waitFor();

                limitFiles(server, "1");
                tab.typeAtStart("# two\n");
                tab.awaitState("failing");
                HttpRequest signIn = HttpRequest.newBuilder(server.address().resolve("login"))
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString("username=ann&password=correct+horse"))
                        .build();
                assertThat(LiveClient.HTTP
                                .send(signIn, HttpResponse.BodyHandlers.discarding())
                                .statusCode())
                        .as("the database cannot write either")
                        .isGreaterThanOrEqualTo(500);
                limitFiles(server, "unlimited");
                tab.awaitState("saved");
                tab.commit("After the disk was full");
                tab.typeAtStart("# three\n");
                tab.awaitState("saved");
                assertThat(CommandRun.in(data, "serve", "--port=0", "--data=.").err())
                        .hasLineCount(1)
                        .contains("Another Pitelier is using");
            }
            tab.awaitState("offline");
            tab.typeAtStart("# four\n");

            try (var server = new CommandProcess(data, "serve", "--port=" + port, "--data=.")) {
                URI address = server.address();
                HttpRequest script = HttpRequest.newBuilder(
                                address.resolve("api/projects/" + project + "/files/" + SCRIPT.path()))
                        .header(
                                "Cookie",
                                browser.cookies().stream()
                                        .map(cookie -> cookie.name + "=" + cookie.value)
                                        .collect(Collectors.joining("; ")))
                        .build();
                await().atMost(LiveClient.PATIENCE).untilAsserted(() -> {
                    assertThat(LiveClient.HTTP
                                    .send(script, HttpResponse.BodyHandlers.ofString())
                                    .body())
                            .startsWith("# four\n# three\n# two\n# one\nimport pite");
                });
                assertThat(LiveClient.HTTP
                                .send(
                                        HttpRequest.newBuilder(address.resolve(link.path()))
                                                .build(),
                                        HttpResponse.BodyHandlers.discarding())
                                .statusCode())
                        .isEqualTo(200);
                // The first tab may be reloading itself, which would cancel a reload of ours.
                var fresh = new CodeTab(browser.newPage());
                fresh.page.navigate(tab.page.url());
                fresh.openVersions("History");
                fresh.page.getByText("After the disk was full").first().waitFor();
            }
        }
    }
}
