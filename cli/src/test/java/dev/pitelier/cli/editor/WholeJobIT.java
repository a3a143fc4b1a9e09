package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.session.EditorSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a server's first start to a link that a friend plays, through the screens alone. */
class WholeJobIT {
    @Test
    void aNewServerLeadsToALinkThatAnyoneCanPlay(@TempDir Path folder) throws IOException {
        try (TestServer server = TestServer.start();
                Visit visit = new Visit(server.url(""))) {
            Page page = visit.page();
            setUpAndSignIn(server, visit);
            Dashboard dashboard = new Dashboard(page);
            visit.inspect("dashboard-empty");
            dashboard.upload(Files.write(folder.resolve("Errand.zip"), Fixture.zip(Fixture.files())));

            Editor editor = new Editor(page);
            editor.viewport.awaitScene("scenes/main.ptscn");
            editor.play();
            editor.hold("ArrowRight", () -> editor.console.shows("Reached -60 at 120"));
            editor.control("Stop");

            editor.select("goal");
            editor.inspector.set("Position x", "-40");
            editor.viewport.awaitValue("goal", "position", "[-40,0]");
            editor.files.open("scripts/tuning.py");
            editor.code.select("120.0");
            editor.code.complete("BRI", "BRISK_PACE");
            editor.play();
            editor.hold("ArrowRight", () -> editor.console.shows("Reached -40 at 240"));
            visit.inspect("editor-code-playing");
            editor.control("Stop");

            editor.commit("Move the goal, and hurry");

            String link = editor.share();
            visit.inspect("share");
            assertOnlyTwoLinesChanged(server);
            assertPlaysSignedOut(server, link);
            assertPlaysSignedOut(server, link + "?target=js");
        }
    }

    private static void setUpAndSignIn(TestServer server, Visit visit) {
        Page page = visit.page();
        String setup =
                server.url("setup/" + server.ide().accounts().setupToken().orElseThrow());
        Area gate = new Area(page.locator(".gate"));
        page.navigate(setup);
        gate.set("Username", "ada");
        gate.set("Name, as others see it", "Ada");
        page.getByLabel("Password").fill("short");
        gate.press("Create account");
        assertThat(page.getByRole(AriaRole.ALERT).and(page.locator(".notice"))).containsText("characters");
        visit.inspect("setup");
        page.getByLabel("Password").fill(TestServer.PASSWORD);
        gate.press("Create account");

        Dashboard dashboard = new Dashboard(page);
        dashboard.press("Ada");
        dashboard.choose("Sign out");
        gate.set("Username", "ada");
        gate.set("Password", "not the password");
        gate.press("Sign in");
        gate.shows("do not match");
        visit.inspect("sign-in");
        gate.set("Username", "ada");
        gate.set("Password", TestServer.PASSWORD);
        gate.press("Sign in");
    }

    private static void assertOnlyTwoLinesChanged(TestServer server) {
        Account ada = server.ide().accounts().find("ada").orElseThrow();
        try (EditorSession session = server.ide()
                .sessions()
                .open(ada, server.ide().projects().list(ada).getFirst().id())) {
            Commit last = session.versions().log(1).getFirst();
            CommitFiles committed = session.versions().files(last.id());
            assertEquals("Move the goal, and hurry", last.subject());
            assertEquals(
                    List.of("scenes/main.ptscn", "scripts/tuning.py"),
                    committed.changes().stream().map(ChangedFile::path).sorted().toList());
            assertChanged(committed, "scenes/main.ptscn", "[-60.0, 0.0]", "[-40.0, 0.0]");
            assertChanged(committed, "scripts/tuning.py", "120.0", "BRISK_PACE");
        }
    }

    private static void assertChanged(CommitFiles committed, String path, String from, String to) {
        assertEquals(
                new String(Fixture.files().get(path), UTF_8).replace(from, to),
                new String(committed.read(ResPath.of(path)), UTF_8));
    }

    private static void assertPlaysSignedOut(TestServer server, String link) {
        try (Visit friend = new Visit(server.url(""))) {
            Page page = friend.page();
            page.navigate(link);
            assertThat(page.locator("body")).hasAttribute("data-state", "running");
            page.waitForConsoleMessage(
                    new Page.WaitForConsoleMessageOptions()
                            .setPredicate(line -> line.text().equals("Reached -40 at 240")),
                    () -> page.keyboard().down("ArrowRight"));
        }
    }
}
