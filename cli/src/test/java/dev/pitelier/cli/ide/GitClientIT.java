package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCENE;
import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ide.session.EditorSession;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real {@code git} against the server. */
class GitClientIT {
    private record Run(int exitCode, String output) {}

    private final TeamProject project = new TeamProject();
    private final TestServer server = project.server;
    private final EditorSession editor = project.as("ann");

    @TempDir
    Path clone;

    @BeforeEach
    void cloneAsBob() throws Exception {
        git("clone", addressFor("bob"), ".");
    }

    private String addressFor(String name) {
        return "http://" + name + ":" + server.ide().gitTokens().create(server.account(name), "Test") + "@127.0.0.1:"
                + server.port() + "/git/ann/" + project.listed.slug() + ".git";
    }

    private Run run(String input, String... arguments) throws Exception {
        var command = new ArrayList<>(List.of(
                "git",
                "-c",
                "user.name=Bob",
                "-c",
                "user.email=bob@example.org",
                "-c",
                "credential.helper=",
                "-c",
                "http.proxy="));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(clone.toFile()).redirectErrorStream(true);
        builder.environment().put("GIT_TERMINAL_PROMPT", "0");
        Process git = builder.start();
        try (OutputStream in = git.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        return new Run(git.waitFor(), output.strip());
    }

    private String git(String... arguments) throws Exception {
        Run run = run("", arguments);
        assertThat(run.exitCode).as(run.output).isZero();
        return run.output;
    }

    private String refused(String... arguments) throws Exception {
        Run run = run("", arguments);
        assertThat(run.exitCode).as(run.output).isNotZero();
        return run.output;
    }

    private void commit(ResPath path, String from, String to) throws Exception {
        Path file = clone.resolve(path.path());
        Files.writeString(file, Files.readString(file).replace(from, to));
        git("commit", "--all", "--message=From a laptop");
    }

    @Test
    void aPushAppearsInOpenEditorsBesideTheirUncommittedWork() throws Exception {
        try (LiveClient ann = project.connect("ann")) {
            ann.type(SCRIPT.path(), "# Ann was here\n");
            ann.take("Edited");
            ann.setProperty("player", "rotation", "0.5");
            commit(SCRIPT, "direction * SPEED", "direction * 2 * SPEED");
            commit(SCENE, "[6.0, 6.0]", "[7.0, 7.0]");

            git("push");

            assertThat(ann.take("Edited").toString()).contains("2 * ");
        }
        assertThat(project.text(SCRIPT)).contains("# Ann was here", "2 * SPEED");
        assertThat(project.text(SCENE)).contains("rotation = 0.5", "[7.0, 7.0]");
        editor.versions().commit("From the IDE");
        git("pull");
        assertThat(clone.resolve(SCENE.path())).hasContent(project.text(SCENE));
        assertThat(git("ls-remote")).doesNotContain("checkpoints");
    }

    @Test
    void aPushThatWouldOverwriteLiveWorkOrHistoryIsRefusedWithTheReason() throws Exception {
        TeamProject.replace(editor, SCENE, "[6.0, 6.0]", "[5.0, 5.0]");
        commit(SCENE, "[6.0, 6.0]", "[7.0, 7.0]");

        assertThat(refused("push")).contains("uncommitted work", "Player: scale");
        editor.versions().commit("Smaller");
        assertThat(refused("push", "--force")).contains("overwrite history");
        assertThat(project.text(SCENE)).contains("[5.0, 5.0]");
    }

    @Test
    void branchesAndTagsCanBePushedAndDeleted() throws Exception {
        git("switch", "--create", "faster");
        commit(SCRIPT, "400.0", "450.0");
        git("tag", "--annotate", "--message=First", "v1");

        git("push", "origin", "faster", "v1");

        try (EditorSession branch = server.ide().sessions().open(project.ann, project.id, "faster")) {
            assertThat(branch.files().text(SCRIPT)).contains("450.0");
        }
        git("push", "--delete", "origin", "faster");
        assertThat(git("ls-remote")).contains("refs/tags/v1").doesNotContain("faster");
        assertThat(refused("push", "origin", "HEAD:refs/checkpoints/x")).contains("Only branches and tags");
    }

    @Test
    void aPushWithOneBadNameIsRefusedWhole() throws Exception {
        commit(SCRIPT, "400.0", "450.0");
        String link = run("../outside", "hash-object", "-w", "--stdin").output;
        String large = run("#".repeat(3 << 20), "hash-object", "-w", "--stdin").output;
        var reasons = Map.of(
                "120000 blob " + link + "\tup",
                "leaves the project",
                "100644 blob " + link + "\tPITE.toml",
                "letter case",
                "100644 blob " + link + "\t.GIT",
                "invalid name",
                "100644 blob " + large + "\tlarge.py",
                "limit");

        for (var bad : reasons.entrySet()) {
            String tree = run(git("ls-tree", "HEAD") + "\n" + bad.getKey() + "\n", "mktree").output;
            assertThat(refused("push", "origin", git("commit-tree", "-p", "HEAD", "-m", "Bad", tree) + ":main"))
                    .contains(bad.getValue());
        }
        assertThat(project.text(SCRIPT)).contains("400.0");
        assertThat(editor.versions().log(10)).hasSize(1);
    }

    @Test
    void viewersCannotPushAndStrangersAndRevokedTokensCannotRead() throws Exception {
        commit(SCRIPT, "400.0", "450.0");
        String viewer = addressFor("vic");
        git("fetch", viewer);

        assertThat(refused("push", viewer, "main")).contains("not change it");
        assertThat(refused("fetch", addressFor("eve"))).contains("not found");

        GitTokens tokens = server.ide().gitTokens();
        tokens.list(server.account("vic")).forEach(token -> tokens.revoke(server.account("vic"), token.id()));
        assertThat(refused("fetch", viewer)).contains("Authentication failed");
    }
}
