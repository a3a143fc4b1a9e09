package dev.pitelier.ide.remotes;

import static dev.pitelier.ide.TestIde.SCRIPT;
import static dev.pitelier.ide.TestIde.git;
import static dev.pitelier.ide.TestIde.replace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.templates.Templates;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemotesTest {
    private static OutsideServer outside;
    private static TestIde test;

    @TempDir
    Path clone;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        outside = new OutsideServer(folder);
        var policy = new RemotePolicy(List.of("127.0.0.1"), List.of("localhost"), Optional.of(outside.certificate));
        test = new TestIde(
                folder.resolve("data"), new Ide.Settings(Quotas.DEFAULT, Duration.ofDays(1), policy, Optional.empty()));
    }

    @AfterAll
    static void stop() {
        test.close();
        outside.close();
    }

    /** Puts a game on the outside server, on a branch called master, and leaves a clone of it. */
    private void publish(String name) throws Exception {
        git(outside.repositories, "init", "--bare", "--initial-branch=master", name);
        git(clone, "init", "--initial-branch=master");
        git(clone, "remote", "add", "origin", outside.repositories.resolve(name).toString());
        for (var file : Templates.find("minimal-2d").orElseThrow().files().entrySet()) {
            Disk.write(clone, new ResPath(file.getKey()), file.getValue());
        }
        commitAndPush();
    }

    private void commitAndPush() throws Exception {
        git(clone, "add", "--all");
        git(clone, "commit", "--message=From outside");
        git(clone, "push", "origin", "master");
    }

    private static Project importFrom(String path, String token) {
        Remotes remotes = test.ide.remotes();
        return remotes.importProject(
                test.ide.projects(), test.ann, remotes.describe(outside.address(path), "cy", token));
    }

    @Test
    void aProjectIsImportedPulledAndPushedWithATokenThatIsNotStoredAsItIs() throws Exception {
        publish("game.git");
        EditorSession session =
                test.open(test.ann, importFrom("game.git", OutsideServer.TOKEN).id());
        assertThat(session.versions().changes()).isEmpty();
        Files.writeString(clone.resolve("README.md"), "Hello\n");
        commitAndPush();
        replace(session, SCRIPT, "400.0", "450.0");
        session.versions().commit("Run faster");

        assertThatThrownBy(session.branches()::push).hasMessageContaining("Pull first");
        session.branches().pull().attempt(Map.of());
        assertThat(session.branches().push()).isTrue();

        git(clone, "pull", "origin", "master");
        assertThat(clone.resolve(SCRIPT.path())).content().contains("450.0");
        assertThat(session.files().text(new ResPath("README.md"))).isEqualTo("Hello\n");
        String stored = test.ide
                .database()
                .sql()
                .sql("SELECT sealed_token FROM project_remote")
                .query(String.class)
                .single();
        assertThat(new String(Base64.getDecoder().decode(stored), UTF_8))
                .isNotEmpty()
                .doesNotContain(OutsideServer.TOKEN);
    }

    @Test
    void anImportThatIsRefusedLeavesNoProject() throws Exception {
        publish("links.git");
        Files.createSymbolicLink(clone.resolve("assets/up.png"), Path.of("../../outside.png"));
        commitAndPush();
        List<Project> before = test.ide.projects().list(test.ann);

        assertThatThrownBy(() -> importFrom("links.git", OutsideServer.TOKEN))
                .hasMessageContaining("assets/up.png is a link that leaves the project");
        assertThatThrownBy(() -> importFrom("links.git", "wrong")).hasMessageContaining("Check the username and token");
        assertThatThrownBy(() -> importFrom("links.git", "")).hasMessageContaining("Check the username and token");
        assertThatThrownBy(() -> importFrom("missing.git", OutsideServer.TOKEN))
                .hasMessageContaining("There is no repository");
        assertThat(test.ide.projects().list(test.ann)).hasSameSizeAs(before);
    }

    @Test
    void aRedirectToAPrivateAddressIsNotFollowed() {
        assertThatThrownBy(() -> importFrom("moved/game.git", OutsideServer.TOKEN))
                .hasMessageContaining("127.0.0.1 is a private address");
        assertThat(outside.requestsByAddress).hasValue(0);
    }

    /** The policy only reads these addresses. Nothing is looked up or connected to. */
    @Test
    void privateAddressesAreRefusedEvenWhereEveryHostIsAllowed() throws Exception {
        var policy = new RemotePolicy(List.of("*"), List.of(), Optional.empty());
        for (String host : List.of(
                "127.0.0.1",
                "0.0.0.0",
                "10.1.2.3",
                "172.31.0.1",
                "192.168.1.1",
                "169.254.0.7",
                "100.64.0.1",
                "255.255.255.255",
                "[::1]",
                "[fe80::1]",
                "[fd12::1]",
                "[::ffff:10.0.0.1]",
                "[64:ff9b::a00:1]",
                "[2002:a00:1::]")) {
            assertThatThrownBy(() -> policy.checkReachable("https://" + host + "/game.git"))
                    .as(host)
                    .hasMessageContaining("private address");
        }
        policy.checkReachable("https://172.32.0.1/game.git");
        policy.checkReachable("https://[2a00::1]/game.git");
    }

    @Test
    void onlyHttpsToAnAllowedHostIsAccepted() {
        var policy = new RemotePolicy(List.of("*.example.org"), List.of(), Optional.empty());

        assertThat(policy.parse(" https://Git.Example.org/game.git ")).hasPath("/game.git");
        for (String address : List.of(
                "http://git.example.org/a",
                "file:///tmp/a",
                "git@git.example.org:a",
                "https://badexample.org/a",
                "https://me:token@git.example.org/a",
                "")) {
            assertThatThrownBy(() -> policy.parse(address)).as(address).isInstanceOf(Refusal.class);
        }
    }
}
