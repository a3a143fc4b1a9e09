package dev.pitelier.cli.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharingIT {
    private static final ResPath SCRIPT = new ResPath("scripts/player.py");

    private final TeamProject project = new TeamProject();
    private final EditorSession ann = project.as("ann");
    private final Versions versions = ann.versions();
    private final String first = versions.log(1).getFirst().id();

    private HttpResponse<String> get(String name, String path) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(project.server.uri(path.substring(1)));
        if (!name.isEmpty()) {
            request.header("Cookie", project.server.cookie(name));
        }
        return LiveClient.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private String packOf(ShareLink link) throws Exception {
        return get("", link.path()).body().replaceFirst("(?s).*data-pack=\"([^\"]*).*", "$1");
    }

    private String commit(String line) {
        ann.editText("Edit", SCRIPT, text -> text + line + "\n");
        return versions.commit("Edit").id();
    }

    @Test
    void aLinkMovesForwardAndBackAndALatestOneSkipsBrokenCommits() throws Exception {
        ShareLink link = versions.share(first);
        String original = packOf(link);

        versions.moveLink(link.id(), commit("A = 1"));
        assertThat(packOf(link)).isNotEqualTo(original);
        assertThat(get("", link.path() + packOf(link))
                        .headers()
                        .firstValue("Cache-Control")
                        .orElseThrow())
                .contains("immutable");
        versions.moveLink(link.id(), first);
        assertThat(packOf(link)).isEqualTo(original);

        versions.changeLink(link.id(), link.terms().following(Optional.of("main")));
        String good = commit("B = 2");
        await().atMost(LiveClient.PATIENCE)
                .until(() -> versions.links().getFirst().commit().equals(good));
        String broken = commit("def broken(");
        assertThatThrownBy(() -> versions.moveLink(link.id(), broken)).hasMessageContaining("player.py");
        assertThat(get("", link.path() + packOf(link)).statusCode()).isEqualTo(200);
        assertThat(versions.links().getFirst().commit()).isEqualTo(good);
    }

    @Test
    void itsTermsDecideWhoFindsAndPlaysIt() throws Exception {
        ShareLink link = versions.share(first, ShareLink.Terms.DEFAULT, "https://games.example");
        String pack = packOf(link);
        assertThat(get("", link.path()).body())
                .contains("noindex", "https://games.example" + link.path() + "picture.png")
                .doesNotContain("Remix");
        assertThat(get("", link.path() + "picture.png").headers().firstValue("Content-Type"))
                .hasValue("image/png");
        assertThat(get("", "/play/").body()).doesNotContain(link.id());
        assertThatThrownBy(() -> project.server.ide().visitors().remix(project.server.account("zed"), link.id()))
                .hasMessageContaining("does not offer");

        versions.changeLink(link.id(), link.terms().withAudience(ShareLink.Audience.LISTED));
        assertThat(get("", "/play/").body()).contains(link.id());
        assertThat(get("", link.path()).body()).doesNotContain("noindex");

        Path published = project.server.data().resolve("published-games").resolve(link.id());
        assertThat(published).isDirectory();
        versions.changeLink(link.id(), link.terms().withAudience(ShareLink.Audience.MEMBERS));
        String closed = "/api/links/" + link.id() + "/" + pack;
        assertThat(List.of(get("", link.path() + pack), get("", closed), get("zed", closed), get("ann", closed)))
                .extracting(HttpResponse::statusCode)
                .containsExactly(404, 401, 404, 200);
        assertThat(published).doesNotExist();

        versions.changeLink(link.id(), link.terms().withExpiry(Optional.of(Instant.now())));
        assertThat(List.of(get("", link.path()), get("ann", closed)))
                .extracting(HttpResponse::statusCode)
                .containsOnly(404);

        versions.changeLink(link.id(), link.terms());
        assertThat(packOf(link)).isEqualTo(pack);
    }

    @Test
    void anAuthorSharesAndExportsAndAVisitorRemixes(@TempDir Path folder) throws IOException {
        try (BrowserContext author = Chromium.newContext();
                BrowserContext visitor = Chromium.newContext()) {
            CodeTab tab = CodeTab.open(author, project, "ann", SCRIPT);
            tab.press("Share");
            tab.press("Create a link");
            tab.page.getByAltText("The link as a QR code").waitFor();
            tab.page.getByLabel("Allow Remix").check();
            tab.page.waitForCondition(() -> versions.links().getFirst().terms().remixable());
            tab.page.getByAltText("The link as a QR code").waitFor();
            String path = versions.links().getFirst().path().substring(1);

            Page game = visitor.newPage();
            project.server.signIn(game, "zed");
            game.navigate(project.server.url(path));
            Page remix = visitor.waitForPage(() -> game.getByText("Remix").click());
            remix.getByText("Copy it to my projects").click();
            remix.waitForURL("**/project/*");
            assertThat(project.server.ide().projects().list(project.server.account("zed")))
                    .anyMatch(copy -> copy.title().endsWith(" remix"));
            game.close();
            remix.close();

            tab.page.locator(".share-link vaadin-select").nth(1).click();
            tab.page
                    .getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Members only"))
                    .click();
            tab.page.waitForCondition(() -> !versions.links().getFirst().isOpen());
            tab.press("Export");
            tab.press("Build it");
            Download download = tab.page.waitForDownload(
                    () -> tab.page.getByText("-web.zip").click());
            download.saveAs(folder.resolve("game.zip"));
            try (ZipFile zip = new ZipFile(folder.resolve("game.zip").toFile())) {
                assertThat(zip.getEntry("index.html")).isNotNull();
            }

            tab.page.navigate(project.server.url(path));
            tab.page.locator("body[data-state=running]").waitFor();
            assertThat(tab.errors).isEmpty();
        }
    }
}
