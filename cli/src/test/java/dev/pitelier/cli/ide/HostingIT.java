package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.testkit.Chromium;
import dev.pitelier.testkit.StaticSite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A public server: open to anyone, behind TLS, with its games on another host. */
class HostingIT {
    @Test
    void aStrangerSignsUpTypesAndSharesThroughTheProxyAndTheGamePlaysElsewhere(@TempDir Path folder) throws Exception {
        Path site = Files.createDirectory(folder.resolve("site"));
        try (StaticSite games = StaticSite.serve(site);
                TestServer server = TestServer.start(Map.of(
                        "pitelier.registration",
                        "open",
                        "pitelier.play-address",
                        games.url("games/").replace(Chromium.HOST, Chromium.OTHER_HOST)));
                var proxy = new TlsProxy(folder.resolve("proxy"), server.port());
                BrowserContext browser = Chromium.newContext(new Browser.NewContextOptions()
                        .setViewportSize(1366, 768)
                        .setIgnoreHTTPSErrors(true))) {
            Files.createSymbolicLink(site.resolve("games"), server.data().resolve("published-games"));
            server.account("admin");
            var tab = new CodeTab(browser.newPage());
            Page page = tab.page;

            page.navigate(proxy.url(""));
            page.getByText("Create an account").click();
            page.locator("[name=name]").fill("Noor");
            page.locator("[name=username]").fill("noor");
            page.locator("[name=password]").fill(TestServer.PASSWORD);
            tab.press("Create account");
            page.getByText("New project").first().waitFor();
            assertThat(page.url()).startsWith(proxy.url(""));
            assertThat(browser.cookies()).isNotEmpty().allMatch(cookie -> cookie.secure && cookie.httpOnly);

            Account noor = server.ide().accounts().find("noor").orElseThrow();
            ProjectId project = server.ide()
                    .projects()
                    .createFromTemplate(noor, "Hop", "minimal-2d")
                    .id();
            page.navigate(proxy.url("project/" + project + "?open=" + TeamProject.SCRIPT.path()));
            tab.awaitState("saved");
            tab.typeAtEnd("# over TLS");
            page.waitForCondition(() -> server.ide()
                    .sessions()
                    .files(project)
                    .text(TeamProject.SCRIPT)
                    .contains("# over TLS"));
            tab.commit("Say hello");
            tab.press("Share");
            tab.press("Create a link");
            page.getByAltText("The link as a QR code").waitFor();
            String link = page.locator(".share-link input").first().inputValue();

            assertThat(link).startsWith("http://" + Chromium.OTHER_HOST + ":" + games.port() + "/games/");
            page.navigate(link);
            page.locator("body[data-state=running]").waitFor();
            assertThat(tab.errors).isEmpty();
        }
    }
}
