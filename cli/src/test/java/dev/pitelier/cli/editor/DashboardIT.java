package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.cli.ide.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DashboardIT {
    private final TestServer server = TestServer.shared();

    @Test
    void aNewPasswordSignsOutEveryBrowserButThisOne() {
        try (Visit home = new Visit(server.url(""));
                Visit school = new Visit(server.url(""))) {
            server.signIn(school.page(), "forgetful");
            server.signIn(home.page(), "forgetful");
            Area page = new Area(home.page().locator("body"));
            page.press("forgetful");
            page.choose("Change password");
            Dialog dialog = page.dialog("Change password");
            dialog.set("Current password", TestServer.PASSWORD);
            dialog.set("New password, at least 8 characters", "a better secret");
            dialog.finish("Change password");
            page.shows("New project");
            home.page().reload();
            page.shows("New project");

            school.page().reload();
            assertThat(school.page()).hasURL(server.url("login"));
        }
    }

    @Test
    void projectsArePicturedCopiedRenamedDownloadedBinnedAndRestored(@TempDir Path folder) throws IOException {
        try (Visit visit = new Visit(server.url(""))) {
            Page page = visit.page();
            server.signIn(page, "collector");
            Editor editor = new Dashboard(page).create("Gems", "Gem Collector");
            page.waitForResponse("**/thumbnail", editor::play);
            String address = page.url();
            editor.menu("Close the project");

            Dashboard dashboard = new Dashboard(page);
            assertThat(dashboard.card("Gems").locator("img")).hasJSProperty("naturalWidth", 480);
            dashboard.act("Gems", "Duplicate");
            assertThat(page.locator("article.card")).hasCount(2);
            dashboard.act("Gems", "Rename");
            dashboard.dialog("Rename").set("Name", "<b>Jewels</b>");
            dashboard.dialog("Rename").finish("Rename");
            assertThat(dashboard.card("<b>Jewels</b>")).isVisible();
            visit.inspect("dashboard");
            try (ZipFile zip = new ZipFile(page.waitForDownload(() -> dashboard.act("<b>Jewels</b>", "Download as zip"))
                    .path()
                    .toFile())) {
                assertTrue(zip.stream().anyMatch(entry -> entry.getName().endsWith("pite.toml")));
            }

            dashboard.act("<b>Jewels</b>", "Move to the bin");
            assertThat(dashboard.card("<b>Jewels</b>")).hasCount(0);
            dashboard.press("Bin");
            dashboard.act("<b>Jewels</b>", "Restore");
            dashboard.shows("The bin is empty");

            dashboard.upload(Files.writeString(folder.resolve("notes.zip"), "not a zip"));
            assertThat(page.locator(".uploads").getByRole(AriaRole.ALERT)).containsText("zip");
            visit.expectErrors("/api/projects?title=notes");
            dashboard.press("New project");
            dashboard.dialog("New project").shows("Empty project");
            visit.inspect("new-project");

            server.signIn(page, "admin");
            addAnAccount(visit);
            page.navigate(address);
            assertThat(page.locator("h1")).hasText("There is nothing here");
            visit.inspect("not-found");
        }
    }

    private void addAnAccount(Visit visit) {
        Dashboard dashboard = new Dashboard(visit.page());
        dashboard.press("admin");
        dashboard.choose("Administration");
        dashboard.press("Add account");
        Dialog form = dashboard.dialog("Add account");
        form.set("Username", "pupil");
        form.root().getByLabel("Password").fill(TestServer.PASSWORD);
        form.finish("Create account");
        dashboard.shows("pupil");
        visit.inspect("accounts");
        assertTrue(server.ide()
                .accounts()
                .authenticate("pupil", TestServer.PASSWORD)
                .isPresent());
    }
}
