package dev.pitelier.ide.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
    private static final int ROUNDS = Boolean.getBoolean("pitelier.long") ? 100 : 2;

    @Test
    void everyAcknowledgedStepOutlivesSigkill(@TempDir Path data) throws Exception {
        ProjectId project;
        byte[] image;
        try (var test = new TestIde(data)) {
            project = test.project();
            test.open(test.ann, project).createFile(CrashVictim.LOG, "");
            image = test.open(test.ann, project).files().read(TestIde.IMAGE);
        }
        var random = new Random(8);
        var typed = new ArrayList<String>();
        for (int round = 1; round <= ROUNDS; round++) {
            List<String> steps = runAndKill(data, project, "r" + round, random.nextInt(700));
            typed.addAll(having("typed ", steps));
            try (var test = new TestIde(data)) {
                EditorSession session = test.open(test.ann, project);
                List<String> lines =
                        session.files().text(CrashVictim.LOG).lines().toList();
                assertThat(lines).doesNotHaveDuplicates();
                assertThat(typed).allMatch(Set.copyOf(lines)::contains);
                assertThat(session.versions().log(1_000))
                        .extracting(Commit::id)
                        .containsAll(having("committed ", steps));

                // A move is whole, with its references, and is the last one acknowledged or the one after it.
                ResPath moved = CrashVictim.imageIn(session.files());
                int moves = having("moved ", steps).size();
                assertThat(moved.folder()).isIn("art-r" + round + "-" + moves, "art-r" + round + "-" + (moves + 1));
                assertThat(session.files().read(moved)).isEqualTo(image);
                assertThat(session.files().text(TestIde.SCENE)).contains(moved.toString());
                assertThat(session.files().text(ResPath.ASSET_MANIFEST)).contains(moved.path());
                assertThat(TestIde.git(
                                        test.ide.sessions().folder(project).repository(),
                                        "fsck",
                                        "--strict",
                                        "--no-dangling",
                                        "--no-progress")
                                .lines())
                        // JGit knows only the older name of this setting.
                        .allMatch(line -> line.contains("core.fsyncObjectFiles is deprecated"));
            }
        }
    }

    private static List<String> having(String prefix, List<String> steps) {
        return steps.stream()
                .filter(step -> step.startsWith(prefix))
                .map(step -> step.substring(prefix.length()))
                .toList();
    }

    /** Kills it so long after all three kinds of work have begun. */
    private static List<String> runAndKill(Path data, ProjectId project, String round, int milliseconds)
            throws Exception {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CrashVictim.class.getName(),
                        data.toString(),
                        project.value(),
                        round)
                .redirectErrorStream(true)
                .start();
        var steps = new ArrayList<String>();
        var awaited = new HashSet<>(Set.of("typed", "moved", "committed"));
        // The handle's way leaves the output open, to be read to its end.
        Runnable kill = () -> victim.toHandle().destroyForcibly();
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(kill);
        try (BufferedReader out = victim.inputReader(UTF_8)) {
            for (String line = out.readLine(); line != null; line = out.readLine()) {
                assertThat(line).doesNotContain("Exception", "Not saved");
                if (line.endsWith(";")) {
                    steps.add(line.substring(0, line.length() - 1));
                }
                if (awaited.remove(line.replaceFirst(" .*", "")) && awaited.isEmpty()) {
                    CompletableFuture.delayedExecutor(milliseconds, TimeUnit.MILLISECONDS)
                            .execute(kill);
                }
            }
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(awaited).isEmpty();
        return steps;
    }
}
