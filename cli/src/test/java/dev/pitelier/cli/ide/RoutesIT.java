package dev.pitelier.cli.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.Versions;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.testkit.Chromium;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class RoutesIT {
    private final TeamProject project = new TeamProject();
    private final TestServer server = project.server;
    private final String root = "api/projects/" + project.id;

    private HttpResponse<byte[]> call(String name, String method, String path, byte[] body, String... headers)
            throws Exception {
        var request = HttpRequest.newBuilder(server.uri(path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .header("Cookie", name.isEmpty() ? "none=1" : server.cookie(name));
        return LiveClient.HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    private HttpResponse<byte[]> get(String name, String path) throws Exception {
        return call(name, "GET", path, new byte[0]);
    }

    private static String text(HttpResponse<byte[]> response) {
        return new String(response.body(), UTF_8);
    }

    @Test
    void membersReadEditorsWriteAndNobodyElseCanTellThatTheProjectExists() throws Exception {
        String commit = project.as("ann").versions().log(1).getFirst().id();
        byte[] png = get("ann", root + "/thumbnail").body();
        for (String path : List.of(
                "/files/pite.toml",
                "/files/pite.toml?commit=" + commit,
                "/zip",
                "/thumbnail",
                "/commits/" + commit + "/play",
                "/commits/" + commit + "/pack")) {
            assertThat(List.of(
                            get("vic", root + path),
                            get("eve", root + path),
                            get("admin", root + path),
                            get("", root + path)))
                    .as(path)
                    .extracting(HttpResponse::statusCode)
                    .containsExactly(200, 404, 404, 401);
        }
        for (String path : List.of("/files/a.png", "/thumbnail")) {
            assertThat(List.of(
                            call("bob", "PUT", root + path, png),
                            call("vic", "PUT", root + path, png),
                            call("eve", "PUT", root + path, png),
                            call("", "PUT", root + path, png),
                            call("bob", "PUT", root + path, png, "Origin", "http://" + Chromium.OTHER_HOST)))
                    .as(path)
                    .extracting(HttpResponse::statusCode)
                    .containsExactly(200, 403, 404, 401, 403);
        }
    }

    @Test
    void anUploadKeepsItsNameAndIsNeverServedAsAPage() throws Exception {
        String path = root + "/files/caf%C3%A9%20100%25%3B/%231%2B.html";
        byte[] page = "<script>alert(1)</script>".getBytes(UTF_8);

        assertThat(text(call("ann", "PUT", path, page, "Content-Type", "application/x-www-form-urlencoded")))
                .contains("café 100%;/#1+.html");
        assertThat(text(call("ann", "PUT", path, page))).contains("#1+_2.html");

        HttpResponse<byte[]> served = get("ann", path);
        assertThat(served.body()).isEqualTo(page);
        assertThat(served.headers().firstValue("Content-Type")).hasValue("application/octet-stream");
        assertThat(served.headers().firstValue("X-Content-Type-Options")).hasValue("nosniff");
        assertThat(call("ann", "PUT", root + "/files/.git/config", page).statusCode())
                .isEqualTo(400);
        assertThat(call("ann", "PUT", root + "/files/big.py", new byte[(2 << 20) + 1])
                        .statusCode())
                .isEqualTo(413);
    }

    @Test
    void aDownloadedZipImportsAndABadOneIsExplained() throws Exception {
        TeamProject.replace(project.as("ann"), TeamProject.SCRIPT, "400.0", "450.0");
        byte[] zip = get("vic", root + "/zip").body();

        String id = new JsonMapper()
                .readTree(call(
                                "vic",
                                "POST",
                                "api/projects?title=My+c%C3%B6py",
                                zip,
                                "Content-Type",
                                "application/x-www-form-urlencoded")
                        .body())
                .get("id")
                .asString();
        HttpResponse<byte[]> cut = call("vic", "POST", "api/projects?title=Cut", Arrays.copyOf(zip, zip.length / 2));

        assertThat(text(get("vic", "api/projects/" + id + "/files/scripts/player.py")))
                .contains("450.0");
        assertThat(cut.statusCode()).isEqualTo(400);
        assertThat(text(cut)).contains("zip").doesNotContain(server.data().toString());
        assertThat(server.ide().projects().list(server.account("vic")))
                .extracting(Project::title)
                .contains("My cöpy")
                .doesNotContain("Cut");
    }

    @Test
    void aShareLinkNeedsNoAccountSetsNoCookieAndEndsWhenRevoked() throws Exception {
        Versions versions = project.as("ann").versions();
        ShareLink link = versions.share(versions.log(1).getFirst().id());

        HttpResponse<byte[]> page = get("", link.path().substring(1));
        assertThat(text(page)).contains("Team game");
        assertThat(page.headers().map()).containsKey("content-security-policy").doesNotContainKey("set-cookie");

        versions.revoke(link.id());
        assertThat(get("", link.path().substring(1)).statusCode()).isEqualTo(404);
    }

    @Test
    void aGameWithErrorsIsNotShared() {
        EditorSession session = project.as("ann");
        TeamProject.replace(session, TeamProject.SCRIPT, "400.0", "(");
        String commit = session.versions().commit("Break it").id();

        assertThatThrownBy(() -> session.versions().share(commit)).hasMessageContaining("scripts/player.py:");
        assertThat(session.versions().links()).isEmpty();
    }

    @Test
    void signingInNeedsThePasswordAndSigningOutEndsTheCookie() throws Exception {
        String[] form = {"Content-Type", "application/x-www-form-urlencoded"};
        assertThat(call("", "POST", "login", "username=ann&password=wrong".getBytes(UTF_8), form)
                        .headers()
                        .firstValue("Location"))
                .get()
                .asString()
                .endsWith("login?error");
        String cookie = call("", "POST", "login", "username=ANN&password=correct+horse".getBytes(UTF_8), form)
                .headers()
                .allValues("Set-Cookie")
                .stream()
                .filter(set -> !set.contains("-page="))
                .findFirst()
                .orElseThrow();
        assertThat(cookie).contains("HttpOnly", "SameSite=Lax");
        var signedIn = HttpRequest.newBuilder().header("Cookie", cookie.replaceFirst(";.*", ""));
        HttpRequest read = signedIn.uri(server.uri(root + "/thumbnail")).build();
        assertThat(LiveClient.HTTP
                        .send(read, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(200);

        LiveClient.HTTP.send(
                signedIn.uri(server.uri("logout"))
                        .POST(HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.discarding());

        assertThat(LiveClient.HTTP
                        .send(read, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(401);
    }
}
