package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCENE;
import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.server.security.SignInCookies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Kills the server with SIGKILL while it takes typing from a socket, moves files and commits. */
class CrashIT {
    private static final int ROUNDS =
            Integer.getInteger("pitelier.rounds", Boolean.getBoolean("pitelier.long") ? 100 : 2);

    private final Random random = new Random(8);
    private final List<String> typed = new ArrayList<>();

    @TempDir
    Path data;

    private Account ann;
    private String cookie;
    private ProjectId project;
    private byte[] image;

    @Test
    void everyAcknowledgedStepOutlivesSigkill(@TempDir Path scratch) throws Exception {
        try (DataFolder folder = DataFolder.open(data);
                var ide = new Ide(folder, Ide.Settings.DEFAULT, new ServedPlayer())) {
            ann = ide.accounts()
                    .createAdministrator(ide.accounts().setupToken().orElseThrow(), "ann", "", TestServer.PASSWORD);
            cookie = SignInCookies.nameFor(folder.root()) + "=" + ide.signIns().begin(ann);
            project =
                    ide.projects().createFromTemplate(ann, "Game", "minimal-2d").id();
            image = ide.sessions().files(project).read(new ResPath("assets/hero.png"));
        }
        for (int round = 1; round <= ROUNDS; round++) {
            String output = runAndKill("r" + round);
            assertThat(output).doesNotContain("Exception", "Not saved");
            // A copy is looked at, so that the next server is the one to recover the folder itself.
            Path copy = scratch.resolve("copy");
            copyTree(data, copy);
            check(copy, "r" + round, output);
            Disk.deleteTree(copy);
            System.out.println("Survived kill " + round + ", with " + typed.size() + " lines typed so far");
        }
    }

    /** Kills it a random while after all three kinds of work have begun, and gives what it printed. */
    private String runAndKill(String round) throws IOException {
        var server =
                new CommandProcess(CommandProcess.java(CrashVictim.class, data.toString(), project.value(), round));
        try (server;
                var tab = new LiveClient(server.address(), cookie, ann.id(), project)) {
            tab.take("Hello");
            await().atMost(LiveClient.PATIENCE)
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> server.output().contains("moved ")
                            && server.output().contains("committed "));
            JsonNode document = tab.open(SCRIPT.path());
            for (int n = 1; ; n++) {
                String line = "# " + round + "." + n;
                long version = n == 1
                        ? document.get("version").asLong()
                        : tab.take("Edited").get("version").asLong();
                if (!tab.typeUnlessCutOff(document.get("document"), version, line + "\n")) {
                    break;
                }
                typed.add(line);
                if (n == 1) {
                    CompletableFuture.delayedExecutor(random.nextInt(700), TimeUnit.MILLISECONDS)
                            .execute(server::close);
                }
            }
        }
        return server.output();
    }

    private void check(Path copy, String round, String output) throws Exception {
        try (DataFolder folder = DataFolder.open(copy);
                var ide = new Ide(folder, Ide.Settings.DEFAULT, new ServedPlayer())) {
            EditorSession session = ide.sessions().visit(ann, project, "main");
            List<String> lines = session.files()
                    .text(SCRIPT)
                    .lines()
                    .filter(line -> line.startsWith("# r"))
                    .toList();
            assertThat(lines).doesNotHaveDuplicates();
            assertThat(typed).isNotEmpty().allMatch(Set.copyOf(lines)::contains);
            assertThat(session.versions().log(1_000)).extracting(Commit::id).containsAll(steps("committed ", output));

            // A move is whole, with its references, and is the last one acknowledged or the one after it.
            ResPath moved = CrashVictim.imageIn(session.files());
            int moves = steps("moved ", output).size();
            assertThat(moved.folder()).isIn("art-" + round + "-" + moves, "art-" + round + "-" + (moves + 1));
            assertThat(session.files().read(moved)).isEqualTo(image);
            assertThat(session.files().text(SCENE)).contains(moved.toString());
            assertThat(session.files().text(ResPath.ASSET_MANIFEST)).contains(moved.path());

            Process fsck = new ProcessBuilder("git", "fsck", "--strict", "--no-dangling", "--no-progress")
                    .directory(ide.sessions().folder(project).repository().toFile())
                    .redirectErrorStream(true)
                    .start();
            // JGit knows only the older name of this setting.
            assertThat(fsck.inputReader().lines())
                    .allMatch(line -> line.contains("core.fsyncObjectFiles is deprecated"));
            assertThat(fsck.waitFor()).isZero();
        }
    }

    private static List<String> steps(String prefix, String output) {
        return output.lines()
                .filter(line -> line.startsWith(prefix) && line.endsWith(";"))
                .map(line -> line.substring(prefix.length(), line.length() - 1))
                .toList();
    }

    private static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)));
            }
        }
    }
}
