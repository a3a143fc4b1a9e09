package dev.pitelier.ide.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.remotes.RemotePolicy;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.session.EditorSession;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryRoomTest {
    private static final Quotas ONE_MEGABYTE =
            new Quotas(Limits.ASSET_BYTES, Limits.PROJECT_BYTES, Limits.MEGABYTE, Limits.PROJECT_FILES, 10);

    @Test
    void aFullHistoryStopsCheckpointsAndCommitsUntilOldCheckpointsAreCleared(@TempDir Path data) throws Exception {
        try (var test = new TestIde(
                data, new Ide.Settings(ONE_MEGABYTE, Duration.ofDays(1), RemotePolicy.NONE, Optional.empty()))) {
            ProjectId project = test.project();
            EditorSession ann = test.open(test.ann, project);
            var random = new Random(1);
            for (int minute = 0; minute < 6; minute++) {
                byte[] noise = new byte[300_000];
                random.nextBytes(noise);
                ann.change("Replace", draft -> draft.write(new ResPath("noise.bin"), noise));
                test.ide.sessions().sweep();
            }

            assertThat(ann.versions().checkpoints()).hasSize(4);
            assertThatThrownBy(() -> ann.versions().commit("More")).hasMessageContaining("limit of 1 MB");
            TestIde.set(ann, "player", "rotation", "0.5");

            ann.versions().room().orElseThrow().reclaim(Instant.now().plus(Duration.ofHours(1)));

            assertThat(ann.versions().checkpoints()).hasSize(1);
            ann.versions().commit("More");
            assertThat(ann.versions().changes()).isEmpty();
            TestIde.git(test.ide.sessions().folder(project).repository(), "fsck", "--strict");
        }
    }
}
